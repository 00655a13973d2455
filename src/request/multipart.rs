//! A `multipart/form-data` body, which gives its boundary in its first line.

use super::headers;
use super::part::{Part, Remark, Role};
use crate::text::{first_line, lines, span_in};

/// The parts of `body`, if it is in this format.
pub fn read(body: &str) -> Option<Vec<Part<'_>>> {
    let boundary = first_line(body).trim_end();
    if boundary.len() <= "--".len() || !boundary.starts_with("--") {
        return None;
    }
    let (mut parts, mut start) = (Vec::new(), boundary.len());
    for line in lines(body).skip(1) {
        let Some(ending @ ("" | "--")) = line.trim().strip_prefix(boundary) else { continue };
        let span = span_in(body, line);
        add_section(&mut parts, without_last_break(&body[start..span.start]))?;
        start = span.end;
        if ending == "--" {
            parts.push(Part::new(Role::Words, &body[start..]));
            return Some(parts);
        }
    }
    if add_section(&mut parts, &body[start..]).is_none() {
        parts.first()?;
        parts.push(Part::new(Role::Words, &body[start..]));
    }
    parts.push(Part::remark(Remark::CutBody, &body[body.len()..]));
    Some(parts)
}

fn without_last_break(text: &str) -> &str {
    let text = text.strip_suffix('\n').unwrap_or(text);
    text.strip_suffix('\r').unwrap_or(text)
}

/// `section` starts with the line break after a boundary.
fn add_section<'a>(parts: &mut Vec<Part<'a>>, section: &'a str) -> Option<()> {
    let mut rest = lines(section).skip(1);
    let head: Vec<_> = rest.by_ref().take_while(|line| !line.trim().is_empty()).collect();
    let content =
        &section[rest.next().map_or(section.len(), |line| span_in(section, line).start)..];
    let (_, disposition) = head
        .into_iter()
        .filter_map(|line| headers::split_line(line.trim()))
        .find(|(name, _)| name.eq_ignore_ascii_case("Content-Disposition"))?;
    let find = |wanted| headers::pairs(disposition, b';').find(|pair| pair.name == wanted)?.value;
    let name = find("name")?;
    // A name stands before its value.
    match find("filename").filter(|file| file.as_ptr() > name.as_ptr()) {
        Some(file) => {
            parts
                .extend([Part::named(Role::BodyFile, name, file), Part::new(Role::Words, content)]);
        }
        None => parts.push(Part::named(Role::Multipart, name, content)),
    }
    Some(())
}
