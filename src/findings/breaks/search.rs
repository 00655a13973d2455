//! Goes through each link as it was meant, so that one cure leaves nothing for a second.

use super::delimiters;
use super::plus;
use crate::charset::decode_detecting;
use crate::document::Document;
use crate::edit::{Patch, writable_urls};
use crate::link::{Family, Link, Shape};
use crate::percent::{Plus, sets, stray_signs};
use crate::secrets;
use crate::text::{Span, around, first_chars, span_in, split_off};
use crate::tree::{Kind, Layer, Masks, Node, Role, Url};

const LONGEST_NAME: usize = 60;
/// How much of the text after a typed `#` is evidence.
const LOOK_AHEAD: usize = 200;

/// How a character breaks its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Break {
    /// A `+` is read as a space.
    PlusAsSpace,
    /// A `+` that was meant as a space stays a plus.
    SpaceAsPlus,
    /// A `#` ends the value, and all that is sent.
    Hash,
    /// An `&` ends the value.
    Ampersand,
    /// A second `?` does not start the parameters after it, which join the value before it.
    SecondQuestionMark,
    /// An `&` stands where the `?` should, so the parameters are part of the path.
    AmpersandInPath,
    /// This delimiter is raw in a password.
    InPassword(char),
}

impl Break {
    /// The character that breaks the value.
    pub fn character(self) -> char {
        match self {
            Self::PlusAsSpace | Self::SpaceAsPlus => '+',
            Self::Hash => '#',
            Self::Ampersand | Self::AmpersandInPath => '&',
            Self::SecondQuestionMark => '?',
            Self::InPassword(delimiter) => delimiter,
        }
    }

    /// What the cure writes for the character.
    pub fn replacement(self) -> String {
        match self {
            Self::SecondQuestionMark => "&".to_owned(),
            Self::AmpersandInPath => "?".to_owned(),
            Self::SpaceAsPlus => sets::STRICT.encode(" "),
            _ => sets::STRICT.encode(self.character().to_string()),
        }
    }
}

/// The first value that a character breaks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BrokenValue {
    /// The first character that breaks the value.
    pub cause: Break,
    /// The value's name, unless it is a path, a password or the content of `data:`.
    pub name: Option<String>,
    /// An excerpt of what arrives, unless that is secret.
    pub received: Option<String>,
    /// Whether all characters that the cure escapes are of that one kind.
    pub is_one_kind: bool,
}

/// The first broken value of `document`, and the cure for all.
pub fn find(document: &Document) -> Option<(BrokenValue, Patch)> {
    let mut found =
        BreakSearch { masks: &document.passwords, first: None, count: 0, patch: Patch::default() };
    for Url { node, written: link } in writable_urls(&document.tree) {
        if node.kind() != Kind::Fragment && may_be_broken(&link) {
            let breaks_before = found.count;
            found.search(node, &link, &node.offsets_in_text(&document.conversion.typed_delimiters));
            if found.count > breaks_before {
                found.add_other_raw_marks(node, &link);
            }
        }
    }
    Some((found.first?, found.patch))
}

fn may_be_broken(link: &Link) -> bool {
    link.text.contains(['+', '#', '&', '@']) || link.query.is_some_and(|query| query.contains('?'))
}

/// Each place in `text` that has one of two ASCII marks, as a slice.
fn either_mark(text: &str, first: u8, second: u8) -> impl Iterator<Item = &str> {
    memchr::memchr2_iter(first, second, text.as_bytes()).map(|at| &text[at..=at])
}

struct BreakSearch<'a> {
    masks: &'a Masks,
    first: Option<BrokenValue>,
    count: usize,
    patch: Patch,
}

/// A value as it was meant, which may reach over delimiters.
#[derive(Clone, Copy)]
struct MeantValue<'a> {
    node: Node<'a>,
    name: Option<&'a str>,
    text: &'a str,
    plus: Plus,
}

