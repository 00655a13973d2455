//! The lines of the user's text.

use crate::json;
use crate::request;
use crate::text::has_several_lines;
use crate::tree::kind::Kind;
use crate::tree::layer::{Candidate, Children, Layer};
use crate::tree::spelling::Spelling;

/// A text of lines, each of which stands alone unless it is one of a request.
pub static LINES: Layer = Layer::new("lines", None, open);

fn open(candidate: &Candidate, children: &mut Children) -> Option<()> {
    let text = candidate.text;
    let is_decoded_list =
        candidate.is_outer && candidate.kind == Kind::Content && has_several_lines(text);
    if candidate.kind != Kind::Text && !is_decoded_list {
        return None;
    }
    let add = |children: &mut Children, line: &str| {
        children.add(Kind::Line, line.trim_matches(|end| end <= ' '), Spelling::Verbatim).is_outer =
            true
    };
    let is_json = text.trim_start().starts_with(['{', '[']) && json::Node::parse(text).is_ok();
    if is_json {
        add(children, text);
    } else {
        children.add_each(request::split(text), add);
    }
    Some(())
}
