//! The value of a `Link` header: `<https://…>; rel="next", <https://…>; rel="last"`.

use crate::tree::Role;
use crate::tree::builder::{Candidate, Children};
use crate::tree::formats::pairs::pairs;
use crate::tree::kind::Kind;
use crate::tree::spelling::{Escapes, Spelling};

pub(in crate::tree::formats) fn open(candidate: &Candidate, children: &mut Children) -> Option<()> {
    if candidate.kind != Kind::Request(Role::Header)
        || !candidate.name?.eq_ignore_ascii_case("Link")
    {
        return None;
    }
    let entries = candidate.text.strip_prefix('<')?.split('<').map(|entry| entry.split_once('>'));
    children.add_each(
        entries.collect::<Option<Vec<_>>>()?.into_iter(),
        |children, (link, rest)| {
            children.add(Kind::Link, link, Spelling::Verbatim);
            children.add_each(
                pairs(rest.trim_end().trim_end_matches(','), b';'),
                |children, pair| {
                    children.add_pair(Kind::Member, pair, Spelling::Escapes(Escapes::Quoted))
                },
            );
        },
    );
    Some(())
}
