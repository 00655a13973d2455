use super::error::EditError;
use super::params::appended;
use crate::codec::{Rule, encode};
use crate::link::{Family, Link, Shape};
use crate::percent::sets;
use crate::text::splice;

/// The link to `base` with these decoded names and values. A base with no scheme gets `https`.
///
/// ```
/// let link = urlens::edit::build(" españa.example/a b#top", [("q", "C++ & C#")]).unwrap();
/// assert_eq!(link, "https://xn--espaa-rta.example/a%20b?q=C%2B%2B%20%26%20C%23#top");
/// ```
pub fn build<'a>(
    base: &str,
    params: impl IntoIterator<Item = (&'a str, &'a str)>,
) -> Result<String, EditError> {
    let mut text = encode(base.trim(), Rule::Url.into()).text;
    let link = Link::parse_declared(&text)
        .filter(|link| link.is_evident() && link.family != Family::Data)
        .ok_or(EditError::NoBase)?;
    let lacks_scheme = link.shape == Shape::Schemeless && !text.starts_with('/');
    let spell = |(name, value)| [sets::STRICT.encode(name), sets::STRICT.encode(value)].join("=");
    let params: Vec<_> = params.into_iter().map(spell).collect();
    if !params.is_empty() {
        text = splice(link.text, [appended(&link, link.query, &params.join("&"))]);
    }
    Ok(if lacks_scheme { format!("https://{text}") } else { text })
}
