//! Secrets that follow their name in free text.
//!
//! Such text has no grammar to say where a value ends. So a value is the rest of its name's line, or
//! else what follows below it. Only an XML element and a list of properties have a clear end.

use super::column::{Row, Tables};
use super::free_text::{FORMAT, LINK};
use super::line_syntax::{
    LOOK_AROUND, QUOTES, after_closers, after_separator, closer_of, has_content, is_in_name,
    last_word, split_label, split_word, starts_setting, unquoted, up_to_next_property,
};
use super::names;
use super::next_lines::{Continuation, NAME_LABELS, NameAbove, VALUE_LABELS};
use super::ordinary::{is_mixed, is_ordinary};
use crate::text::{first_chars, is_listed, last_chars, lines, span_in};

/// The first words of a complaint about a secret: `password: too short`.
const COMPLAINTS: &str = "is no not too must required invalid incorrect wrong missing expired empty \
    demasiado incorrecta obligatoria";
/// A rule or blank lines may stand between a table's header and its first row.
const LINES_TO_FIRST_ROW: usize = 4;
const PEM_START: &str = "-----BEGIN";
const PEM_END: &str = "-----END";
const SOURCE_EXTENSIONS: &str = "cpp cs dart go java js jsx kt php py rb rs scala swift ts tsx vue";
const VERBS: [&str; 2] = [" is ", " es "];

/// What it takes for the text after a name to count as its value.
#[derive(Clone, Copy, PartialEq)]
pub enum LabelRule {
    /// A separator such as `=` follows the name, or the next word is no ordinary one.
    Separator,
    /// A separator follows the name, or the text reads like `the password is x` or `password x`.
    Sentence,
    /// The name alone is enough.
    Name,
}

/// The slices of `text` that are the value of a name for which `is_name` holds.
pub fn find<'a>(text: &'a str, rule: LabelRule, is_name: &dyn Fn(&str) -> bool) -> Vec<&'a str> {
    let mut search =
        Search { text, rule, is_name, values: Vec::new(), above: None, has_closing_tags: true };
    let mut tables = Tables::new(is_name, rule == LabelRule::Name);
    let (mut above, mut previous_line, mut rest) = (&text[..0], &text[..0], lines(text));
    while let Some(line) = rest.next() {
        if !line.trim_start().is_empty() {
            let below = rest.clone().take(LINES_TO_FIRST_ROW).find(|next| has_content(next));
            let row = Row { above, line, below: below.unwrap_or_default() };
            if rule == LabelRule::Separator || !tables.read(row) {
                search.read_line(line, previous_line);
            }
            previous_line = line;
        }
        above = line;
    }
    [search.values, tables.secrets].concat()
}

struct Search<'a, 'f> {
    text: &'a str,
    rule: LabelRule,
    is_name: &'f dyn Fn(&str) -> bool,
    values: Vec<&'a str>,
    above: Option<NameAbove<'a>>,
    /// False once a search for a closing tag has failed, so that no text is searched twice.
    has_closing_tags: bool,
}

/// A secret's name, with the text on both sides of it in its line.
#[derive(Clone, Copy)]
struct SecretLabel<'a> {
    before: &'a str,
    name: &'a str,
    after: &'a str,
}

