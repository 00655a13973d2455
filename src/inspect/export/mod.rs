//! The forms that a link can be copied in.

mod redact;
mod secret_names;

pub use redact::{REDACTED, redacted};

use super::breakdown::{Breakdown, Part, PartKind, Settings, Tag};
use crate::json::Json;
use crate::link::Link;
use crate::text::{span_in, splice, strip_prefix_ignore_case};

/// The decoded parts of `link` as JSON. Passwords stay masked unless `settings` reveal them.
pub fn as_json(link: &Link, settings: Settings) -> String {
    let parts = Breakdown::outline(link, settings);
    let of_kind = |kind| {
        parts.iter().filter(move |part| part.kind == kind && !part.tags.contains(&Tag::Assumed))
    };
    let text = |part: &Part| Json::text(&part.shown);
    let param = |part: &Part| {
        let value = if part.tags.contains(&Tag::NoValue) { Json::Null } else { text(part) };
        Json::Map(vec![
            ("name".into(), Json::text(part.name.as_deref().unwrap_or_default())),
            ("value".into(), value),
        ])
    };
    let mut members = Vec::new();
    let mut add = |key: &str, mut items: Vec<Json>, is_list: bool| match items.len() {
        0 => {}
        1 if !is_list => members.push((key.into(), items.remove(0))),
        _ => members.push((key.into(), Json::List(items))),
    };
    for kind in
        [PartKind::Scheme, PartKind::User, PartKind::Password, PartKind::Host, PartKind::Port]
    {
        add(kind.id(), of_kind(kind).map(text).collect(), false);
    }
    add(
        "segments",
        of_kind(PartKind::Path).flat_map(|path| &path.segments).map(text).collect(),
        true,
    );
    add("params", of_kind(PartKind::Param).map(param).collect(), true);
    add("fragment", of_kind(PartKind::Fragment).map(text).collect(), false);
    add("fragmentParams", of_kind(PartKind::FragmentParam).map(param).collect(), true);
    Json::Map(members).pretty()
}

/// `link` in a form that nothing turns into a live link, and likewise each raw link inside it.
///
/// ```
/// let link = urlens::link::Link::parse("https://a.example/x.y?u=http://b.example/").unwrap();
/// assert_eq!(urlens::inspect::export::defanged(&link), "hxxps://a[.]example/x.y?u=hxxp://b[.]example/");
/// ```
pub fn defanged(link: &Link) -> String {
    let text = link.text;
    let mut edits = Vec::new();
    for link in [*link].into_iter().chain(super::credentials::raw_links(text, Some(*link))) {
        if let Some(scheme) = link.scheme {
            let span = span_in(text, scheme);
            edits.push(match strip_prefix_ignore_case(scheme, "http") {
                Some(_) => (span.start..span.start + 4, "hxxp".to_owned()),
                None => (span.end..span.end + 1, "[:]".to_owned()),
            });
        }
        let names = link
            .authority
            .into_iter()
            .flat_map(|authority| authority.user.into_iter().chain([authority.hosts]));
        edits.extend(names.map(|name| (span_in(text, name), name.replace('.', "[.]"))));
    }
    splice(text, edits)
}
