//! The value of a `Cookie` or `Set-Cookie` header.

use crate::charset::{Choice, Reading};
use crate::percent::Plus;
use crate::tree::Role;
use crate::tree::builder::{Candidate, Children};
use crate::tree::formats::pairs::pairs;
use crate::tree::kind::Kind;
use crate::tree::spelling::{Percent, Spelling};

pub(in crate::tree::formats) fn open(candidate: &Candidate, children: &mut Children) -> Option<()> {
    let (text, name) = (candidate.text, candidate.name?);
    let is_setting = name.eq_ignore_ascii_case("Set-Cookie");
    let is_header =
        candidate.kind == Kind::Request(Role::Header) || candidate.spelling == Spelling::JsonString;
    if !is_header || !(is_setting || name.eq_ignore_ascii_case("Cookie")) || !text.contains('=') {
        return None;
    }
    let (reading, style) =
        (Reading::of_line(text, Choice::Automatic), Percent::like(text, Plus::Literal));
    children.add_each(pairs(text, b';').enumerate(), |children, (index, pair)| {
        if is_setting && index > 0 {
            return children.add_pair(Kind::Member, pair, Spelling::Verbatim);
        }
        let charset = reading.charset_of(pair.text);
        children.add_pair(Kind::Cookie, pair, Spelling::Percent(Percent { charset, ..style }));
    });
    Some(())
}
