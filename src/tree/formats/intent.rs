//! The fragment of an Android `intent:` link: `Intent;scheme=demo;S.extra=a%20b;end`.

use crate::link::{RawParam, is_intent};
use crate::percent::Plus;
use crate::text::split_off;
use crate::tree::builder::{Candidate, Children};
use crate::tree::kind::Kind;
use crate::tree::spelling::{Percent, Spelling};

pub(super) fn open(candidate: &Candidate, children: &mut Children) -> Option<()> {
    let text = candidate.text;
    if candidate.kind != Kind::Fragment || !is_intent(text) {
        return None;
    }
    let spelling = Spelling::Percent(Percent::like(text, Plus::Literal));
    let entries = text.split(';').skip(1).filter(|entry| !matches!(*entry, "" | "end"));
    children.add_each(entries, |children, text| {
        let (name, value) = split_off(text, b'=');
        children.add_pair(Kind::Member, RawParam { text, name, value }, spelling);
    });
    Some(())
}
