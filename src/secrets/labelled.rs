//! Secrets that follow their name in free text.
//!
//! Such text has no grammar to say where a value ends. So a value is the rest of its name's line, or
//! else what follows on the next. Only an XML element and a list of properties have a clear end.

use super::free_text::{FORMAT, LINK};
use super::names;
use super::ordinary::is_ordinary;
use crate::text::{filled_lines, first_chars, is_listed, last_chars, span_in};

const QUOTES: [char; 3] = ['"', '\'', '`'];
/// Longer marks come first.
const MARKS: [&str; 9] = ["=>", ":=", "->", "=", ":", "：", ">", "|", "\t"];
/// The first words of a complaint about a secret: `password: too short`.
const COMPLAINTS: &str = "is not too must required invalid incorrect wrong missing expired empty";
/// What the value is called where its name has a line of its own.
const VALUE_LABELS: &str = "value val parametervalue default string";
const MAX_LINES_TO_VALUE_LABEL: usize = 3;
/// No word or tag is longer, so that no text is searched twice.
const LOOK_AROUND: usize = 400;

/// What it takes for the text after a name to count as its value.
#[derive(Clone, Copy, PartialEq)]
pub enum Evidence {
    /// A mark such as `=` stands between them, or the next word is no ordinary one.
    Mark,
    /// That, or a sentence such as `the password is x`, or `password x` at a line's end.
    Sentence,
    /// The name alone.
    Name,
}

/// The slices of `text` that follow a name for which `is_name` holds.
pub fn find<'a>(text: &'a str, evidence: Evidence, is_name: &dyn Fn(&str) -> bool) -> Vec<&'a str> {
    let mut search =
        Search { text, evidence, is_name, values: Vec::new(), above: None, has_closing_tags: true };
    for line in filled_lines(text) {
        search.read_line(line);
    }
    search.values
}

struct Search<'a, 'f> {
    text: &'a str,
    evidence: Evidence,
    is_name: &'f dyn Fn(&str) -> bool,
    values: Vec<&'a str>,
    above: Option<NameAbove>,
    /// Once the search for one has reached the end of the text, none is looked for again.
    has_closing_tags: bool,
}

/// The last name on an earlier line.
struct NameAbove {
    indent: usize,
    lines_since: usize,
    value_is_in: Sequel,
}

/// Where a name's value may be, beside a line that is labelled `value`.
#[derive(Clone, Copy, PartialEq)]
enum Sequel {
    Nowhere,
    /// In the next line, if that is indented.
    IndentedLine,
    /// In the next line, and in all that are indented.
    NextLines,
}

