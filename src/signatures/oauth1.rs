//! OAuth 1.0 (RFC 5849, section 3.4), whose parameters may be in the header, the query or a form.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::attempt::{Attempt, Mistake, SignerEncoder};
use super::canonical::{Canonical, CanonicalPart};
use super::inputs::{Asker, Keys, SignedInput};
use super::mac::HashFunction;
use super::message::{Message, host_header, raw_params};
use super::scheme::{FoundSignature, Obstacle, Protocol, SigningScheme, UncheckedBody};
use crate::percent::{Plus, decode_bytes, sets};
use crate::tree::formats::pairs::pairs;

const SIGNATURE: &str = "oauth_signature";

struct OAuth1 {
    hash: HashFunction,
    method: String,
    scheme: String,
    host: String,
    path: String,
    /// The raw parameters. The form's come last, from `form_start` on.
    params: Vec<(String, String)>,
    form_start: usize,
}

pub fn read(message: &Message, asker: &mut Asker) -> Option<FoundSignature> {
    let in_header =
        message.authorization("OAuth").into_iter().flat_map(|(_, list)| pairs(list, b','));
    // In the header, a `+` is a plus.
    let mut params: Vec<_> = in_header
        .filter(|pair| !pair.name.eq_ignore_ascii_case("realm"))
        .map(|pair| (pair.name.to_owned(), pair.value.unwrap_or_default().replace('+', "%2B")))
        .chain(raw_params(&message.query))
        .collect();
    let form: Vec<_> = message.form.iter().flat_map(|form| raw_params(form)).collect();
    let form_length = form.iter().filter(|(name, _)| name != SIGNATURE).count();
    params.extend(form);
    let raw = |wanted| params.iter().find(|(name, _)| name == wanted).map(|(_, value)| &**value);
    let find = |wanted| {
        Some(String::from_utf8_lossy(&decode_bytes(raw(wanted)?, Plus::Literal)).into_owned())
    };
    let (algorithm, signature) = (find("oauth_signature_method"), find(SIGNATURE));
    algorithm.as_ref().or(signature.as_ref())?;
    let in_signature = match raw(SIGNATURE) {
        Some(sent) if sent.contains("%25") => Some(Mistake::SignatureEncodedTwice),
        Some(sent) if sent.contains('+') => Some(Mistake::PlusSentRaw),
        _ => None,
    };
    let in_length = message.body.has_wrong_length.then_some(Mistake::BodyLength);
    let unchecked_body = raw("oauth_body_hash").map(|_| UncheckedBody::Checksum);
    let is_repeated = params.iter().filter(|(name, _)| name == SIGNATURE).count() > 1;
    let has_token = raw("oauth_token").is_some_and(|token| !token.is_empty());
    let hash = match algorithm.as_deref() {
        Some("HMAC-SHA1") => Ok(HashFunction::Sha1),
        Some("HMAC-SHA256") => Ok(HashFunction::Sha256),
        Some("HMAC-SHA512") => Ok(HashFunction::Sha512),
        Some(other) => Err(Obstacle::Algorithm(other.to_owned())),
        None => Err(Obstacle::Lacks("oauth_signature_method")),
    };
    let obstacle = match &hash {
        Err(obstacle) => Some(obstacle.clone()),
        Ok(_) if signature.is_none() => Some(Obstacle::Lacks(SIGNATURE)),
        Ok(_) if is_repeated => Some(Obstacle::Repeated(SIGNATURE)),
        Ok(_) => (message.is_incomplete || message.lacks_form).then_some(Obstacle::Incomplete),
    };
    params.retain(|(name, _)| name != SIGNATURE);
    let is_on_port_80 = message.header("host").is_some_and(|host| host.ends_with(":80"));
    let schemes = if is_on_port_80 { ["http", "https"] } else { ["https", "http"] };
    let scheme = OAuth1 {
        hash: hash.unwrap_or(HashFunction::Sha1),
        method: asker.method(message.method.as_deref()),
        scheme: message
            .scheme
            .clone()
            .unwrap_or_else(|| asker.ask_among(SignedInput::Scheme, &schemes).to_lowercase()),
        host: message
            .header("host")
            .map_or_else(|| asker.ask(SignedInput::Header("host".into()), None), str::to_owned),
        path: message.path.clone(),
        form_start: params.len() - form_length,
        params,
    };
    Some(FoundSignature {
        protocol: Protocol::OAuth1,
        algorithm: algorithm.unwrap_or_default(),
        signature: String::from_utf8_lossy(&decode_bytes(
            &signature.unwrap_or_default(),
            Plus::Literal,
        ))
        .into_owned(),
        obstacle,
        sending_mistakes: in_signature.into_iter().chain(in_length).collect(),
        unchecked_body,
        assumes_no_body: false,
        has_token,
        scheme: Box::new(scheme),
    })
}

impl SigningScheme for OAuth1 {
    fn canonical(&self, attempt: &Attempt) -> Canonical {
        let outer = |text: &str| attempt.encode(text.as_bytes(), SignerEncoder::Outer);
        let other =
            ["http", "https"].into_iter().find(|&scheme| attempt.has(Mistake::Scheme(scheme)));
        let sent_with = attempt.guessed(SignedInput::Scheme).unwrap_or(&self.scheme);
        let scheme = other.unwrap_or(sent_with);
        let path = if attempt.has(Mistake::PathNotEncoded) {
            decode_bytes(&self.path, Plus::Literal)
        } else {
            self.path.clone().into()
        };
        let params = if attempt.has(Mistake::FormLeftOut) {
            &self.params[..self.form_start]
        } else {
            &self.params
        };
        let mut base = Canonical::default();
        base.push(CanonicalPart::Method, &[attempt.method(&self.method), "&"]);
        base.push(
            CanonicalPart::Origin,
            &[&outer(&[scheme, "://", &host_header(&self.host, Some(sent_with))].concat())],
        );
        base.push(CanonicalPart::Path, &[&attempt.encode(&path, SignerEncoder::Outer), "&"]);
        base.push_params(&attempt.params(params), &outer);
        base
    }

    fn sign(&self, base: &str, keys: &Keys, _: &Attempt) -> String {
        let key =
            [&keys.secret, &keys.token_secret].map(|secret| sets::STRICT.encode(secret)).join("&");
        STANDARD.encode(self.hash.hmac(key.as_bytes(), base))
    }

    fn protocol_mistakes(&self) -> &'static [Mistake] {
        &[
            Mistake::Scheme("http"),
            Mistake::Scheme("https"),
            Mistake::FormLeftOut,
            Mistake::PathNotEncoded,
        ]
    }

    fn other_params(&self) -> Vec<String> {
        self.params
            .iter()
            .map(|(name, _)| name.clone())
            .filter(|name| !name.starts_with("oauth_"))
            .collect()
    }
}
