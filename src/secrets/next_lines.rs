//! Values that stand below their name in free text: in a block, in an open quote or after `value:`.

use super::free_text::LINK;
use super::line_syntax::{closer_of, has_content, indent, split_label, unquoted};
use super::ordinary::is_number;
use crate::text::is_listed;

/// The labels of a line that holds the value for a name on another line, as in `value: x`.
pub const VALUE_LABELS: &str = "value val parametervalue default string";
/// The labels of a line that holds a secret's name, as in `name: password`.
pub const NAME_LABELS: &str = "name key";
const MAX_LINES_TO_VALUE_LABEL: usize = 3;

/// Which of the lines below a name hold its value. A line labelled `value` always does.
#[derive(Clone, Copy, PartialEq)]
pub enum Continuation<'a> {
    Nowhere,
    /// The next line, if it is one word. A sentence may announce a secret without a colon.
    LoneWord,
    /// The next line, if it is indented or one word.
    IndentedLineOrWord,
    /// The next line, and all that are indented or are items of a list.
    Block,
    /// All lines up to the one that has this closing quote or word.
    Until(&'a str),
}

/// A secret's name on an earlier line.
pub struct NameAbove<'a> {
    indent: usize,
    lines_since: usize,
    continuation: Continuation<'a>,
}

impl<'a> NameAbove<'a> {
    pub fn on(line: &str, continuation: Continuation<'a>) -> Self {
        Self { indent: indent(line), lines_since: 0, continuation }
    }

    /// The name's value in `line`, which is the next line that is not blank.
    pub fn value_in(&mut self, line: &'a str) -> Option<&'a str> {
        self.lines_since += 1;
        if let (label, Some(value)) = split_label(line)
            && is_listed(label, VALUE_LABELS)
            && self.lines_since <= MAX_LINES_TO_VALUE_LABEL
            && !matches!(self.continuation, Continuation::Until(_))
        {
            let open_end =
                if has_content(value) { Continuation::Nowhere } else { Continuation::Block };
            *self = Self::on(line, closer_of(value).map_or(open_end, Continuation::Until));
            self.lines_since = if has_content(value) { MAX_LINES_TO_VALUE_LABEL } else { 0 };
            return has_content(value).then(|| unquoted(value));
        }
        let value = self.continued_in(line);
        if value.is_none() {
            self.continuation = Continuation::Nowhere;
            if is_listed(split_label(line).0, NAME_LABELS) {
                self.lines_since = MAX_LINES_TO_VALUE_LABEL;
            }
        }
        // A link or a command on a line of its own is judged part by part.
        value.map(
            |value| if has_content(value) { value.trim_start_matches(LINK) } else { &value[..0] },
        )
    }

    fn continued_in(&mut self, line: &'a str) -> Option<&'a str> {
        let (is_next, is_indented) = (self.lines_since == 1, indent(line) > self.indent);
        match self.continuation {
            Continuation::Nowhere => None,
            Continuation::IndentedLineOrWord if is_next && is_indented => Some(unquoted(line)),
            Continuation::IndentedLineOrWord | Continuation::LoneWord => {
                (is_next && is_lone_word(line)).then(|| unquoted(line))
            }
            Continuation::Block if is_indented => Some(unquoted(line)),
            Continuation::Block => match list_item(line) {
                Some(item) if indent(line) == self.indent && !item.contains(": ") => {
                    Some(unquoted(item))
                }
                // Below `password:`, the line `user: ana` is another setting.
                _ if !is_next || line.contains(": ") || line.contains(" = ") => None,
                _ => {
                    self.continuation = Continuation::Nowhere;
                    Some(unquoted(line))
                }
            },
            Continuation::Until(closer) => match line.rsplit_once(closer) {
                Some((last, _)) => {
                    self.continuation = Continuation::Nowhere;
                    Some(last.trim())
                }
                None => Some(line.trim()),
            },
        }
    }
}

/// Whether `line` is one word, as opposed to a phrase, a setting, a row or a tag.
fn is_lone_word(line: &str) -> bool {
    !line.trim().contains([' ', '\t', '=', ':', ',', ';', '|', '<', '(', LINK])
}

/// What follows the bullet or the number of `line`, if it is an item of a list.
fn list_item(line: &str) -> Option<&str> {
    let (marker, item) = line.trim_start().split_once([' ', '\t'])?;
    let is_numbered = marker.strip_suffix(['.', ')']).is_some_and(|number| is_number(number, 2));
    (is_numbered || matches!(marker, "-" | "*" | "•")).then_some(item)
}