impl<'a> Search<'a, '_> {
    fn read_line(&mut self, line: &'a str) {
        if let Some(value) = self.value_of_name_above(line) {
            return self.add(value);
        }
        let is_in_name = |character: char| character.is_alphanumeric() || "_-.".contains(character);
        for word in line.split(|character| !is_in_name(character)).filter(|word| !word.is_empty()) {
            if !self.is_in_last_value(word) && (self.is_name)(word) {
                self.read_name(line, word);
            }
        }
    }

    fn is_in_last_value(&self, part: &str) -> bool {
        let start = span_in(self.text, part).start;
        self.values.last().is_some_and(|last| start < span_in(self.text, last).end)
    }

    fn add(&mut self, value: &'a str) {
        if !value.is_empty() && !self.is_in_last_value(value) {
            self.values.push(value);
        }
    }

    fn value_of_name_above(&mut self, line: &'a str) -> Option<&'a str> {
        let above = self.above.as_mut()?;
        above.lines_since += 1;
        let (is_next, is_indented) = (above.lines_since == 1, indent(line) > above.indent);
        let (label, labelled) = split_label(line);
        // Below `password:`, the line `user: ana` is another setting.
        let may_be_setting = self.evidence != Evidence::Name && labelled.is_some();
        let is_value = match above.value_is_in {
            Sequel::Nowhere => false,
            Sequel::IndentedLine => is_indented && is_next,
            Sequel::NextLines => is_indented || (is_next && !may_be_setting),
        };
        if !is_indented {
            above.value_is_in = Sequel::Nowhere;
        }
        if let Some(labelled) = labelled
            && is_listed(label, VALUE_LABELS)
            && above.lines_since <= MAX_LINES_TO_VALUE_LABEL
        {
            let is_block = !has_content(labelled);
            self.above = is_block.then(|| NameAbove::on(line, Sequel::NextLines));
            return Some(if is_block { &line[..0] } else { unquoted(labelled) });
        }
        if !is_value && is_listed(label, "name key") {
            self.above = None;
        }
        is_value.then(|| unquoted(line))
    }

    fn read_name(&mut self, line: &'a str, name: &'a str) {
        let span = span_in(line, name);
        let (before, after) = (&line[..span.start], &line[span.end..]);
        // `sort key` and `status code` name no secret.
        let previous_word = last_chars(before, LOOK_AROUND).strip_suffix(' ').map(last_word);
        if previous_word.is_some_and(|word| !(self.is_name)(&format!("{word} {name}"))) {
            return;
        }
        if self.read_tag(before, name, after) {
            self.above = Some(NameAbove::on(line, Sequel::Nowhere));
            return;
        }
        let mut marked = after_mark(after);
        // `password confirmation: x`, but not `token type: x`.
        let (next_word, after_word) = split_word(after_closers(after).trim_start_matches(' '));
        if marked.is_none() && after_word.starts_with([':', '=']) && !after_word.starts_with("://")
        {
            if !(self.is_name)(&format!("{name} {next_word}")) {
                return;
            }
            marked = after_mark(after_word);
        }
        let is_option =
            name.starts_with("--") || (name.starts_with('-') && !name[1..].contains('-'));
        let is_scheme = name.eq_ignore_ascii_case("Bearer");
        let marked = marked.or_else(|| after.strip_prefix(' ').filter(|_| is_option || is_scheme));

        let stands_alone = !has_content(before) || before.ends_with("name=\"");
        let mut sequel = Sequel::Nowhere;
        if has_content(marked.unwrap_or(after)) {
            let is_property = before.trim_end_matches(' ').ends_with(';') && after.starts_with('=');
            match self.value_after(name, after, marked) {
                Some(value) if is_property => self.add(unquoted(up_to_next_property(value))),
                Some(value) => self.add(unquoted(value)),
                None => {}
            }
        } else if marked.is_some() || stands_alone || after.ends_with(['{', '[', '(']) {
            sequel = Sequel::NextLines;
        } else if self.evidence == Evidence::Name {
            sequel = Sequel::IndentedLine;
        }
        self.above = Some(NameAbove::on(line, sequel));
    }

    /// The value of `name` in `after`, the rest of its line. `marked` is what follows a mark there.
    fn value_after(&self, name: &str, after: &'a str, marked: Option<&'a str>) -> Option<&'a str> {
        let verb = [" is ", " es "].iter().find_map(|verb| after.strip_prefix(verb));
        let value = marked.or(verb).unwrap_or(after).trim_start();
        let (word, rest) = split_word(value);
        if names::is_blank(word) && !word.is_empty() && !rest.starts_with(' ') {
            return None;
        }
        let evidence = if names::is_weak(name) { Evidence::Mark } else { self.evidence };
        let is_value = match evidence {
            Evidence::Name => true,
            _ if value.starts_with(LINK) || is_complaint(value) => false,
            _ if marked.is_some() => true,
            _ if !after.starts_with(' ') => false,
            _ if !is_ordinary(first_chars(value, LOOK_AROUND).split(' ').next()?) => true,
            Evidence::Sentence => {
                (verb.is_some() || !has_content(rest)) && !names::is_about_secret(word)
            }
            Evidence::Mark => false,
        };
        is_value.then_some(value)
    }

    /// Adds the content of the XML element called `name`. Says whether `name` needs no other reading.
    fn read_tag(&mut self, before: &'a str, name: &'a str, after: &'a str) -> bool {
        let prefix = before.strip_suffix(':').map(last_word);
        let lead = &before[..before.len() - prefix.map_or(0, |prefix| prefix.len() + 1)];
        if lead.ends_with("</") {
            return true;
        }
        let Some((attributes, _)) = first_chars(after, LOOK_AROUND).split_once('>') else {
            return false;
        };
        if !lead.ends_with('<') || attributes.contains("value") || !self.has_closing_tags {
            return false;
        }
        if attributes.ends_with('/') {
            return true;
        }
        let content = &self.text[span_in(self.text, attributes).end + 1..];
        let end = content.find(&format!("</{}{name}", &before[lead.len()..]));
        self.has_closing_tags = end.is_some();
        if let Some(value) =
            end.map(|end| content[..end].trim()).filter(|&value| !names::is_blank(value))
        {
            self.add(value);
        }
        self.has_closing_tags
    }
}

