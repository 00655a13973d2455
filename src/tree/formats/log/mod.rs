//! A line of an access log, whose own escapes are a spelling and no fault.

pub(crate) mod fields;
pub(crate) mod json_line;
pub(crate) mod line;

use super::json::{add_members, add_value as add_json_value};
use super::request::{Name, RequestPart, add_part, add_value, outer_line};
use crate::json::JsonNode;
use crate::text::{sort_by_key, span_in};
use crate::tree::builder::{Candidate, Children};
use crate::tree::kind::Kind;
use crate::tree::spelling::Spelling;
use crate::tree::{Remark, Role, Section};
use line::LogEntry;

pub(super) fn open(candidate: &Candidate, children: &mut Children) -> Option<()> {
    let line = outer_line(candidate)?;
    if line.starts_with('{')
        && let Ok(JsonNode::Object(members)) = JsonNode::parse(line)
    {
        let entry = json_line::read(line).filter(|entry| entry.method.is_some())?;
        add_object(children, line, &members, &parts(&entry, line));
        return Some(());
    }
    let entry = self::line::read(line, candidate.log_columns)?;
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

/// Adds the members of `text`. A member that holds any of `parts` becomes a group of those.
fn add_object(
    children: &mut Children,
    text: &str,
    members: &[(String, &str)],
    parts: &[RequestPart],
) {
    add_members(children, text, members, &mut |children, value| {
        let lies_inside =
            |part: &&RequestPart| value.as_bytes().as_ptr_range().contains(&part.value.as_ptr());
        let inside: Vec<_> = parts.iter().filter(lies_inside).copied().collect();
        if inside.is_empty() {
            return add_json_value(children, Kind::Member, value);
        }
        let add_inside = |children: &mut Children| match JsonNode::parse(value) {
            Ok(JsonNode::Object(members)) => add_object(children, value, &members, &inside),
            _ => {
                for &part in &inside {
                    add_part(children, part, Spelling::JsonString);
                }
            }
        };
        children.add_group(Kind::Argument, value, add_inside).is_outer = true;
    });
}
