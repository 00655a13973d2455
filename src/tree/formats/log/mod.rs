//! A line of a log, whose own escapes are a spelling and no fault.

mod columns;
mod entry;
pub(crate) mod fields;
pub(crate) mod json_line;
mod key_values;
mod line;
mod quoted;
mod unknown;

pub(crate) use columns::Columns;
pub(crate) use entry::{LogEntry, LogFormat};
pub(crate) use json_line::trailing_object;
pub(crate) use line::{read, read_access_log};

use super::json::{add_members, add_value as add_json_value};
use super::request::{Name, RequestPart, add_part, add_value, outer_line};
use crate::json::JsonNode;
use crate::text::{sort_by_key, span_in};
use crate::tree::builder::{Candidate, Children};
use crate::tree::kind::Kind;
use crate::tree::spelling::Spelling;
use crate::tree::{Remark, Role, Section};

pub(super) fn open(candidate: &Candidate, children: &mut Children) -> Option<()> {
    let line = outer_line(candidate)?;
    let entry = read(line, candidate.log_columns)?;
    let parts = parts(&entry, line);
    if entry.format.is_json() {
        let object = trailing_object(line)?;
        add_words(children, &line[..line.len() - object.len()]);
        add_holder(children, object, &entry, &parts);
        return Some(());
    }
    let mut done = 0;
    for part in parts {
        let span = span_in(line, part.value);
        add_words(children, line.get(done..span.start)?);
        add_part(children, part, entry.spelling(part.role));
        done = span.end;
    }
    add_words(children, &line[done..]);
    if entry.is_cut {
        add_value(children, Role::Remark(Remark::CutLine), &line[line.len()..], Spelling::Verbatim);
    }
    Some(())
}

/// The request parts of `entry`, in the order in which `line` has them.
fn parts<'a>(entry: &LogEntry<'a>, line: &str) -> Vec<RequestPart<'a>> {
    let fields = [
        (Role::Method, None, entry.method),
        (Role::Host, None, entry.host),
        (Role::Target, None, Some(entry.target)),
        (Role::Form(Section::Query), None, entry.query),
        (Role::Header, Some(Name::Implied("Referer")), entry.referrer),
    ];
    let present = fields
        .into_iter()
        .filter_map(|(role, name, value)| Some(RequestPart { role, name, value: value? }));
    let mut parts: Vec<_> = present.collect();
    sort_by_key(&mut parts, |part| span_in(line, part.value).start);
    parts
}

fn add_words(children: &mut Children, between: &str) {
    let words = between.trim_matches(|end: char| end == '"' || end.is_whitespace());
    add_part(
        children,
        RequestPart { role: Role::Words, name: None, value: words },
        Spelling::Verbatim,
    );
}

/// Adds what the JSON `text` holds, which is `parts` and maybe other members.
fn add_holder(children: &mut Children, text: &str, entry: &LogEntry, parts: &[RequestPart]) {
    let Ok(JsonNode::Object(members)) = JsonNode::parse(text) else {
        return parts
            .iter()
            .for_each(|&part| add_string(children, part, entry.spelling(part.role)));
    };
    add_members(children, text, &members, &mut |children, value| {
        let lies_inside =
            |part: &&RequestPart| value.as_bytes().as_ptr_range().contains(&part.value.as_ptr());
        let inside: Vec<_> = parts.iter().filter(lies_inside).copied().collect();
        if inside.is_empty() {
            return add_json_value(children, Kind::Member, value);
        }
        let add_inside = |children: &mut Children| add_holder(children, value, entry, &inside);
        children.add_group(Kind::Argument, value, add_inside).is_outer = true;
    });
}

/// Adds `part`, which lies in a JSON string and may have the log's own `spelling` inside that.
fn add_string(children: &mut Children, part: RequestPart, spelling: Spelling) {
    if spelling == Spelling::Verbatim {
        return add_part(children, part, Spelling::JsonString);
    }
    let text = Spelling::JsonString.read(part.value).unwrap_or_else(|| part.value.to_owned());
    let add = |children: &mut Children| {
        add_part(children, RequestPart { value: &text, ..part }, spelling)
    };
    children
        .add_spelled_group(Kind::Argument, part.value, Spelling::JsonString, &text, add)
        .is_outer = true;
}
