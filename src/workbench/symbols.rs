//! What each rule does with one symbol, worked out by running the real encoders.

use crate::codec::{Options, Rule, encode};

/// Space, the ASCII punctuation marks, the line break, and `ñ` for all that is not ASCII.
pub const SYMBOLS: &str = " !\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~\nñ";

/// A symbol's class in [RFC 3986](https://www.rfc-editor.org/rfc/rfc3986#section-2).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SymbolClass {
    /// A symbol that never needs an escape.
    Unreserved,
    /// A symbol that separates the components of a URL.
    GeneralDelimiter,
    /// A symbol that may separate things inside a component.
    SubDelimiter,
    /// The `%` that starts an escape.
    Escape,
    /// A symbol that may not appear in a URL.
    Excluded,
}

impl SymbolClass {
    /// The class of `symbol`.
    pub fn of(symbol: char) -> Self {
        match symbol {
            _ if symbol.is_ascii_alphanumeric() || "-._~".contains(symbol) => Self::Unreserved,
            _ if ":/?#[]@".contains(symbol) => Self::GeneralDelimiter,
            _ if "!$&'()*+,;=".contains(symbol) => Self::SubDelimiter,
            '%' => Self::Escape,
            _ => Self::Excluded,
        }
    }
}

/// Where in an https link a symbol stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SymbolPlace {
    /// In the path.
    Path,
    /// In the query.
    Query,
    /// In the fragment.
    Fragment,
}

/// What `options` write for `symbol`. Only Whole URL minds the `place`.
///
/// ```
/// use urlens::codec::Rule;
/// use urlens::workbench::symbols::{SymbolPlace, spelling};
/// assert_eq!(spelling('{', Rule::Url.into(), SymbolPlace::Path), "%7B");
/// assert_eq!(spelling('{', Rule::Url.into(), SymbolPlace::Query), "{");
/// ```
pub fn spelling(symbol: char, options: Options, place: SymbolPlace) -> String {
    let before = match place {
        _ if options.rule != Rule::Url => "a",
        SymbolPlace::Path => "https://example.com/a",
        SymbolPlace::Query => "https://example.com/?a",
        SymbolPlace::Fragment => "https://example.com/#a",
    };
    let encoded = encode(&format!("{before}{symbol}z"), options).text;
    encoded[before.len()..encoded.len() - 1].to_owned()
}

/// Whether `options` change `symbol`, in the query if they are for a whole URL.
pub fn is_changed(symbol: char, options: Options) -> bool {
    !spelling(symbol, options, SymbolPlace::Query).chars().eq([symbol])
}
