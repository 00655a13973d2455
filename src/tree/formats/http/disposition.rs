//! `Content-Disposition`, whose `filename*` names its own charset (RFC 8187).

use crate::charset::Charset;
use crate::link::RawParam;
use crate::percent::{Plus, sets};
use crate::text::base64;
use crate::tree::builder::{Candidate, Children};
use crate::tree::formats::pairs::pairs;
use crate::tree::kind::Kind;
use crate::tree::spelling::{Escapes, Percent, Spelling};

pub(in crate::tree::formats) fn open(candidate: &Candidate, children: &mut Children) -> Option<()> {
    if !candidate.name?.eq_ignore_ascii_case("Content-Disposition") || !candidate.text.contains('=')
    {
        return None;
    }
    let attributes = pairs(candidate.text, b';').filter(|pair| pair.value.is_some());
    children.add_each(attributes, |children, pair| {
        let value = pair.value.unwrap_or_default();
        children.add(Kind::Name, pair.name, Spelling::Verbatim);
        if let Some((value, percent)) = extended_value(pair) {
            children.add(Kind::Member, value, Spelling::Percent(percent));
        } else if let Some(text) = encoded_words(value) {
            children.add(Kind::Member, value, Spelling::Sealed).text = Some(text);
        } else {
            children.add(Kind::Member, value, Spelling::Escapes(Escapes::Quoted));
        }
    });
    Some(())
}

/// The text of `=?UTF-8?B?…?=` and `=?UTF-8?Q?…?=`, in which mail writes a file name (RFC 2047).
fn encoded_words(value: &str) -> Option<String> {
    let decode = |word: &str| {
        let (label, rest) = word.strip_prefix("=?")?.strip_suffix("?=")?.split_once('?')?;
        let escaped = match rest.split_once('?')? {
            ("B" | "b", digits) => sets::STRICT.encode(base64::bytes(digits)?),
            ("Q" | "q", text) => text.replace('%', "%25").replace('=', "%").replace('_', " "),
            _ => return None,
        };
        Some(Charset::for_label(label)?.percent_decode(&escaped, Plus::Literal))
    };
    value.starts_with("=?").then(|| value.split_whitespace().map(decode).collect())?
}

/// The text of `name*=charset'language'text`, and how it is spelled.
fn extended_value(pair: RawParam<'_>) -> Option<(&str, Percent)> {
    let (label, rest) = pair.value.filter(|_| pair.name.ends_with('*'))?.split_once('\'')?;
    let (_, value) = rest.split_once('\'')?;
    let charset = Charset::for_label(label)?;
    Some((value, Percent { charset, ..Percent::like(value, Plus::Literal) }))
}
