//! A link as code has it: a base, parameters and a fragment.

use super::notes::{self, Notes};
use crate::codec::{Rule, encode};
use crate::edit::is_under_signature;
use crate::link::{self, Family, Shape};
use crate::percent::{Plus, decode_bytes, sets};
use crate::text::{has_substring, is_listed, span_in};
use crate::tree::{MASK, Masks, Request, Url};

/// One parameter of a query or a form.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Piece {
    /// A name and a value, from which a builder makes the same parameter.
    Decoded(Pair),
    /// What no builder would write.
    Written(String),
}

pub type Pair = [String; 2];

/// The parameters of a query or a form.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Params {
    pub pieces: Vec<Piece>,
    /// Each piece as the link has it.
    written: Vec<String>,
}

/// The longest run of decoded parameters, with what is written before and after it.
pub struct Run<'a> {
    pub before: String,
    pub pairs: Vec<&'a Pair>,
    pub after: String,
}

impl Params {
    /// The parameters of `text`. `notes` get the reason for each that stays as written.
    pub fn of(text: &str, plus: Plus, is_signed: bool, notes: &mut Notes) -> Self {
        if is_signed {
            notes.add(notes::SIGNED);
            return Self {
                pieces: vec![Piece::Written(escaped(text))],
                written: vec![escaped(text)],
            };
        }
        let mut params = Self::default();
        for param in link::params(text) {
            // `%u00F1` is no escape to a builder, and no shell can pass a zero byte on.
            let decoded = |raw: &str| {
                let text = String::from_utf8(decode_bytes(raw, plus)).ok();
                text.filter(|text| !has_substring(raw, "%u") && !text.contains('\0'))
                    .ok_or(notes::NOT_TEXT)
            };
            // Some servers take a raw `;` for the start of another parameter.
            let is_pair = !param.name.is_empty() && !param.text.contains(';');
            let value = param.value.filter(|_| is_pair).ok_or(notes::NO_PAIR);
            let pair = value.and_then(|value| Ok([decoded(param.name)?, decoded(value)?]));
            let written = escaped(param.text);
            params.pieces.push(pair.map_or_else(
                |reason| {
                    notes.add(reason);
                    Piece::Written(written.clone())
                },
                Piece::Decoded,
            ));
            params.written.push(written);
        }
        params
    }

    pub fn as_written(&self) -> String {
        self.written.join("&")
    }

    /// The names and values, unless a parameter stays as written.
    pub fn all_decoded(&self) -> Option<Vec<&Pair>> {
        Some(self.longest_run().pairs).filter(|pairs| pairs.len() == self.pieces.len())
    }

    /// The parameters that go through a builder. It takes one list, so all others stay as written, in order.
    pub fn longest_run(&self) -> Run<'_> {
        let (mut longest, mut start) = (0..0, 0);
        for (index, piece) in self.pieces.iter().enumerate() {
            match piece {
                Piece::Written(_) => start = index + 1,
                Piece::Decoded(_) if index + 1 - start > longest.len() => {
                    longest = start..index + 1
                }
                Piece::Decoded(_) => {}
            }
        }
        let pairs = self.pieces[longest.clone()].iter().filter_map(|piece| match piece {
            Piece::Decoded(pair) => Some(pair),
            Piece::Written(_) => None,
        });
        Run {
            before: self.written[..longest.start].join("&"),
            pairs: pairs.collect(),
            after: self.written[longest.end..].join("&"),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Address {
    /// All that stands before the query, in ASCII.
    pub base: String,
    pub params: Params,
    /// The fragment with its `#`, or nothing.
    pub fragment: String,
    /// Whether a space must be `%20`, because the link has it so or its reader knows no `+`.
    pub escapes_space: bool,
    pub notes: Notes,
}

impl Address {
    /// The address of `url`, whose `request` may add to its query. Parameters alone have none.
    pub fn of_link(url: &Url, request: Option<&Request>, masks: &Masks) -> Option<Self> {
        let link = &url.written;
        if link.family == Family::Data || (link.path.is_empty() && !link.is_complete()) {
            return None;
        }
        let lacks_scheme = link.shape == Shape::Schemeless && !link.text.starts_with('/');
        let scheme = if lacks_scheme { likely_scheme(link.text) } else { "" };
        let base = url.masked(&link.text[..span_in(link.text, link.path).end], masks);
        let mut address = Self::new([scheme, &base].concat(), url, request, masks);
        if let Some(fragment) = link.fragment {
            address.fragment = ["#", &escaped(&url.masked(fragment, masks))].concat();
        }
        Some(address)
    }

    /// The address with this `base`, and the query of `url` and its `request`.
    pub fn new(base: String, url: &Url, request: Option<&Request>, masks: &Masks) -> Self {
        let (link, mut notes) = (&url.written, Notes::default());
        let query = request.map_or_else(|| url.query(masks), |request| request.query(masks));
        let mut base = if url.node.variables().is_empty() { in_ascii(&base) } else { base };
        // These read their parameters by rules of their own, or have none.
        let is_opaque =
            !link.has_params() || is_listed(link.scheme.unwrap_or_default(), "javascript magnet");
        let mut params = Params::default();
        match query.as_deref() {
            Some(query) if query.is_empty() || is_opaque => base.extend(["?", &escaped(query)]),
            Some(query) => {
                params = Params::of(
                    query,
                    link.plus_in_params(),
                    is_under_signature(url.node),
                    &mut notes,
                );
            }
            None => {}
        }
        let escapes_space =
            link.family != Family::Web || query.is_some_and(|query| query.contains("%20"));
        Self { base, params, fragment: String::new(), escapes_space, notes }
    }

    pub fn has_dot_segment(&self) -> bool {
        self.base.split('/').any(link::is_dot_segment)
    }

    /// The base, followed by the parameters `written`.
    pub fn base_with(&self, written: &str) -> String {
        [self.base.as_str(), if written.is_empty() { "" } else { "?" }, written].concat()
    }
}

/// The scheme, with its `://`, that `host` is most likely asked by.
pub fn likely_scheme(host: &str) -> &'static str {
    let is_local = ["localhost", "127.", "[::1]"].iter().any(|start| host.starts_with(start));
    if is_local { "http://" } else { "https://" }
}

/// `text` with escapes for what cannot stand in a link, such as a space. Its masks stay readable.
fn escaped(text: &str) -> String {
    if text.is_ascii() {
        return sets::QUERY.encode(text);
    }
    text.split(MASK).map(|stretch| sets::QUERY.encode(stretch)).collect::<Vec<_>>().join(MASK)
}

/// `base` with Punycode and escapes. Its masks stay readable.
fn in_ascii(base: &str) -> String {
    let encoded = encode(base, Rule::Url.into()).text;
    if base.contains(MASK) { encoded.replace(&sets::STRICT.encode(MASK), MASK) } else { encoded }
}
