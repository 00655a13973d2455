//! The formats that a text can be in. Each is one file, and one line of [`ALL`].

mod base64;
mod data;
mod escaped;
mod json;
mod jwt;
mod lines;
mod link;
mod parts;
mod prose;
mod saml;
mod unix_time;

pub use escaped::ESCAPED;
pub use json::JSON;
pub use lines::LINES;
pub(super) use link::whole_link;
pub use link::{QUERY, URL};
pub use prose::PROSE;
pub use unix_time::{TIME, moment};

use super::layer::Layer;

/// Every layer. The first that opens a text is its own.
pub static ALL: &[&Layer] = &[
    &LINES,
    &JSON,
    &jwt::JWT,
    &data::DATA,
    &saml::SAML,
    &TIME,
    &base64::BASE64,
    &URL,
    &QUERY,
    &escaped::ESCAPED_URL,
    &PROSE,
    &link::SLIGHT_LINK,
    &ESCAPED,
];
