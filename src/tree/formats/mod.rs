//! The formats that a text can be in. Each is one file or folder, with a variant of [`Layer`] and a line
//! of `ALL`.

mod base64;
mod base_string;
mod cloudwatch;
mod commands;
pub mod curl;
mod data;
pub(crate) mod defaults;
mod escaped;
mod fetch;
pub mod http;
mod inflate;
mod intent;
mod json;
mod jwt;
pub mod lines;
mod link;
mod link_parts;
pub(crate) mod log;
pub(crate) mod pairs;
mod powershell;
mod properties;
mod prose;
pub(crate) mod request;
mod rison;
mod saml;
mod script;
mod unix_time;

pub(super) use link::whole_link;
pub(crate) use unix_time::moment;

use super::builder::{Candidate, Children};
use super::layer::Layer;

/// Adds the children of a text in one format. Gives `None` for a text in any other, or a malformed one.
type Open = fn(&Candidate, &mut Children) -> Option<()>;

/// Every way to open a text. The first that succeeds gives the text its layer.
pub(super) const ALL: &[(Layer, Open)] = &[
    (Layer::Lines, lines::open),
    // Requests.
    (Layer::Curl, curl::open),
    (Layer::Fetch, fetch::open),
    (Layer::PowerShell, powershell::open),
    (Layer::Http, http::open),
    (Layer::Log, log::open),
    (Layer::CookieList, http::open_cookie_list),
    (Layer::BaseString, base_string::open),
    // Known by their place in a request, or by their name.
    (Layer::Url, link::open_placed_url),
    (Layer::Form, link::open_form),
    (Layer::Multipart, http::open_multipart),
    (Layer::Forms, http::open_forms),
    (Layer::Cookies, http::cookies::open),
    (Layer::Credentials, http::authorization::open_credentials),
    (Layer::Basic, http::authorization::open_basic),
    (Layer::Attributes, http::authorization::open_attributes),
    (Layer::Attributes, http::disposition::open),
    (Layer::Attributes, http::links::open),
    (Layer::Intent, intent::open),
    (Layer::CloudWatch, cloudwatch::open_dollar_route),
    (Layer::Route, cloudwatch::open_route),
    // Known by their looks.
    (Layer::Rison, rison::open),
    (Layer::Jsurl, cloudwatch::open_jsurl),
    (Layer::Json, json::open),
    (Layer::Jwt, jwt::open),
    (Layer::DataUrl, data::open),
    (Layer::Saml, saml::open),
    (Layer::Time, unix_time::open),
    (Layer::Base64, base64::open),
    (Layer::Properties, properties::open),
    (Layer::Prose, prose::open_prefixed),
    (Layer::Url, link::open_url),
    (Layer::Query, link::open_query),
    (Layer::EscapedUrl, escaped::open_escaped_url),
    (Layer::Prose, prose::open),
    (Layer::LinkShape, link::open_link_shape),
    (Layer::Escaped, escaped::open),
];