impl<'a> Search<'a, '_> {
    fn read_line(&mut self, line: &'a str, previous_line: &'a str) {
        if let Some(value) = self.above.as_mut().and_then(|above| above.value_in(line)) {
            self.add(value);
        }
        // Each name looks at the end of the line, which must not be far to find.
        let (line, mut has_name) = (line.trim_end(), false);
        for name in line.split(|character| !is_in_name(character)).filter(|word| !word.is_empty()) {
            if self.is_in_last_value(name) || !(self.is_name)(name) {
                continue;
            }
            let span = span_in(line, name);
            let label = SecretLabel { before: &line[..span.start], name, after: &line[span.end..] };
            if !self.names_secret(label) {
                continue;
            }
            if !has_name && let Some(value) = value_before(label, previous_line) {
                self.add(value);
            }
            has_name = true;
            let continuation =
                if self.read_tag(label) { Continuation::Nowhere } else { self.read_value(label) };
            self.above = Some(NameAbove::on(line, continuation));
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

    /// Whether the words around `label` leave it a secret's name.
    fn names_secret(&self, SecretLabel { before, name, after }: SecretLabel) -> bool {
        // A neighbouring word can make the name harmless, as in `sort key` and `token type: x`.
        let previous_word =
            before.strip_suffix(' ').map_or("", |start| last_word(last_chars(start, LOOK_AROUND)));
        // The next word is an attribute's name in `<password type="text">` and `"password" name="a"`.
        let is_in_phrase = after.starts_with(' ') && !before.ends_with(['<', ':']);
        let next_word =
            word_before_separator(after).filter(|_| is_in_phrase).map_or("", |(word, _)| word);
        let is_method = name.matches('.').count() > 1
            && after.starts_with('(')
            && !after[1..].starts_with(QUOTES);
        let is_stack_frame = is_method || is_in_source_location(name, after);
        // In `<add key="Theme" value="dark"/>`, the name is the key's value.
        let is_attribute = name == "key"
            && after.starts_with("=\"")
            && [last_chars(before, LOOK_AROUND), first_chars(after, LOOK_AROUND)]
                .iter()
                .any(|side| side.contains("value="));
        !is_stack_frame
            && !is_attribute
            && (self.is_name)(format!("{previous_word} {name} {next_word}").trim())
    }

    /// Adds the value on `label`'s own line, and says where it goes on.
    fn read_value(&mut self, label: SecretLabel<'a>) -> Continuation<'a> {
        let SecretLabel { before, name, after } = label;
        let is_option =
            name.starts_with("--") || (name.starts_with('-') && !name[1..].contains('-'));
        let takes_space = is_option || name.eq_ignore_ascii_case("Bearer");
        let assigned = after_separator(after)
            .or_else(|| after_separator(word_before_separator(after)?.1))
            .or_else(|| after.strip_prefix(' ').filter(|_| takes_space));
        let rest = assigned.unwrap_or_else(|| after_closers(after)).trim();
        if has_content(rest)
            && let Some(value) = self.value_on_line(label, assigned)
        {
            let is_property = before.trim_end_matches(' ').ends_with(';') && after.starts_with('=');
            self.add(unquoted(if is_property { up_to_next_property(value) } else { value }));
            if is_property {
                return Continuation::Nowhere;
            }
        }
        self.continuation(before, assigned.is_some(), rest)
    }

    /// Where the value of `label` goes on below its line. `rest` is its part on that line.
    fn continuation(&self, before: &str, has_separator: bool, rest: &'a str) -> Continuation<'a> {
        let is_prose = self.rule != LabelRule::Separator;
        if let Some(closer) = closer_of(rest).filter(|_| has_separator) {
            return Continuation::Until(closer);
        }
        if before.starts_with(PEM_START) {
            return Continuation::Until(PEM_END);
        }
        if before.starts_with(PEM_END) {
            return Continuation::Nowhere;
        }
        if has_content(rest) {
            let is_continued = has_separator && rest.ends_with('\\') && !rest.ends_with(" \\");
            let is_announced = is_prose && rest.ends_with(':');
            return if is_continued || is_announced {
                Continuation::Block
            } else if self.rule == LabelRule::Name && !has_separator {
                Continuation::LoneWord
            } else {
                Continuation::Nowhere
            };
        }
        let stands_alone = !has_content(before) || before.ends_with("name=\"");
        if rest.starts_with(QUOTES) {
            // The value is an empty string.
            Continuation::Nowhere
        } else if has_separator || stands_alone || rest.ends_with(['{', '[', '(']) {
            Continuation::Block
        } else if self.rule == LabelRule::Name {
            Continuation::IndentedLineOrWord
        } else {
            Continuation::Nowhere
        }
    }

    /// The value of `label` in the rest of its line. `assigned` is what follows a separator there.
    fn value_on_line(
        &self,
        SecretLabel { before, name, after }: SecretLabel<'a>,
        assigned: Option<&'a str>,
    ) -> Option<&'a str> {
        let verb = VERBS.iter().find_map(|verb| after.strip_prefix(verb));
        let next_cell = after.strip_prefix([',', ';']);
        let value = assigned.or(verb).or(next_cell).unwrap_or(after).trim_start();
        let (word, rest) = split_word(value);
        let ends_here = !has_content(rest) || rest.strip_prefix(',').is_some_and(starts_setting);
        if (ends_here && !word.is_empty() && names::is_never_secret(word))
            || value.trim_end() == "$("
        {
            return None;
        }
        // In `Reset your password: https://…` the link is no value, and is judged part by part.
        let is_in_sentence = !after.trim_start().starts_with('=')
            && before.trim_end().ends_with(char::is_alphabetic);
        if value.starts_with(LINK) && (assigned.is_none() || is_in_sentence) {
            let is_mention = assigned.is_none() && names::is_weak(name);
            let after_link = value.trim_start_matches([LINK, ',', ';']);
            return (self.rule == LabelRule::Name && !is_mention).then_some(after_link);
        }
        let rule = if names::is_weak(name) { LabelRule::Separator } else { self.rule };
        let is_value = match rule {
            LabelRule::Name => true,
            _ if is_complaint(value) => false,
            _ if assigned.is_some() => true,
            _ if !after.starts_with(' ') => false,
            _ if !is_ordinary(first_chars(value, LOOK_AROUND).split(' ').next()?) => true,
            LabelRule::Sentence if verb.is_some() || !has_content(rest) => {
                !names::is_about_secret(word)
            }
            LabelRule::Sentence => return code_after_phrase(after),
            LabelRule::Separator => false,
        };
        is_value.then_some(value)
    }

    /// Adds the content of the XML element that `label` names. Returns whether `label` is dealt with.
    fn read_tag(&mut self, SecretLabel { before, name, after }: SecretLabel<'a>) -> bool {
        let prefix = before.strip_suffix(':').map(last_word);
        let lead = &before[..before.len() - prefix.map_or(0, |prefix| prefix.len() + 1)];
        if lead.ends_with("</") {
            return true;
        }
        if !lead.ends_with('<') || !self.has_closing_tags {
            return false;
        }
        let attributes =
            first_chars(after, LOOK_AROUND).split_once('>').map(|(attributes, _)| attributes);
        let Some(attributes) = attributes.filter(|text| !text.contains("value=")) else {
            return false;
        };
        if attributes.ends_with('/') {
            return true;
        }
        let content = &self.text[span_in(self.text, attributes).end + 1..];
        let Some(end) = content.find(&format!("</{}{name}", &before[lead.len()..])) else {
            self.has_closing_tags = false;
            return false;
        };
        let value = content[..end].trim();
        if !names::is_never_secret(value) {
            self.add(value);
        }
        true
    }
}

/// Whether `name` lies in a stack frame's file: `PasswordService.java:31)`, `auth/views.py", line 3`.
fn is_in_source_location(name: &str, after: &str) -> bool {
    let is_in_path = |character: char| is_in_name(character) || "/\\".contains(character);
    let after = first_chars(after, LOOK_AROUND);
    let after_path = after.trim_start_matches(is_in_path);
    let path_end = after.strip_suffix(after_path).filter(|end| !end.is_empty()).unwrap_or(name);
    let is_source = path_end
        .rsplit_once('.')
        .is_some_and(|(_, extension)| is_listed(extension, SOURCE_EXTENSIONS));
    let has_only_position = after_path.starts_with("\", line ")
        || after_path.chars().all(|mark| mark.is_ascii_digit() || ":()".contains(mark));
    is_source && has_only_position
}

/// The word between a name and its separator, as in `password confirmation: x`, and the text after it.
fn word_before_separator(after: &str) -> Option<(&str, &str)> {
    let (word, rest) = split_word(after_closers(after).trim_start_matches(' '));
    let has_separator = rest.starts_with([':', '=']) && !rest.starts_with("://");
    (has_separator && !word.is_empty()).then_some((word, rest))
}

/// The value that stands before its name: in an earlier attribute, or as `value:` on the line above.
fn value_before<'a>(label: SecretLabel<'a>, previous_line: &'a str) -> Option<&'a str> {
    let enclosing_tag = last_chars(label.before, LOOK_AROUND).rsplit('<').next()?;
    if let Some((_, value)) = enclosing_tag.rsplit_once("value=\"") {
        return value.split_once('"').map(|(value, _)| value);
    }
    let (previous_label, value) = split_label(previous_line);
    // A line that starts a list item does not belong with the line above.
    let is_same_item = !label.before.trim_start().starts_with(['-', '{']);
    let is_pair = is_listed(previous_label, VALUE_LABELS)
        && is_listed(split_label(label.before).0, NAME_LABELS);
    value.filter(|_| is_pair && is_same_item).map(unquoted)
}

/// The end of `password for staging is Otter42z`, where a word of letters and digits is the value.
fn code_after_phrase(after: &str) -> Option<&str> {
    const LONGEST_PHRASE: usize = 40;
    let phrase = first_chars(after, LONGEST_PHRASE);
    let end = VERBS
        .iter()
        .chain(&[": "])
        .find_map(|separator| Some(phrase.find(separator)? + separator.len()))?;
    let value = &after[end..];
    let word = first_chars(value, LOOK_AROUND).split(' ').next()?;
    (is_mixed(word) && !is_ordinary(word)).then_some(value)
}

fn is_complaint(value: &str) -> bool {
    let start = first_chars(value, LOOK_AROUND).split([',', '.', '"', LINK, FORMAT]).next();
    is_listed(split_word(value).0, COMPLAINTS)
        && start
            .is_some_and(|start| start.chars().all(|letter| letter.is_lowercase() || letter == ' '))
}
