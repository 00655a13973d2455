//! What a value or a link can turn out to be. Each format is one file with one [`Recogniser`].

mod azure;
mod base64;
mod cloudfront;
mod data;
mod fact;
mod json;
mod jwt;
mod layer;
mod link;
mod mailto;
mod moment;
mod oauth;
mod saml;
mod sigv4;
mod text_fragment;
mod unix_time;

use std::cell::Cell;

pub use fact::{Fact, Right, Scope};
pub use layer::{Content, Field, Label, Layer, LayerKind, Name};
pub use moment::{Moment, Role};

use crate::charset::decode_detecting;
use crate::link::Link;

/// The most bytes that the compressed values of one link may inflate to, together.
pub const MAX_INFLATED: usize = 1_000_000;

/// Gives the layer that a candidate is, or `None` if it is anything else or malformed.
pub type Recogniser = fn(&Candidate) -> Option<Layer>;

/// What a value can be. The first match wins.
const VALUES: &[Recogniser] = &[
    json::recognise,
    jwt::recognise,
    link::recognise,
    saml::recognise,
    unix_time::recognise,
    base64::recognise,
];

/// What a link can be besides a link. All matches count.
const LINKS: &[Recogniser] = &[
    sigv4::recognise,
    cloudfront::recognise,
    azure::recognise,
    oauth::recognise,
    data::recognise,
    mailto::recognise,
    text_fragment::recognise,
];

/// Something to be recognised.
pub struct Candidate<'a> {
    /// The name of its parameter or key. `None` if it was pasted alone.
    pub name: Option<&'a str>,
    /// Its text, already decoded out of what holds it.
    pub text: &'a str,
    /// The text as a link, if it has that shape.
    pub link: Option<Link<'a>>,
    /// How many more bytes may be inflated.
    pub inflation_left: &'a Cell<usize>,
}

impl Candidate<'_> {
    /// The decoded value of the link's parameter `name`. Letter case counts, since an application's
    /// own `expires` is not a signature's `Expires`. Of two values, neither can be vouched for.
    fn param(&self, name: &str) -> Option<String> {
        let link = self.link?;
        let mut values = link.params().filter(|param| param.name == name).map(|param| param.value);
        let value = values.next()??;
        if values.any(|other| other != Some(value)) {
            return None;
        }
        Some(decode_detecting(value, link.plus_in_params()))
    }
}

/// What the value `text`, found under `name`, is.
///
/// ```
/// use std::cell::Cell;
/// use urlens::inspect::formats::{LayerKind, MAX_INFLATED, of_value};
///
/// let kind = |text| of_value(Some("state"), text, &Cell::new(MAX_INFLATED)).map(|layer| layer.kind);
/// assert_eq!(kind("eyJ0YWIiOjJ9"), Some(LayerKind::Base64));
/// assert_eq!(kind("settings"), None);
/// ```
pub fn of_value(name: Option<&str>, text: &str, inflation_left: &Cell<usize>) -> Option<Layer> {
    let candidate = Candidate { name, text, link: Link::parse(text), inflation_left };
    VALUES.iter().find_map(|recognise| recognise(&candidate))
}

/// All that `link` is as a whole: signed, an OAuth request, and so on.
pub fn of_link(link: &Link) -> Vec<Layer> {
    let candidate =
        Candidate { name: None, text: link.text, link: Some(*link), inflation_left: &Cell::new(0) };
    LINKS.iter().filter_map(|recognise| recognise(&candidate)).collect()
}
