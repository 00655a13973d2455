//! SAML messages: XML in Base64, compressed for the redirect binding and not for POST.

use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

use super::{Candidate, Content, Layer, LayerKind};
use crate::text::{base64, is_listed};

pub fn recognise(candidate: &Candidate) -> Option<Layer> {
    let is_named = candidate.name.is_some_and(|name| is_listed(name, "SAMLRequest SAMLResponse"));
    if !is_named && candidate.name.is_some() {
        return None;
    }
    let bytes = base64::bytes(candidate.text)?;
    let is_xml = |text: &String| {
        text.trim_start_matches(['\u{FEFF}', ' ', '\r', '\n']).starts_with('<')
            && text.trim_end().ends_with('>')
    };
    let xml = match String::from_utf8(bytes.clone()).ok().filter(is_xml) {
        Some(xml) => xml,
        None => match inflate(&bytes, candidate) {
            Ok(inflated) => String::from_utf8(inflated).ok().filter(is_xml)?,
            Err(TINFLStatus::HasMoreOutput) if is_named => {
                return Some(Layer::new(LayerKind::Saml, Content::TooLarge));
            }
            Err(_) => return None,
        },
    };
    let is_saml =
        is_named || ["SAML", "AuthnRequest", "LogoutRequest"].iter().any(|word| xml.contains(word));
    is_saml.then(|| Layer::new(LayerKind::Saml, Content::Text(xml)))
}

fn inflate(bytes: &[u8], candidate: &Candidate) -> Result<Vec<u8>, TINFLStatus> {
    let left = candidate.inflation_left.get();
    let result = decompress_to_vec_with_limit(bytes, left);
    candidate.inflation_left.set(
        left.saturating_sub(result.as_ref().map_or_else(|error| error.output.len(), Vec::len)),
    );
    result.map_err(|error| error.status)
}
