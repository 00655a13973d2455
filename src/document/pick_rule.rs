use crate::charset::Charset;
use crate::codec::Rule;
use crate::link::Link;
use crate::percent::{Plus, percent_signs};
use crate::text::{filled_lines, is_padded_base64};
use crate::tree::formats::lines::{is_request, split};

/// The rule that `encoded` was most likely written in.
///
/// ```
/// use urlens::{codec::Rule, document::pick_rule};
/// assert_eq!(pick_rule("example.com:8080/a+b"), Rule::Url);
/// assert_eq!(pick_rule("red+wine"), Rule::Form);
/// assert_eq!(pick_rule("x%20=%20a+b"), Rule::Value);
/// ```
pub fn pick_rule(encoded: &str) -> Rule {
    let mut lines = filled_lines(encoded).map(str::trim);
    if starts_with_link(lines.clone()) || starts_with_request(encoded) {
        return Rule::Url;
    }
    let has_spaces = || lines.clone().any(|line| line.contains(' ') || line.contains("%20"));
    if !encoded.contains('+') || has_spaces() {
        return Rule::Value;
    }
    // `href="https://…?q=a+b"` has the shape of form data, but its link has rules of its own.
    if lines.clone().next().and_then(Link::find).is_some_and(|link| link.is_complete()) {
        return Rule::Url;
    }
    let is_base64 = |line| is_padded_base64(&Charset::UTF_8.percent_decode(line, Plus::Literal));
    if lines.any(|line| line.contains('+') && !is_base64(line)) { Rule::Form } else { Rule::Value }
}

/// Comments and a few other lines, such as a script's variables, may stand above it.
fn starts_with_request(text: &str) -> bool {
    const MAX_LINES_ABOVE: usize = 4;
    const MAX_COMMENTS: usize = 100;
    let is_comment = |line: &&str| line.starts_with('#') && !is_request(line);
    split(text)
        .take(MAX_COMMENTS)
        .filter(|line| !is_comment(line))
        .take(MAX_LINES_ABOVE + 1)
        .any(is_request)
}

/// A list may have a title and a header above its first link.
fn starts_with_link<'a>(lines: impl Iterator<Item = &'a str>) -> bool {
    const MAX_HEADINGS: usize = 2;
    for line in lines.take(MAX_HEADINGS + 1) {
        if Link::parse(line).is_some_and(|link| link.without_assignment().is_evident()) {
            return true;
        }
        if percent_signs(line).any(|(_, byte)| byte.is_some()) || Link::find(line).is_some() {
            return false;
        }
    }
    false
}
