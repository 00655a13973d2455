//! Edits parameters, also inside nested links, and leaves every other byte alone.

use crate::charset::{Charset, Choice, Reading};
use crate::link::{Family, Link, Param, Shape};
use crate::percent::{EncodeSet, Plus, percent_signs, sets};
use crate::text::{Change, Span, span_in, splice};

/// Typed text is escaped strictly, since the link may lie in Markdown or in a shell's quotes.
const TYPED: EncodeSet = sets::STRICT;
const TYPED_IN_FORM: EncodeSet = TYPED.with_space_as_plus();

/// One parameter of one link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// Whether it is in the fragment instead of the query.
    pub in_fragment: bool,
    /// Its place there.
    pub index: usize,
}

/// What to do to a parameter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Operation {
    /// Gives it this decoded name.
    Rename(String),
    /// Gives it this decoded value.
    SetValue(String),
    /// Drops it.
    Remove,
    /// Swaps it with the one before.
    MoveUp,
    /// Adds a parameter to the query of the link in its value, or of the outer link.
    Append {
        /// The decoded name.
        name: String,
        /// The decoded value.
        value: String,
    },
}

/// An operation, with the way to its parameter through nested links.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    /// The parameters to go through, from the outside in. Empty for the outer link itself.
    pub address: Vec<Step>,
    /// What to do there.
    pub operation: Operation,
}

/// What takes a span's place.
enum Replacement {
    Text(String),
    /// The bytes of another span.
    Moved(Span),
}

type Splices = Vec<(Span, Replacement)>;

impl Edit {
    /// The text of `link` after the edit, or `None` if there is no such parameter.
    ///
    /// ```
    /// use urlens::inspect::edit::{Edit, Operation, Step};
    ///
    /// let link = urlens::link::Link::parse("/in?next=%2fcart%3fitem%3d7&x=%7e").unwrap();
    /// let first = Step { in_fragment: false, index: 0 };
    /// let edit = Edit { address: vec![first, first], operation: Operation::SetValue("7 &".into()) };
    /// let edited = edit.apply(&link, Default::default()).unwrap();
    /// assert_eq!(edited, "/in?next=%2fcart%3fitem%3d7%2520%2526&x=%7e");
    /// ```
    pub fn apply(&self, link: &Link, charset: Choice) -> Option<String> {
        let splices = splices(link, &self.address, &self.operation, charset)?;
        let texts = splices.iter().map(|(span, replacement)| match replacement {
            Replacement::Text(text) => (span.clone(), text.as_str()),
            Replacement::Moved(from) => (span.clone(), &link.text[from.clone()]),
        });
        Some(splice(link.text, texts))
    }
}

fn splices(
    link: &Link,
    address: &[Step],
    operation: &Operation,
    choice: Choice,
) -> Option<Splices> {
    let reading = Reading::of_line(link.text, choice);
    let Some((step, deeper)) = address.split_first() else {
        return match operation {
            Operation::Append { name, value } => {
                Some(append(link, Writer::new(link, reading, false, ""), name, value))
            }
            _ => None,
        };
    };
    let query = if step.in_fragment { link.fragment_query() } else { link.query }?;
    let param = crate::link::params(query).nth(step.index)?;
    let span = span_in(link.text, param.text);
    let writer = |raw| Writer::new(link, reading, step.in_fragment, raw);
    match operation {
        _ if !deeper.is_empty() || matches!(operation, Operation::Append { .. }) => {
            let writer = writer(param.value?);
            let inner = writer.decoded();
            let inner_link = Link::parse(&inner)?;
            let offset = span_in(&inner, inner_link.text).start;
            Some(writer.lift(splices(&inner_link, deeper, operation, Choice::Automatic)?, offset))
        }
        // A parameter with no name and no `=` would be no parameter.
        Operation::Rename(name) if name.is_empty() && param.value.is_none() => {
            Some(vec![(span, Replacement::Text("=".into()))])
        }
        Operation::Rename(name) => Some(writer(param.name).rewrite(name)),
        Operation::SetValue(value) => Some(match param.value {
            Some(raw) => writer(raw).rewrite(value),
            None => vec![(
                span.end..span.end,
                Replacement::Text(format!("={}", writer("").encode(value))),
            )],
        }),
        Operation::Remove => {
            let spans = spans_to_remove(link, query, &|index, _| index == step.index);
            Some(spans.into_iter().map(|span| (span, Replacement::Text(String::new()))).collect())
        }
        _ => {
            let before = span_in(
                link.text,
                crate::link::params(query).nth(step.index.checked_sub(1)?)?.text,
            );
            Some(vec![
                (before.clone(), Replacement::Moved(span.clone())),
                (span, Replacement::Moved(before)),
            ])
        }
    }
}

