//! An OAuth 2 authorisation request.

use super::{Candidate, Field, Label, Layer, LayerKind};

pub fn recognise(candidate: &Candidate) -> Option<Layer> {
    let response_type = Field::text(Label::AsksFor, candidate.param("response_type"))?;
    let client = Field::text(Label::Client, candidate.param("client_id"))?;
    let scope = candidate.param("scope").unwrap_or_default();
    let scopes: Vec<_> = scope.split_whitespace().collect();
    let protocol = if scopes.contains(&"openid") { "OpenID Connect" } else { "OAuth 2" };
    let pkce = if candidate.param("code_challenge").is_some() { " + PKCE" } else { "" };
    let fields = &mut [
        Some(client),
        Some(response_type),
        Field::text(Label::Scope, scopes.join(" · ")),
        Field::text(Label::ReturnsTo, candidate.param("redirect_uri")),
    ];
    Some(Layer::of_fields(LayerKind::OAuth, &[protocol, pkce].concat(), fields))
}
