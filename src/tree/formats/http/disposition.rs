//! `Content-Disposition`, whose `filename*` names its own charset (RFC 8187).

use crate::charset::Charset;
use crate::link::RawParam;
use crate::percent::Plus;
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
    children.add_each(attributes, |children, pair| match extended_value(pair) {
        Some((value, percent)) => {
            children.add(Kind::Name, pair.name, Spelling::Verbatim);
            children.add(Kind::Member, value, Spelling::Percent(percent));
        }
        None => children.add_pair(Kind::Member, pair, Spelling::Escapes(Escapes::Quoted)),
    });
    Some(())
}

/// The text of `name*=charset'language'text`, and how it is spelled.
fn extended_value(pair: RawParam<'_>) -> Option<(&str, Percent)> {
    let (label, rest) = pair.value.filter(|_| pair.name.ends_with('*'))?.split_once('\'')?;
    let (_, value) = rest.split_once('\'')?;
    let charset = Charset::for_label(label)?;
    Some((value, Percent { charset, ..Percent::like(value, Plus::Literal) }))
}
