//! A JSON Web Token's signature (RFC 7515).

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::attempt::{Attempt, Mistake};
use super::canonical::{Canonical, CanonicalPart};
use super::inputs::Keys;
use super::mac::HashFunction;
use super::scheme::{FoundSignature, Obstacle, Protocol, SigningScheme};
use crate::json;
use crate::text::base64 as lenient;

struct Jwt {
    hash: HashFunction,
    signed: Canonical,
}

/// Reads the signature of the token in `text`, which may start with `Bearer`.
pub fn read(text: &str) -> Option<FoundSignature> {
    let [header, payload, signature] = text.rsplit(' ').next()?.split('.').collect::<Vec<_>>()[..]
    else {
        return None;
    };
    let json::JsonNode::String(algorithm) =
        json::JsonNode::parse(&lenient::text(header)?).ok()?.get("alg")?
    else {
        return None;
    };
    let hash = match &*algorithm {
        "HS256" => Some(HashFunction::Sha256),
        "HS384" => Some(HashFunction::Sha384),
        "HS512" => Some(HashFunction::Sha512),
        _ => None,
    };
    let obstacle = match hash {
        None => Some(Obstacle::Algorithm(algorithm.clone())),
        Some(_) => signature.is_empty().then_some(Obstacle::Lacks("signature")),
    };
    let mut signed = Canonical::default();
    signed.push(CanonicalPart::Token, &[header, ".", payload]);
    Some(FoundSignature {
        protocol: Protocol::Jwt,
        algorithm,
        signature: signature.trim_end_matches('=').to_owned(),
        obstacle,
        sending_mistakes: Vec::new(),
        unchecked_body: None,
        assumes_no_body: false,
        has_token: false,
        scheme: Box::new(Jwt { hash: hash.unwrap_or(HashFunction::Sha256), signed }),
    })
}

impl SigningScheme for Jwt {
    fn canonical(&self, _: &Attempt) -> Canonical {
        self.signed.clone()
    }

    fn sign(&self, signed: &str, keys: &Keys, attempt: &Attempt) -> String {
        let decoded = lenient::bytes(&keys.secret).filter(|_| attempt.has(Mistake::SecretIsBase64));
        URL_SAFE_NO_PAD
            .encode(self.hash.hmac(decoded.as_deref().unwrap_or(keys.secret.as_bytes()), signed))
    }

    fn protocol_mistakes(&self) -> &'static [Mistake] {
        &[Mistake::SecretIsBase64]
    }
}
