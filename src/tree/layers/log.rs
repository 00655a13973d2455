//! A line of an access log, whose own escapes are a spelling and no fault.

use super::json::{add_members, add_value as add_json_value};
use super::requests::{add_part, add_value, own_line, request_layer};
use crate::json;
use crate::request::log::{self, Entry};
use crate::request::{Name, Part, Remark, Role, Section, json_log};
use crate::text::{sort_by_key, span_in};
use crate::tree::kind::Kind;
use crate::tree::layer::{Candidate, Children, Layer};
use crate::tree::spelling::Spelling;

pub static LOG: Layer = request_layer("log", "log", open);

fn open(candidate: &Candidate, children: &mut Children) -> Option<()> {
    let line = own_line(candidate)?;
    if line.starts_with('{')
        && let Ok(json::Node::Object(members)) = json::Node::parse(line)
    {
        let entry = json_log::read(line).filter(|entry| entry.method.is_some())?;
        add_object(children, line, &members, &parts(&entry, line));
        return Some(());
    }
    let entry = log::read(line, candidate.log_columns)?;
    let (spelling, mut done) = (Spelling::of_log(entry.format), 0);
    for part in parts(&entry, line) {
        let span = span_in(line, part.value);
        add_words(children, line.get(done..span.start)?);
        add_part(children, part, spelling);
        done = span.end;
    }
    add_words(children, &line[done..]);
    if entry.is_cut {
        add_value(children, Role::Remark(Remark::CutLine), &line[line.len()..], Spelling::Verbatim);
    }
    Some(())
}

/// In the order of `line`.
fn parts<'a>(entry: &Entry<'a>, line: &str) -> Vec<Part<'a>> {
    let fields = [
        (Role::Method, None, entry.method),
        (Role::Host, None, entry.host),
        (Role::Target, None, Some(entry.target)),
        (Role::Form(Section::Query), None, entry.query),
        (Role::Header, Some(Name::Implied("Referer")), entry.referrer),
    ];
    let present = fields
        .into_iter()
        .filter_map(|(role, name, value)| Some(Part { role, name, value: value? }));
    let mut parts: Vec<_> = present.collect();
    sort_by_key(&mut parts, |part| span_in(line, part.value).start);
    parts
}

fn add_words(children: &mut Children, between: &str) {
    let words = between.trim_matches(|end: char| end == '"' || end.is_whitespace());
    add_part(children, Part { role: Role::Words, name: None, value: words }, Spelling::Verbatim);
}

/// Adds the members of `text`. Those that hold any of `parts` give way to them.
fn add_object(children: &mut Children, text: &str, members: &[(String, &str)], parts: &[Part]) {
    add_members(children, text, members, &mut |children, value| {
        let lies_inside =
            |part: &&Part| value.as_bytes().as_ptr_range().contains(&part.value.as_ptr());
        let inside: Vec<_> = parts.iter().filter(lies_inside).copied().collect();
        if inside.is_empty() {
            return add_json_value(children, Kind::Member, value);
        }
        let add_inside = |children: &mut Children| match json::Node::parse(value) {
            Ok(json::Node::Object(members)) => add_object(children, value, &members, &inside),
            _ => {
                for &part in &inside {
                    add_part(children, part, Spelling::JsonString);
                }
            }
        };
        children.add_group(Kind::Argument, value, add_inside).is_outer = true;
    });
}
