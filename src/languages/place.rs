//! Which function suits one part of a link, and why another would break it.

use super::encoder::Quirk;
use super::{Decoder, Encoder};
use crate::percent::Plus;

/// The encoder of each language for a value in a query, and for a segment. Java has none for a path.
#[rustfmt::skip]
const FOR_QUERIES: &[&str] = &[
    "js.encodeURIComponent", "python.quote_plus", "php.urlencode", "java.URLEncoder", "go.QueryEscape",
    "csharp.Uri.EscapeDataString", "ruby.URI.encode_www_form_component", "swift.URLComponents",
    "dart.encodeQueryComponent", "rust.form_urlencoded", "shell.curl",
];
#[rustfmt::skip]
const FOR_SEGMENTS: &[&str] = &[
    "js.encodeURIComponent", "python.quote_safe_empty", "php.rawurlencode", "go.PathEscape",
    "csharp.Uri.EscapeDataString", "ruby.ERB.url_encode", "swift.urlPathAllowed",
    "dart.encodeComponent", "rust.urlencoding", "shell.jq",
];
/// Decoders that are never recommended. Without these, each language has at most one decoder for
/// each meaning of `+`.
const SECOND_CHOICES: &[&str] =
    &["js.decodeURI", "js.unescape", "csharp.HttpUtility.UrlDecode", "ruby.CGI.unescape"];

/// Where in a link a text stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// A parameter's value, with what a `+` means in it.
    Value(Plus),
    /// One segment of a path.
    Segment,
}

/// Why an encoder's result would not be read back as its text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hazard {
    /// The encoder leaves these characters raw, though they have a meaning in that place.
    LeavesRaw(Vec<char>),
    /// The encoder writes a space as `+`, which is a plus in that place.
    SpaceAsPlus,
    /// The encoder writes escapes that are not UTF-8.
    NotUtf8,
}

impl Place {
    fn plus(self) -> Plus {
        if let Self::Value(plus) = self { plus } else { Plus::Literal }
    }

    fn special_characters(self) -> &'static str {
        match self {
            Self::Value(Plus::Space) => "&+#",
            Self::Value(Plus::Literal) => "&#",
            Self::Segment => "/?#",
        }
    }
}

impl Encoder {
    /// Whether this encoder is its language's function for `place`. Some texts may still be a
    /// [`Hazard`].
    pub fn is_meant_for(&self, place: Place) -> bool {
        let is_in = |ids: &[&str]| ids.contains(&self.function.id);
        match place {
            Place::Value(Plus::Space) => is_in(FOR_QUERIES),
            Place::Segment => is_in(FOR_SEGMENTS),
            Place::Value(Plus::Literal) => {
                (is_in(FOR_QUERIES) || is_in(FOR_SEGMENTS))
                    && self.set.plus() == Plus::Literal
                    && !self.set.keeps(b'&')
            }
        }
    }

    /// Why this encoder's result for `text` would break a link at `place`.
    ///
    /// ```
    /// use urlens::languages::{ENCODERS, Hazard, Place};
    /// let quote = ENCODERS.iter().find(|encoder| encoder.function.id == "python.quote").unwrap();
    /// assert_eq!(quote.hazard(Place::Segment, "AC/DC"), Some(Hazard::LeavesRaw(vec!['/'])));
    /// ```
    pub fn hazard(&self, place: Place, text: &str) -> Option<Hazard> {
        let is_left_raw = |&special: &char| self.set.keeps(special as u8) && text.contains(special);
        let raw: Vec<_> = place.special_characters().chars().filter(is_left_raw).collect();
        if !raw.is_empty() {
            return Some(Hazard::LeavesRaw(raw));
        }
        if self.set.plus() == Plus::Space && place.plus() == Plus::Literal && text.contains(' ') {
            return Some(Hazard::SpaceAsPlus);
        }
        (self.quirk == Some(Quirk::Latin1) && !text.is_ascii()).then_some(Hazard::NotUtf8)
    }
}

impl Decoder {
    /// Whether this decoder is its language's function for `place`.
    pub fn is_meant_for(&self, place: Place) -> bool {
        self.plus == place.plus() && !SECOND_CHOICES.contains(&self.function.id)
    }
}
