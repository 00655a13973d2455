//! A link as code has it: a base, parameters and a fragment.

use super::note::{self, Note};
use crate::codec::{Rule, encode};
use crate::edit::is_under_signature;
use crate::link::{self, Family, Shape};
use crate::percent::{Plus, decode_bytes, sets};
use crate::text::span_in;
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
    /// The same as they are written.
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
    pub fn of(text: &str, plus: Plus, is_signed: bool, notes: &mut Vec<Note>) -> Self {
        if is_signed {
            note::add(notes, Note::Signed);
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
                text.filter(|text| !raw.contains("%u") && !text.contains('\0')).ok_or(Note::NotUtf8)
            };
            let value = param.value.filter(|_| !param.name.is_empty()).ok_or(Note::NoValue);
            let pair = value.and_then(|value| Ok([decoded(param.name)?, decoded(value)?]));
            let written = escaped(param.text);
            params.pieces.push(pair.map_or_else(
                |reason| {
                    note::add(notes, reason);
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

    /// A builder takes one list, so the order holds only if all else stays as written.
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
    pub notes: Vec<Note>,
}

impl Address {
    /// The address of `url`, whose `request` may add to its query. Parameters alone have none.
    pub fn of_link(url: &Url, request: Option<&Request>, masks: &Masks) -> Option<Self> {
        let link = &url.written;
        if link.family == Family::Data || (link.path.is_empty() && !link.is_complete()) {
            return None;
        }
        let scheme = if link.shape == Shape::Schemeless && !link.text.starts_with('/') {
            "https://"
        } else {
            ""
        };
        let base = url.masked(&link.text[..span_in(link.text, link.path).end], masks);
        let mut address = Self::new([scheme, &base].concat(), url, request, masks);
        if let Some(fragment) = link.fragment {
            address.fragment = ["#", &escaped(&url.masked(fragment, masks))].concat();
        }
        Some(address)
    }

    /// The address with this `base`, and the query of `url` and its `request`.
    pub fn new(base: String, url: &Url, request: Option<&Request>, masks: &Masks) -> Self {
        let (link, mut notes) = (&url.written, Vec::new());
        let query = request.map_or_else(|| url.query(masks), |request| request.query(masks));
        let mut base = with_masks(encode(&base, Rule::Url.into()).text);
        let mut params = Params::default();
        match query.as_deref() {
            Some(query) if query.is_empty() || !link.has_params() => {
                base.extend(["?", &escaped(query)])
            }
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

    /// The base, followed by the parameters `written`.
    pub fn base_with(&self, written: &str) -> String {
        [self.base.as_str(), if written.is_empty() { "" } else { "?" }, written].concat()
    }
}

/// `text` with escapes for what cannot stand in a link, such as a space.
fn escaped(text: &str) -> String {
    with_masks(sets::QUERY.encode(text))
}

/// `encoded` with its masks readable again.
fn with_masks(encoded: String) -> String {
    encoded.replace(&sets::STRICT.encode(MASK), MASK)
}
