//! `Content-Disposition`, whose `filename*` names its own charset (RFC 8187).

use crate::charset::Charset;
use crate::link::Param;
use crate::percent::Plus;
use crate::request::headers;
use crate::tree::kind::Kind;
use crate::tree::layer::{Candidate, Children, Layer};
use crate::tree::spelling::{Escapes, Percent, Spelling};

pub static DISPOSITION: Layer = Layer::new("attributes", Some("attributes"), open);

fn open(candidate: &Candidate, children: &mut Children) -> Option<()> {
    if !candidate.name?.eq_ignore_ascii_case("Content-Disposition") || !candidate.text.contains('=')
    {
        return None;
    }
    let attributes = headers::pairs(candidate.text, b';').filter(|pair| pair.value.is_some());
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
fn extended_value(pair: Param<'_>) -> Option<(&str, Percent)> {
    let (label, rest) = pair.value.filter(|_| pair.name.ends_with('*'))?.split_once('\'')?;
    let (_, value) = rest.split_once('\'')?;
    let charset = Charset::for_label(label)?;
    Some((value, Percent { charset, ..Percent::like(value, Plus::Literal) }))
}
