//! A `multipart/form-data` body, which gives its boundary near its start.

use super::headers;
use crate::text::{lines, span_in};
use crate::tree::formats::pairs::pairs;
use crate::tree::formats::request::RequestPart;
use crate::tree::{Remark, Role};

/// The parts of `body`, if it is `multipart/form-data`.
pub fn read(body: &str) -> Option<Vec<RequestPart<'_>>> {
    const MAX_LINES_OF_PREAMBLE: usize = 4;
    let is_boundary = |line: &&str| line.len() > "--".len() && line.starts_with("--");
    let boundary = lines(body).take(MAX_LINES_OF_PREAMBLE + 1).map(str::trim).find(is_boundary)?;
    let first = span_in(body, boundary);
    let (mut parts, mut start) =
        (vec![RequestPart::new(Role::Words, &body[..first.start])], first.end);
    let mut is_closed = false;
    for line in lines(&body[first.end..]) {
        let Some(ending @ ("" | "--")) = line.trim().strip_prefix(boundary) else { continue };
        let span = span_in(body, line);
        add_section(&mut parts, without_last_break(&body[start..span.start]));
        (start, is_closed) = (span.end, ending == "--");
    }
    add_section(&mut parts, &body[start..]);
    parts.extend((!is_closed).then(|| RequestPart::remark(Remark::CutBody, &body[body.len()..])));
    parts.iter().any(|part| part.name.is_some()).then_some(parts)
}

fn add_section<'a>(parts: &mut Vec<RequestPart<'a>>, section: &'a str) {
    if add_field(parts, section).is_none() {
        parts.push(RequestPart::new(Role::Words, section));
    }
}

fn without_last_break(text: &str) -> &str {
    let text = text.strip_suffix('\n').unwrap_or(text);
    text.strip_suffix('\r').unwrap_or(text)
}

/// Adds the named field in `section`, which starts with the line break after a boundary.
fn add_field<'a>(parts: &mut Vec<RequestPart<'a>>, section: &'a str) -> Option<()> {
    let mut rest = lines(section).skip(1);
    let head: Vec<_> = rest.by_ref().take_while(|line| !line.trim().is_empty()).collect();
    let content =
        &section[rest.next().map_or(section.len(), |line| span_in(section, line).start)..];
    let (_, disposition) = head
        .into_iter()
        .filter_map(|line| headers::split_line(line.trim()))
        .find(|(name, _)| name.eq_ignore_ascii_case("Content-Disposition"))?;
    let find = |wanted: &str| {
        pairs(disposition, b';').find(|pair| pair.name.eq_ignore_ascii_case(wanted))?.value
    };
    let name = find("name")?;
    // A name stands before its value.
    match find("filename").filter(|file| file.as_ptr() > name.as_ptr()) {
        Some(file) => {
            parts.extend([
                RequestPart::named(Role::BodyFile, name, file),
                RequestPart::new(Role::Words, content),
            ]);
        }
        None => parts.push(RequestPart::named(Role::Multipart, name, content)),
    }
    Some(())
}