fn append(link: &Link, writer: Writer, name: &str, value: &str) -> Splices {
    let end = span_in(link.text, link.query.unwrap_or(link.path)).end;
    let separator = match link.query {
        None => "?",
        Some(query) if query.is_empty() || query.ends_with('&') => "",
        Some(_) => "&",
    };
    vec![(
        end..end,
        Replacement::Text(format!("{separator}{}={}", writer.encode(name), writer.encode(value))),
    )]
}

/// Each parameter goes with one `&` beside it, and the last one with the `?`.
pub(super) fn spans_to_remove(
    link: &Link,
    query: &str,
    is_unwanted: &dyn Fn(usize, &Param) -> bool,
) -> Vec<Span> {
    let whole = span_in(link.text, query);
    let (mut spans, mut keeps_any) = (Vec::new(), false);
    for (index, param) in crate::link::params(query).enumerate() {
        let span = span_in(link.text, param.text);
        match is_unwanted(index, &param) {
            true if keeps_any => spans.push(span.start - 1..span.end),
            true => spans.push(span.start..whole.end.min(span.end + 1)),
            false => keeps_any = true,
        }
    }
    if !keeps_any && !spans.is_empty() {
        let has_delimiter = link.shape != Shape::BareQuery || whole.start > 0;
        spans.clear();
        spans.push(whole.start - usize::from(has_delimiter)..whole.end);
    }
    spans
}

/// Writes into one name or value, in its own charset and style.
struct Writer<'a> {
    raw: &'a str,
    link_text: &'a str,
    charset: Charset,
    plus: Plus,
}

impl<'a> Writer<'a> {
    fn new(link: &Link<'a>, reading: Reading, in_fragment: bool, raw: &'a str) -> Self {
        let reading = if link.family == Family::Web && !in_fragment {
            reading
        } else {
            reading.outside_query()
        };
        Self {
            raw,
            link_text: link.text,
            charset: reading.charset_of(raw),
            plus: link.plus_in_params(),
        }
    }

    fn decoded(&self) -> String {
        self.charset.percent_decode(self.raw, self.plus)
    }

    fn encode(&self, text: &str) -> String {
        let set = if self.plus == Plus::Space && self.raw.contains('+') {
            &TYPED_IN_FORM
        } else {
            &TYPED
        };
        let mut encoded = String::new();
        self.charset.percent_encode(text, set, &mut encoded, drop);
        encoded
    }

    /// Makes the text read `new`, by changing only the stretch that differs.
    fn rewrite(self, new: &str) -> Splices {
        let span = span_in(self.link_text, self.raw);
        if !self.charset.can_encode(new) {
            return vec![(span, Replacement::Text(TYPED.encode(new)))];
        }
        // New text behind a stray `%` could complete it, and ISO-2022-JP cannot be cut anywhere.
        if percent_signs(self.raw).any(|(_, byte)| matches!(byte, None | Some(0x1B))) {
            return vec![(span, Replacement::Text(self.encode(new)))];
        }
        let change = Change::between(&self.decoded(), new, new.len());
        self.lift(vec![(change.removed, Replacement::Text(change.inserted.to_owned()))], 0)
    }

    /// Turns splices of the decoded text, from `offset` on, into splices of the link.
    fn lift(&self, splices: Splices, offset: usize) -> Splices {
        let inner: Vec<_> =
            splices.iter().map(|(span, _)| span.start + offset..span.end + offset).collect();
        let start = span_in(self.link_text, self.raw).start;
        let outer = self.charset.spans_before_decoding(self.raw, self.plus, &inner);
        let lifted = |span: &Span| span.start + start..span.end + start;
        let lift_one = |((_, replacement), span): (&(Span, Replacement), &Span)| match replacement {
            Replacement::Text(text) => (lifted(span), Replacement::Text(self.encode(text))),
            // Moves come in pairs, so the source is the span of another splice.
            Replacement::Moved(from) => {
                let source = splices
                    .iter()
                    .position(|(other, _)| other == from)
                    .map_or(span, |index| &outer[index]);
                (lifted(span), Replacement::Moved(lifted(source)))
            }
        };
        splices.iter().zip(&outer).map(lift_one).collect()
    }
}