impl BreakSearch<'_> {
    /// `typed` are the offsets in `node`'s text of the delimiters that the user has just typed.
    fn search(&mut self, node: Node, link: &Link, typed: &[usize]) {
        let whole = MeantValue { node, name: None, text: link.text, plus: Plus::Literal };
        if link.family == Family::Data {
            let text = split_off(link.text, b',').1.unwrap_or(link.text);
            return self.add_all(
                MeantValue { text, ..whole },
                delimiters::hashes_in_markup(text),
                Break::Hash,
            );
        }
        let mut start = span_in(link.text, link.path).start;
        if let Some(password) = secrets::password_in(link) {
            for (_, mark) in password.match_indices(['@', '#', '/', '?']) {
                self.add(
                    MeantValue { text: password, ..whole },
                    mark,
                    Break::InPassword(char::from(mark.as_bytes()[0])),
                );
            }
            start = start.max(span_in(link.text, password).end);
        }
        self.search_after_host(node, link, &link.text[start..], typed);
    }

    fn search_after_host(&mut self, node: Node, link: &Link, rest: &str, typed: &[usize]) {
        let was_typed = |mark: &str| typed.binary_search(&span_in(node.text(), mark).start).is_ok();
        // Inside a value, what follows a space is more often the sentence around a link.
        let minds_spaces = node.is_outer();
        let sides = |mark: &str| {
            let span = span_in(rest, mark);
            (&rest[..span.start], &rest[span.end..])
        };
        let is_outer_web_link = node.is_outer() && link.family == Family::Web;
        let misplaced = delimiters::in_place_of_question_mark(link.path)
            .filter(|_| is_outer_web_link && !rest.contains('?') && !link.path.contains('@'));
        let query_start = match misplaced {
            Some(mark) => {
                let path = MeantValue { node, name: None, text: &rest[..0], plus: Plus::Literal };
                self.add(path, mark, Break::AmpersandInPath);
                Some(span_in(rest, mark).end)
            }
            None if link.shape == Shape::BareQuery => Some(0),
            None => rest.find('?').map(|at| at + 1),
        };
        // curl sends no fragment, so it is given one only by mistake, or with a page's route.
        let is_for_curl = node.role() == Some(Role::Target)
            && node.ancestors().any(|holder| holder.layer() == Some(Layer::Curl));
        let is_data = |hash: &&str| {
            let ((before, after), at) = (sides(hash), span_in(rest, hash).start);
            let is_in_query = query_start.is_some_and(|start| start <= at);
            (minds_spaces && delimiters::follows_space(before, after))
                || (is_for_curl && !after.is_empty() && !after.starts_with(['/', '!']))
                || (is_in_query && delimiters::cuts_query(before, after))
                || (was_typed(hash)
                    && (is_in_query || first_chars(after, LOOK_AHEAD).contains(['/', '?', '.'])))
        };
        // In a form's body, a `#` is data to the server too.
        let has_hashes = !matches!(node.role(), Some(Role::Form(_)));
        let fragment = rest.matches('#').find(|hash| has_hashes && !is_data(hash));
        let end = fragment.map_or(rest.len(), |hash| span_in(rest, hash).start);
        let query_start = query_start.filter(|&start| start <= end);
        let path = &rest[..query_start.unwrap_or(end)];
        self.add_all(
            MeantValue { node, name: None, text: path, plus: Plus::Literal },
            path.matches('#'),
            Break::Hash,
        );

        let has_literals = delimiters::has_quote(rest);
        let is_data = |mark: &str| {
            let (before, after) = sides(mark);
            was_typed(mark)
                || (has_literals && delimiters::is_in_literal(before, after))
                || (minds_spaces
                    && (delimiters::has_space_beside(before, after)
                        || delimiters::precedes_words(after)))
        };
        let query = query_start.filter(|_| link.has_params()).map(|start| &rest[start..end]);
        let Some(query) = query else { return };
        let separates = |mark: &&str| {
            let (before, after) = sides(mark);
            if *mark == "?" {
                is_outer_web_link && delimiters::starts_parameters(before, after)
            } else {
                !is_data(mark)
            }
        };
        let mut start = 0;
        for mark in either_mark(query, b'&', b'?').filter(separates).chain([&query[query.len()..]])
        {
            let Span { start: end, end: next } = span_in(query, mark);
            self.search_param(node, link, &query[start..end], has_hashes, &was_typed);
            if mark == "?" {
                let name = Some(split_off(&query[start..end], b'=').0);
                let value = MeantValue { node, name, text: &query[..0], plus: Plus::Literal };
                self.add(value, mark, Break::SecondQuestionMark);
            }
            start = next;
        }
    }

    /// Each `&` in `param` is data, and with `has_hashes` so is each `#`.
    fn search_param(
        &mut self,
        node: Node,
        link: &Link,
        param: &str,
        has_hashes: bool,
        was_typed: &dyn Fn(&str) -> bool,
    ) {
        let (name, text) = match split_off(param, b'=') {
            (name, Some(text)) => (Some(name), text),
            (text, None) => (None, text),
        };
        let value = MeantValue { node, name, text, plus: link.plus_in_params() };
        for mark in either_mark(param, b'&', b'#').filter(|&mark| has_hashes || mark == "&") {
            self.add(value, mark, if mark == "#" { Break::Hash } else { Break::Ampersand });
        }
        let Some(name) = name.filter(|_| text.contains('+')) else { return };
        if link.has_text_fields() {
            self.add_all(value, plus::meant_as_space(name, text).into_iter(), Break::SpaceAsPlus);
        } else if link.family.is_special() {
            let pluses = plus::meant_as_plus(name, text, text.matches('+').any(was_typed));
            self.add_all(value, pluses.into_iter(), Break::PlusAsSpace);
        }
    }

    /// A link that nobody encoded has its `%` raw too, and one press is to cure it all. A request's
    /// target cannot be sent with a raw space either.
    fn add_other_raw_marks(&mut self, node: Node, link: &Link) {
        let percents = stray_signs(link.text).map(|span| &link.text[span]);
        let spaces = link.text.matches(' ').filter(|_| node.role() == Some(Role::Target));
        for mark in percents.chain(spaces).filter(|_| node.variables().is_empty()) {
            self.patch.replace(node, mark, &sets::STRICT.encode(mark));
            self.first.iter_mut().for_each(|first| first.is_one_kind = false);
        }
    }

    fn add_all<'t>(
        &mut self,
        value: MeantValue,
        marks: impl Iterator<Item = &'t str>,
        cause: Break,
    ) {
        for mark in marks {
            self.add(value, mark, cause);
        }
    }

    fn add(&mut self, value: MeantValue, mark: &str, cause: Break) {
        self.patch.replace(value.node, mark, &cause.replacement());
        self.count += 1;
        match &mut self.first {
            Some(first) => first.is_one_kind &= first.cause == cause,
            None => self.first = Some(self.describe(value, mark, cause)),
        }
    }

    fn describe(
        &self,
        MeantValue { node, name, text, plus }: MeantValue,
        mark: &str,
        cause: Break,
    ) -> BrokenValue {
        let shown = |part: &str| self.masks.stretch(node, span_in(node.text(), part)).into_owned();
        let name = name.map(|name| {
            first_chars(&decode_detecting(&shown(name), plus), LONGEST_NAME).to_owned()
        });
        let (span, at) = (span_in(node.text(), text), span_in(node.text(), mark).start);
        let received = span.contains(&at).then(|| {
            let before = decode_detecting(&node.text()[span.start..at], plus);
            match cause {
                Break::PlusAsSpace | Break::SpaceAsPlus => {
                    let arrives = decode_detecting(text, plus);
                    around(&arrives, first_chars(&arrives, before.chars().count()).len()).concat()
                }
                _ => around(&before, before.len()).concat(),
            }
        });
        let is_secret =
            matches!(cause, Break::InPassword(_)) || !self.masks.within(node, &span).is_empty();
        BrokenValue { cause, name, received: received.filter(|_| !is_secret), is_one_kind: true }
    }
}
