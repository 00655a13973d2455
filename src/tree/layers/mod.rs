//! The formats that a text can be in. Each is one file, and one line of [`ALL`].

mod authorization;
mod base64;
mod base_string;
mod cloudwatch;
mod cookies;
mod curl;
mod data;
mod disposition;
mod escaped;
mod http;
mod intent;
mod json;
mod jwt;
mod lines;
mod link;
mod log;
mod parts;
mod prose;
mod requests;
mod rison;
mod saml;
mod unix_time;

pub use authorization::CREDENTIALS;
pub use base64::BASE64;
pub use cookies::COOKIES;
pub use curl::CURL;
pub use escaped::ESCAPED;
pub use http::MULTIPART;
pub use json::JSON;
pub use jwt::JWT;
pub use lines::LINES;
pub(super) use link::whole_link;
pub use link::{FORM, PLACED_URL, QUERY, URL};
pub use prose::PROSE;
pub use unix_time::{TIME, moment};

use super::layer::Layer;

/// Every layer. The first that opens a text is its own.
pub static ALL: &[&Layer] = &[
    &LINES,
    // Requests.
    &CURL,
    &http::HTTP,
    &log::LOG,
    &http::COOKIE_LIST,
    &base_string::BASE_STRING,
    // What its place in a request, or its name, makes it.
    &PLACED_URL,
    &FORM,
    &MULTIPART,
    &COOKIES,
    &CREDENTIALS,
    &authorization::BASIC,
    &authorization::ATTRIBUTES,
    &disposition::DISPOSITION,
    &intent::INTENT,
    &cloudwatch::DOLLAR_ROUTE,
    &cloudwatch::ROUTE,
    // What its looks make it.
    &rison::RISON,
    &cloudwatch::JSURL,
    &JSON,
    &jwt::JWT,
    &data::DATA,
    &saml::SAML,
    &TIME,
    &BASE64,
    &URL,
    &QUERY,
    &escaped::ESCAPED_URL,
    &PROSE,
    &link::SLIGHT_LINK,
    &ESCAPED,
];
