//! SAML messages: XML in Base64, compressed for the redirect binding and not for POST.

use miniz_oxide::inflate::TINFLStatus;

use super::inflate::inflate;
use crate::text::{base64, is_listed};
use crate::tree::budget::Bound;
use crate::tree::builder::{Candidate, Children};
use crate::tree::kind::Kind;
use crate::tree::spelling::{Base64, Spelling};

pub(super) fn open(candidate: &Candidate, children: &mut Children) -> Option<()> {
    let is_named = candidate.name.is_some_and(|name| is_listed(name, "SAMLRequest SAMLResponse"));
    if !is_named && !candidate.is_outer {
        return None;
    }
    let raw = candidate.text;
    let bytes = base64::bytes(raw)?;
    let (xml, spelling) = match as_xml(bytes.clone()) {
        Some(xml) => (xml, Spelling::Base64(Base64::like(raw))),
        None => match inflate(&bytes, candidate.inflation_left) {
            Ok(inflated) => (as_xml(inflated)?, Spelling::Sealed),
            Err(TINFLStatus::HasMoreOutput) if is_named => {
                children.add(Kind::Unread, raw, Spelling::Verbatim).stopped =
                    Some(Bound::Inflation);
                return Some(());
            }
            Err(_) => return None,
        },
    };
    if !is_named && !["SAML", "AuthnRequest", "LogoutRequest"].iter().any(|word| xml.contains(word))
    {
        return None;
    }
    children.add(Kind::Content, raw, spelling).text = Some(xml);
    Some(())
}

fn as_xml(bytes: Vec<u8>) -> Option<String> {
    let text = String::from_utf8(bytes).ok()?;
    let is_xml = text.trim_start_matches(['\u{FEFF}', ' ', '\r', '\n']).starts_with('<')
        && text.trim_end().ends_with('>');
    is_xml.then_some(text)
}
