//! An OAuth 2 authorisation request.

use super::summary::{Label, Summary, SummaryField, SummaryKind, param};
use crate::link::Link;

pub fn recognise(link: &Link) -> Option<Summary> {
    let response_type = SummaryField::text(Label::AsksFor, param(link, "response_type"))?;
    let client = SummaryField::text(Label::Client, param(link, "client_id"))?;
    let scope = param(link, "scope").unwrap_or_default();
    let scopes: Vec<_> = scope.split_whitespace().collect();
    let protocol = if scopes.contains(&"openid") { "OpenID Connect" } else { "OAuth 2" };
    let pkce = if param(link, "code_challenge").is_some() { " + PKCE" } else { "" };
    let fields = &mut [
        Some(client),
        Some(response_type),
        SummaryField::text(Label::Scope, scopes.join(" · ")),
        SummaryField::text(Label::ReturnsTo, param(link, "redirect_uri")),
    ];
    Some(Summary::new(SummaryKind::OAuth, &[protocol, pkce].concat(), fields))
}