impl NameAbove {
    fn on(line: &str, value_is_in: Sequel) -> Self {
        Self { indent: indent(line), lines_since: 0, value_is_in }
    }
}

fn indent(line: &str) -> usize {
    first_chars(line, LOOK_AROUND).chars().take_while(|first| first.is_whitespace()).count()
}

/// Whether `text` is more than the punctuation that opens a block or ends a line: `|`, `[`, `",`.
fn has_content(text: &str) -> bool {
    text.contains(|character: char| {
        !character.is_whitespace() && !"\"'`|>-+[](){}\\,;:.=*#".contains(character)
    })
}

fn split_word(text: &str) -> (&str, &str) {
    let rest = text.trim_start_matches(|first: char| first.is_alphanumeric() || first == '_');
    text.split_at(text.len() - rest.len())
}

fn last_word(text: &str) -> &str {
    &text[text.trim_end_matches(char::is_alphanumeric).len()..]
}

/// The first word of `line`, and what follows that word's mark if it has one.
fn split_label(line: &str) -> (&str, Option<&str>) {
    let (label, rest) = split_word(line.trim_start_matches(|first: char| !first.is_alphanumeric()));
    (label, after_mark(rest))
}

/// `after` without what closes the name before it: `"]`, `][first]`, `**`.
fn after_closers(after: &str) -> &str {
    let rest = after.trim_start_matches(['"', '\'', '`', ']', ')', '*']);
    let index = rest.strip_prefix('[').map(|inner| split_word(inner.trim_start_matches(QUOTES)).1);
    index.map_or(rest, |rest| rest.trim_start_matches(['"', '\'', ']']))
}

/// What follows the mark that assigns to a name, if `after`, which follows that name, starts with one.
fn after_mark(after: &str) -> Option<&str> {
    let rest = after_closers(after).trim_start_matches(' ');
    if let Some(value) = MARKS.iter().find_map(|mark| rest.strip_prefix(mark)) {
        return Some(value);
    }
    // `("password", x)`, `setPassword("x")` and `password "x"`
    let argument = rest.strip_prefix(',').filter(|_| after.starts_with(QUOTES));
    argument.or(Some(rest.trim_start_matches('(')).filter(|value| value.starts_with(QUOTES)))
}

fn is_complaint(value: &str) -> bool {
    let start = first_chars(value, LOOK_AROUND).split([',', '.', '"', LINK, FORMAT]).next();
    is_listed(split_word(value).0, COMPLAINTS)
        && start.is_some_and(|start| start.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b' ')))
}

/// `value` without the quotes around it, and the punctuation that follows them at the line's end.
fn unquoted(value: &str) -> &str {
    let value = value.trim();
    let inner = value.strip_prefix(QUOTES).unwrap_or(value);
    let closed = inner.trim_end_matches([',', ';', ')', ']', '}', '/', '>', ' ', '\\']);
    let braced = value.strip_prefix('{').and_then(|inner| inner.strip_suffix('}'));
    braced.or(closed.strip_suffix(QUOTES)).or(inner.strip_suffix(';')).unwrap_or(inner)
}

/// The value that starts `rest` in a connection string, where a `;` and a name end it.
fn up_to_next_property(rest: &str) -> &str {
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
