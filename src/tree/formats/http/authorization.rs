//! Credentials: those of an `Authorization` header, and curl's `user:password`. A JWT has its own layer.

use super::headers;
use crate::link::RawParam;
use crate::percent::Plus;
use crate::text::{base64, is_listed, split_off};
use crate::tree::Role;
use crate::tree::builder::{Candidate, Children};
use crate::tree::formats::pairs::pairs;
use crate::tree::kind::Kind;
use crate::tree::spelling::{Base64, Escapes, Percent, Spelling};

const HEADERS: &str = "Authorization Proxy-Authorization WWW-Authenticate Proxy-Authenticate";
/// curl's options that have a password after a colon.
const OPTIONS: &str = "--user --proxy-user --cert --proxy-cert";

/// The `user:password` of an option of curl.
pub(in crate::tree::formats) fn open_credentials(
    candidate: &Candidate,
    children: &mut Children,
) -> Option<()> {
    let is_option =
        candidate.kind == Kind::Request(Role::Option) && is_listed(candidate.name?, OPTIONS);
    let is_credentials = is_option || candidate.kind == Kind::Request(Role::Credentials);
    is_credentials.then(|| add_user(children, candidate.text))
}

pub(in crate::tree::formats) fn open_basic(
    candidate: &Candidate,
    children: &mut Children,
) -> Option<()> {
    let (_, encoded) = split_scheme(candidate).filter(|(scheme, _)| is_listed(scheme, "Basic"))?;
    let Some(text) = base64::text(encoded).filter(|text| !text.contains(char::is_control)) else {
        // What is no Base64 is still a secret.
        children.add(Kind::Password, encoded, Spelling::Verbatim);
        return Some(());
    };
    let spelling = Spelling::Base64(Base64::STANDARD);
    children
        .add_spelled_group(Kind::Content, encoded, spelling, &text, |inner| add_user(inner, &text));
    Some(())
}

/// `OAuth a="1", b="2"`, and in the same way AWS4, Digest and others.
pub(in crate::tree::formats) fn open_attributes(
    candidate: &Candidate,
    children: &mut Children,
) -> Option<()> {
    let (scheme, list) = split_scheme(candidate)?;
    // Azure's Service Bus writes its signature as a query.
    let is_query = scheme.eq_ignore_ascii_case("SharedAccessSignature");
    let attributes = pairs(list, if is_query { b'&' } else { b',' });
    // A token can end in the `=` of Base64.
    let is_attribute = |pair: RawParam| headers::is_token(pair.name) && pair.value.is_some();
    if !list.trim_end_matches('=').contains('=') || !attributes.clone().all(is_attribute) {
        return None;
    }
    let spelling = if is_query || scheme.eq_ignore_ascii_case("OAuth") {
        Spelling::Percent(Percent::like(list, Plus::Literal))
    } else {
        Spelling::Escapes(Escapes::Quoted)
    };
    children.add_each(attributes, |children, pair| children.add_pair(Kind::Member, pair, spelling));
    Some(())
}

fn split_scheme<'a>(candidate: &Candidate<'a>) -> Option<(&'a str, &'a str)> {
    if !is_listed(candidate.name?, HEADERS) {
        return None;
    }
    let (scheme, rest) = candidate.text.split_once(char::is_whitespace)?;
    Some((scheme, rest.trim()))
}

fn add_user(children: &mut Children, text: &str) {
    let (user, password) = split_off(text, b':');
    children.add(Kind::User, user, Spelling::Verbatim);
    if let Some(password) = password {
        children.add(Kind::Password, password, Spelling::Verbatim);
    }
}
