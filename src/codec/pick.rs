use super::Rule;
use crate::charset::Charset;
use crate::link::Link;
use crate::percent::Plus;
use crate::text::{filled_lines, is_padded_base64};

/// The rule that `encoded` was most likely written in.
///
/// ```
/// use urlens::codec::{Rule, pick_rule};
/// assert_eq!(pick_rule("example.com:8080/a+b"), Rule::Url);
/// assert_eq!(pick_rule("red+wine"), Rule::Form);
/// assert_eq!(pick_rule("x%20=%20a+b"), Rule::Value);
/// ```
pub fn pick_rule(encoded: &str) -> Rule {
    let mut lines = filled_lines(encoded).map(str::trim);
    if lines.clone().next().and_then(Link::parse).is_some_and(|link| link.is_evident()) {
        return Rule::Url;
    }
    let has_spaces = || lines.clone().any(|line| line.contains(' ') || line.contains("%20"));
    if !encoded.contains('+') || has_spaces() {
        return Rule::Value;
    }
    let is_base64 = |line| is_padded_base64(&Charset::UTF_8.percent_decode(line, Plus::Literal));
    if lines.any(|line| line.contains('+') && !is_base64(line)) { Rule::Form } else { Rule::Value }
}

/// Whether `text` has more than one line that is not blank.
pub fn has_several_lines(text: &str) -> bool {
    filled_lines(text).nth(1).is_some()
}
