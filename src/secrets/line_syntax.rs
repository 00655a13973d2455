//! What the syntaxes of code, configuration and prose have in common around a name and its value.

use crate::text::first_chars;

/// How many characters are read on each side of a name. The limit keeps the search linear.
pub const LOOK_AROUND: usize = 400;
pub const QUOTES: [char; 3] = ['"', '\'', '`'];
/// What assigns a value to a name. Longer separators come first.
const SEPARATORS: [&str; 9] = ["=>", ":=", "->", "=", ":", "：", ">", "|", "\t"];

pub fn indent(line: &str) -> usize {
    first_chars(line, LOOK_AROUND).chars().take_while(|first| first.is_whitespace()).count()
}

/// Whether `text` is more than the punctuation that opens a block or ends a line: `|`, `[`, `",`.
pub fn has_content(text: &str) -> bool {
    let is_content = |character: char| {
        !character.is_whitespace() && !"\"'`|>-+[](){}\\,;:.=*#".contains(character)
    };
    text.len() > LOOK_AROUND || text.contains(is_content)
}

/// The word that starts `text`, which may be empty, and what follows it.
pub fn split_word(text: &str) -> (&str, &str) {
    let rest = text.trim_start_matches(|first: char| first.is_alphanumeric() || first == '_');
    text.split_at(text.len() - rest.len())
}

pub fn last_word(text: &str) -> &str {
    &text[text.trim_end_matches(char::is_alphanumeric).len()..]
}

/// The first word of `line`, and what follows that word's separator if it has one.
pub fn split_label(line: &str) -> (&str, Option<&str>) {
    let (label, rest) = split_word(line.trim_start_matches(|first: char| !first.is_alphanumeric()));
    (label, after_separator(rest))
}

/// Whether `text` starts with a name and its separator, or with a quoted item.
pub fn starts_setting(text: &str) -> bool {
    let text = first_chars(text, LOOK_AROUND).trim_start();
    text.starts_with(QUOTES) || after_separator(text.trim_start_matches(is_in_name)).is_some()
}

pub fn is_in_name(character: char) -> bool {
    character.is_alphanumeric() || "_-.".contains(character)
}

/// `after`, the text after a name, without what closes that name: `"]`, `][first]`, `</name>`.
pub fn after_closers(after: &str) -> &str {
    if let Some(rest) = after.strip_prefix("</").and_then(|tag| split_word(tag).1.strip_prefix('>'))
    {
        return rest;
    }
    let rest = after.trim_start_matches(['"', '\'', '`', ']', ')', '*']);
    let index = rest.strip_prefix('[').map(|inner| split_word(inner.trim_start_matches(QUOTES)).1);
    index.map_or(rest, |rest| rest.trim_start_matches(['"', '\'', ']']))
}

/// What follows a separator such as `=`, if `after`, the text after a name, starts with one.
pub fn after_separator(after: &str) -> Option<&str> {
    let rest = after_closers(after).trim_start_matches(' ');
    if let Some(value) =
        SEPARATORS.into_iter().chain(["<value>"]).find_map(|separator| rest.strip_prefix(separator))
    {
        return Some(value);
    }
    // An argument needs no separator: `("password", x)`, `setPassword("x")`, `password "x"`.
    let argument = rest.strip_prefix(',').filter(|_| after.starts_with(QUOTES));
    argument.or(Some(rest.trim_start_matches('(')).filter(|value| value.starts_with(QUOTES)))
}

/// `value` without the quotes around it, and without the punctuation that ends its line or command.
pub fn unquoted(value: &str) -> &str {
    let value = value.trim();
    if let Some(braced) = value.strip_prefix('{').and_then(|inner| inner.strip_suffix('}')) {
        return braced;
    }
    let inner = value.strip_prefix(QUOTES).unwrap_or(value);
    let end = inner
        .trim_end_matches(|last| QUOTES.contains(&last) || ",;)]}/> \\|&".contains(last))
        .len();
    match inner[end..].find(QUOTES) {
        Some(quote) => &inner[..end + quote],
        None => [";", " &&", " |"].iter().find_map(|end| inner.strip_suffix(end)).unwrap_or(inner),
    }
}

/// What ends `value` on a later line, if it opens a quote or a heredoc and does not close it.
pub fn closer_of(value: &str) -> Option<&str> {
    let value = value.trim();
    if let Some(heredoc) = value.strip_prefix("<<") {
        let (word, _) = split_word(heredoc.trim_start_matches(['<', '-', '~', '"', '\'']));
        return Some(word).filter(|word| !word.is_empty());
    }
    let quote =
        ["\"\"\"", "'''", "\"", "'", "`"].into_iter().find(|&quote| value.starts_with(quote))?;
    (!value[quote.len()..].contains(quote)).then_some(quote)
}

/// The value that starts `rest` in a connection string, where a `;` and a name end it.
pub fn up_to_next_property(rest: &str) -> &str {
    let closer = match rest.chars().next() {
        Some('{') => "}",
        Some('"') => "\"",
        Some('\'') => "'",
        _ => "",
    };
    let is_in_name =
        |character: char| character.is_ascii_alphanumeric() || " _.-".contains(character);
    let is_end = |&at: &usize| {
        let next = &rest[at + 1..];
        let after_name = next.trim_start_matches(is_in_name);
        rest[..at].ends_with(closer)
            && (next.is_empty() || (after_name.starts_with('=') && after_name.len() < next.len()))
    };
    &rest[..rest.match_indices(';').map(|(at, _)| at).find(is_end).unwrap_or(rest.len())]
}
