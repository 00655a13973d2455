//! A curl command, as it is typed or as a browser copies it. Each word that means something holds its parts.

mod arguments;
mod command;
mod defaults;
mod meaning;
mod options;
mod words;

pub(super) use command::Command;
pub use options::option_with_value;

use super::request::{add_part, add_value, outer_line};
use crate::text::span_in;
use crate::tree::builder::{Candidate, Children};
use crate::tree::kind::Kind;
use crate::tree::outline::Outline;
use crate::tree::spelling::{Escapes, Spelling};
use crate::tree::{Remark, Role};
use meaning::Argument;

pub(super) fn open(candidate: &Candidate, children: &mut Children) -> Option<()> {
    let command = Command::read(outer_line(candidate)?)?;
    children.outline = Some(Outline::Command(command.defaults()));
    let meaning = command.meaning();
    let place = &command.program[command.program.len()..];
    if let Some(method) = meaning.implied_method {
        add_value(children, Role::Method, place, Spelling::ImpliedMethod(command.dialect)).text =
            Some(method.to_owned());
    }
    for (name, value) in meaning.implied_headers {
        children.add(Kind::Name, place, Spelling::Sealed).text = Some(name.to_owned());
        add_value(children, Role::Header, place, Spelling::Sealed).text = Some(value.to_owned());
    }
    let in_url =
        if meaning.has_globbing { Spelling::Escapes(Escapes::Glob) } else { Spelling::Verbatim };
    let arguments = meaning.arguments.iter().filter(|argument| !argument.parts.is_empty());
    children.add_each(arguments, |children, Argument { word, parts }| {
        let add_parts = |children: &mut Children| {
            for &part in parts {
                let is_quoted =
                    || word.text[..span_in(&word.text, part.value).start].ends_with('"');
                let spelling = match part.role {
                    Role::Target => in_url,
                    Role::Multipart if is_quoted() => Spelling::Escapes(Escapes::Quoted),
                    _ => Spelling::Verbatim,
                };
                add_part(children, part, spelling);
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
    if !meaning.has_url {
        add_value(children, Role::Remark(Remark::NoUrl), command.program, Spelling::Verbatim);
    }
    Some(())
}
