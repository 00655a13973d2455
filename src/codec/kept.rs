//! Which escapes stay encoded, because decoding them would change what the text means.

use super::layout::EncodedValue;
use crate::link::{Component, Link, Shape};
use crate::percent::{Plus, spelled_bytes};
use crate::text::{Span, is_invisible, is_needed_after, span_in};

/// The escapes that one value keeps.
#[derive(Clone)]
pub(super) enum Keep {
    Nothing,
    LineBreaks,
    /// The Whole URL rule.
    Structure(Structure),
}

#[derive(Clone)]
pub(super) struct Structure {
    delimiters: &'static str,
    /// The delimiters of what surrounds the link, such as a shell's quotes.
    reserved: &'static str,
    /// Where the link lies in the input. A space at either end would fall out of it.
    link: Span,
    /// Where an `@` would turn the host into a user.
    password_reach: Span,
}

const IN_TEXT_THAT_IS_NO_LINK: &str = "/?#\\;:&=";

impl Keep {
    /// For `text`, a slice of `input` that is no link.
    pub fn outside_link(input: &str, text: &str) -> Self {
        let link = span_in(input, text);
        Self::Structure(Structure {
            delimiters: IN_TEXT_THAT_IS_NO_LINK,
            reserved: "",
            link,
            password_reach: 0..0,
        })
    }

    /// For `part` of `link`, which lies in `input`.
    pub fn in_link(input: &str, link: &Link, component: Component, part: &str) -> Self {
        let delimiters = match component {
            _ if link.shape == Shape::BareQuery && component != Component::Fragment => "/?#\\;:&=+",
            Component::Segment if link.family.is_opaque() => "/?#\\;,",
            // Decoded, these could make a scheme, a host or a query of the first segment.
            Component::Segment if link.shape == Shape::Relative => "/?#\\;:&=@.",
            _ => delimiters_of(component, part),
        };
        let reach = link.authority.and_then(|authority| authority.password_reach);
        Self::Structure(Structure {
            delimiters,
            reserved: "",
            link: span_in(input, link.text),
            password_reach: reach.map_or(0..0, |reach| span_in(input, reach)),
        })
    }

    /// For `value`, which a request has as `raw`.
    pub fn in_request(value: &EncodedValue, raw: &str) -> Self {
        Self::Structure(Structure {
            delimiters: value.component.map_or(";,", |component| delimiters_of(component, raw)),
            reserved: value.reserved,
            link: value.span.clone(),
            password_reach: 0..0,
        })
    }

    /// Whether `character`, spelled at `span` of `input`, stays so after the result `so_far`.
    #[inline]
    pub fn holds(&self, character: char, input: &str, span: &Span, so_far: &str) -> bool {
        let structure = match self {
            Self::Nothing => return false,
            Self::LineBreaks => return matches!(character, '\n' | '\r'),
            Self::Structure(structure) => structure,
        };
        match character {
            '%' => true,
            ' ' if span.start == structure.link.start || span.end == structure.link.end => true,
            '@' if structure.password_reach.contains(&span.start) => true,
            _ if character.is_ascii_hexdigit() => completes_stray(so_far, &input[span.end..]),
            // The selector only picks how the symbol before it is drawn.
            '\u{FE0F}' => !so_far.ends_with(|symbol| is_needed_after(symbol, character)),
            _ if is_invisible(character) => true,
            _ => {
                character.is_ascii()
                    && (structure.delimiters.contains(character)
                        || structure.reserved.contains(character))
            }
        }
    }
}

fn delimiters_of(component: Component, part: &str) -> &'static str {
    match component {
        Component::Fragment => "/?#\\;&+=:,-",
        Component::Name => "&#+;=",
        Component::Value => "&#+;",
        _ if spelled_bytes(part, Plus::Literal).all(|(byte, _)| byte == b'.') => ".",
        _ => "/?#\\;",
    }
}

/// Whether a hex digit between `before` and `after` would turn a stray `%` into an escape.
fn completes_stray(before: &str, after: &str) -> bool {
    match before.as_bytes() {
        [.., b'%'] => after.starts_with(|next: char| next.is_ascii_hexdigit()),
        [.., b'%', digit] => digit.is_ascii_hexdigit(),
        _ => false,
    }
}
