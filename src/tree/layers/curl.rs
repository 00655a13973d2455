//! A curl command. Each word that means something holds its parts.

use super::requests::{add_part, add_value, own_line, request_layer};
use crate::request::curl::{Argument, Command};
use crate::request::{Remark, Role};
use crate::tree::kind::Kind;
use crate::tree::layer::{Candidate, Children, Layer};
use crate::tree::spelling::{Escapes, Spelling};

/// A curl command.
pub static CURL: Layer = request_layer("curl", "curl", open);

fn open(candidate: &Candidate, children: &mut Children) -> Option<()> {
    let command = Command::read(own_line(candidate)?)?;
    let reading = command.reading();
    if let Some(method) = reading.implied_method {
        let place = &command.program[command.program.len()..];
        add_value(children, Role::Method, place, Spelling::ImpliedMethod).text =
            Some(method.to_owned());
    }
    let in_url =
        if reading.has_globbing { Spelling::Escapes(Escapes::Glob) } else { Spelling::Verbatim };
    let arguments = reading.arguments.iter().filter(|argument| !argument.parts.is_empty());
    children.add_each(arguments, |children, Argument { word, parts }| {
        let add_parts = |children: &mut Children| {
            for &part in parts {
                add_part(
                    children,
                    part,
                    if part.role == Role::Target { in_url } else { Spelling::Verbatim },
                );
            }
        };
        let spelling = Spelling::Shell(command.dialect);
        children
            .add_spelled_group(Kind::Argument, word.raw, spelling, &word.text, add_parts)
            .is_outer = true;
    });
    children.add_each(command.others.iter(), |children, &part| {
        add_part(children, part, Spelling::Verbatim)
    });
    if !reading.has_url {
        add_value(children, Role::Remark(Remark::NoUrl), command.program, Spelling::Verbatim);
    }
    Some(())
}
