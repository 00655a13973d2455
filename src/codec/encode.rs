use super::Options;
use super::Rule;
use super::plan::{Treatment, plan};
use crate::charset::{Charset, Choice};
use crate::link::{Component, Link, host};
use crate::percent::{Fault, Faults, percent_signs, sets};
use crate::text::{lines, span_in, splice};

/// The result of encoding.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Encoded {
    /// The encoded text.
    pub text: String,
    /// What could not be encoded cleanly, as spans of the plain text.
    pub faults: Faults,
}

/// Encodes `plain`.
///
/// ```
/// use urlens::codec::{Rule, encode};
/// let link = encode("https://españa.example/a b?q=ñ", Rule::Url.into());
/// assert_eq!(link.text, "https://xn--espaa-rta.example/a%20b?q=%C3%B1");
/// ```
pub fn encode(plain: &str, options: Options) -> Encoded {
    let mut encoded = Encoded { text: String::with_capacity(plain.len()), ..Encoded::default() };
    plan(plain, options, &mut |stretch, treatment| encoded.push(plain, stretch, treatment));
    if options.rule == Rule::Url {
        for (at, _) in percent_signs(plain).filter(|(_, byte)| byte.is_none()) {
            encoded.faults.push_stray(plain, at);
        }
    }
    encoded
}

/// Calls `visit` with each of the first `count` characters of `plain` and what the rule writes for
/// it. A non-ASCII character of a host has no spelling of its own, so it is given as it is.
pub fn spell_each_character(
    plain: &str,
    options: Options,
    count: usize,
    mut visit: impl FnMut(char, &str),
) {
    let mut remaining = count;
    let mut spelling = String::new();
    plan(plain, options, &mut |stretch, treatment| {
        for (at, character) in stretch.char_indices().take(remaining) {
            let alone = &stretch[at..at + character.len_utf8()];
            spelling.clear();
            match treatment {
                Treatment::Escape(set, charset) => {
                    charset.percent_encode(alone, set, &mut spelling, drop)
                }
                Treatment::Verbatim | Treatment::Host => spelling.push(character),
            }
            visit(character, &spelling);
            remaining -= 1;
        }
    });
}

impl Encoded {
    /// Appends `stretch`, a slice of `plain`.
    pub(super) fn push(&mut self, plain: &str, stretch: &str, treatment: Treatment) {
        let Self { text, faults, .. } = self;
        match treatment {
            Treatment::Escape(set, charset) => {
                charset.percent_encode(stretch, set, text, |missing| {
                    faults.push(Fault::Unmappable, span_in(plain, missing));
                })
            }
            Treatment::Host if !stretch.is_ascii() || stretch.contains(' ') => {
                // A raw `&` would turn `NAME=link` into a query.
                let ascii = host::to_ascii(stretch).map(|ascii| ascii.replace('&', "%26"));
                if ascii.is_none() {
                    faults.push(Fault::BadHost, span_in(plain, stretch));
                }
                text.push_str(ascii.as_deref().unwrap_or(stretch));
            }
            Treatment::Verbatim | Treatment::Host => text.push_str(stretch),
        }
    }
}

/// Encodes `plain` in `charset`, also in the parts of a link for which Whole URL would use UTF-8.
pub fn encode_in(charset: Charset, plain: &str, options: Options) -> String {
    let options = Options { charset: Choice::Fixed(charset), ..options };
    if options.rule != Rule::Url {
        return encode(plain, options).text;
    }
    let links =
        lines(plain).map(|line| Link::parse_declared(line).unwrap_or_else(|| Link::relative(line)));
    let parts = links.flat_map(|link| link.components());
    let words = parts
        .filter(|&(component, _)| !matches!(component, Component::Host | Component::Userinfo))
        .flat_map(|(_, part)| part.split(|character: char| character.is_ascii()));
    let escaped = words.map(|word| {
        let mut escapes = String::new();
        charset.percent_encode(word, &sets::COMPONENT, &mut escapes, drop);
        (span_in(plain, word), escapes)
    });
    encode(&splice(plain, escaped), options).text
}
