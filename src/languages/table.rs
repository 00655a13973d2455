//! The functions, as data.

use super::Language::{Java, JavaScript, Php, Python};
use super::encoder::Bytes;
use super::{Encoder, Language};
use crate::percent::EncodeSet;

/// Every encoder, grouped by language.
pub static ENCODERS: &[Encoder] = &[
    encoder("js.encodeURIComponent", JavaScript, "encodeURIComponent", keeps("-._~!'()*")),
    encoder("js.encodeURI", JavaScript, "encodeURI", keeps("-._~!'()*#$&+,/:;=?@")),
    encoder("js.URLSearchParams", JavaScript, "URLSearchParams", form("-._*")),
    Encoder {
        bytes: Bytes::Latin1,
        ..encoder("js.escape", JavaScript, "escape", keeps("-._*+/@"))
    },
    encoder("python.quote", Python, "quote", keeps("-._~/")),
    encoder("python.quote_safe_empty", Python, "quote(safe='')", keeps("-._~")),
    encoder("python.quote_plus", Python, "quote_plus", form("-._~")),
    encoder("php.rawurlencode", Php, "rawurlencode", keeps("-._~")),
    encoder("php.urlencode", Php, "urlencode", form("-._")),
    encoder("java.URLEncoder", Java, "URLEncoder.encode", form("-._*")),
];

const fn encoder(
    id: &'static str,
    language: Language,
    name: &'static str,
    set: EncodeSet,
) -> Encoder {
    Encoder { id, language, name, set, bytes: Bytes::Utf8 }
}

const fn keeps(symbols: &str) -> EncodeSet {
    EncodeSet::keeping(symbols)
}

const fn form(symbols: &str) -> EncodeSet {
    keeps(symbols).with_space_as_plus()
}
