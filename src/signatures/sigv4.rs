//! AWS Signature Version 4, in an `Authorization` header or a presigned link.

use super::attempt::{Attempt, Mistake, SignerEncoder};
use super::canonical::{Canonical, CanonicalPart};
use super::inputs::{Asker, Keys, SignedInput};
use super::mac::{HashFunction, hex, sha256_hex};
use super::message::{Message, raw_params};
use super::payload::{self, Payload};
use super::refusals::{self, PAYLOAD_HEADER, Signing};
use super::scheme::{FoundSignature, Obstacle, Protocol, SigningScheme};
use super::session_token;
use crate::percent::{Plus, decode_bytes};
use crate::text::is_listed;
use crate::tree::formats::pairs::pairs;

const ALGORITHM: &str = "AWS4-HMAC-SHA256";
/// The prefixes of a presigned link's parameters. Google's variant is recognised but not checked.
pub const PREFIXES: [&str; 3] = ["X-Amz-", "X-Goog-", "x-goog-"];
/// The object stores, which sign a path as the key of an object.
const STORES: &str = "s3 s3express s3-object-lambda s3-outposts storage";
/// The most signed headers that are read. No server takes more.
const MAX_HEADERS: usize = 100;

struct SigV4 {
    algorithm: String,
    method: String,
    path: String,
    params: Vec<(String, String)>,
    headers: Vec<(String, String)>,
    payload_hash: String,
    time: String,
    scope: String,
    is_store: bool,
    /// Whether the session token is added to the link after signing.
    adds_token_after: bool,
}

/// What the signer says of its signature.
struct Claim {
    algorithm: Option<String>,
    credential: Option<String>,
    signed_headers: Option<String>,
    signature: Option<String>,
    /// The prefix of the parameters, if the signature is in a link.
    prefix: Option<&'static str>,
}

impl Claim {
    fn of(message: &Message) -> Option<Self> {
        if let Some((algorithm, list)) = message.authorization("AWS4-") {
            let find =
                |name| Some(pairs(list, b',').find(|pair| pair.name == name)?.value?.to_owned());
            let (credential, signed_headers, signature) =
                (find("Credential"), find("SignedHeaders"), find("Signature"));
            return Some(Self {
                algorithm: Some(algorithm.into()),
                credential,
                signed_headers,
                signature,
                prefix: None,
            });
        }
        PREFIXES.into_iter().find_map(|prefix| {
            let find = |name| param(message, prefix, name);
            let (algorithm, signature) = (find("Algorithm"), find("Signature"));
            algorithm.as_ref().or(signature.as_ref())?;
            let (credential, signed_headers) = (find("Credential"), find("SignedHeaders"));
            Some(Self { algorithm, credential, signed_headers, signature, prefix: Some(prefix) })
        })
    }

    /// Whether the parameter called `name` holds the signature.
    fn is_signature(&self, name: &str) -> bool {
        self.prefix.is_some_and(|prefix| name.eq_ignore_ascii_case(&[prefix, "Signature"].concat()))
    }

    fn obstacle(
        &self,
        message: &Message,
        scope: &str,
        has_headers: bool,
        has_time: bool,
    ) -> Option<Obstacle> {
        if let Some(other) = self.algorithm.as_ref().filter(|&name| name != ALGORITHM) {
            return Some(Obstacle::Algorithm(other.clone()));
        }
        let is_scope = scope.split('/').count() == 4 && scope.ends_with("/aws4_request");
        let in_link = raw_params(&message.query).filter(|(name, _)| self.is_signature(name));
        let in_headers = message.headers.iter().filter(|(name, _)| name == "authorization");
        let rules = [
            (self.algorithm.is_none(), Obstacle::Lacks("Algorithm")),
            (!is_scope, Obstacle::Lacks("Credential")),
            (!has_headers, Obstacle::Lacks("SignedHeaders")),
            (!has_time, Obstacle::Lacks("X-Amz-Date")),
            (self.signature.is_none(), Obstacle::Lacks("Signature")),
            (in_link.count() > 1, Obstacle::Repeated("X-Amz-Signature")),
            (in_headers.count() > 1, Obstacle::Repeated("Authorization")),
            (message.is_incomplete, Obstacle::Incomplete),
        ];
        rules.into_iter().find_map(|(applies, obstacle)| applies.then_some(obstacle))
    }
}

fn param(message: &Message, prefix: &str, name: &str) -> Option<String> {
    let name = [prefix, name].concat();
    // `gsutil` writes the names in lower case.
    message.param(&if prefix == "x-goog-" { name.to_ascii_lowercase() } else { name })
}

pub fn read(message: &Message, asker: &mut Asker) -> Option<FoundSignature> {
    let claim = Claim::of(message)?;
    let method = asker.method(message.method.as_deref());
    let mut names: Vec<String> = Vec::new();
    for name in claim.signed_headers.as_deref().unwrap_or_default().split(';').take(MAX_HEADERS) {
        let name = name.trim().to_ascii_lowercase();
        if !name.is_empty() && !names.contains(&name) {
            names.push(name);
        }
    }
    let headers: Vec<_> = names.into_iter().map(|name| header(message, name, asker)).collect();
    let scope = claim
        .credential
        .as_deref()
        .and_then(|credential| credential.split_once('/'))
        .map_or("", |(_, scope)| scope);
    let service = scope.rsplit('/').nth(1).unwrap_or_default();
    let is_store = is_listed(service, STORES);
    let signed = |name| {
        headers
            .iter()
            .find(|(header, _)| header == name)
            .map(|(_, value)| &**value)
            .or(message.header(name))
    };
    let time = match claim.prefix {
        Some(prefix) => param(message, prefix, "Date"),
        None => signed("x-amz-date").map(str::to_owned).or_else(|| basic_time(signed("date")?)),
    };
    let is_presigned = claim.prefix.is_some();
    let declared = signed(PAYLOAD_HEADER)
        .map(str::to_owned)
        .or_else(|| message.param("X-Amz-Content-Sha256"))
        .or_else(|| (is_store && is_presigned).then(|| payload::UNSIGNED.into()));
    let payload = match declared {
        Some(hash) => Payload::declared(hash, message, &headers),
        None => Payload::computed(message, asker),
    };
    let obstacle = claim.obstacle(message, scope, !headers.is_empty(), time.is_some());
    let time = time.unwrap_or_default();
    let signing = Signing { headers: &headers, time: &time, scope, is_store, is_presigned };
    let sending_mistakes =
        payload.mistake.into_iter().chain(refusals::of(message, &signing)).collect();
    let algorithm = claim.algorithm.clone().unwrap_or_default();
    let scheme = SigV4 {
        algorithm: algorithm.clone(),
        method,
        path: message.path.clone(),
        params: raw_params(&message.query).filter(|(name, _)| !claim.is_signature(name)).collect(),
        payload_hash: payload.hash,
        time,
        scope: scope.to_owned(),
        is_store,
        adds_token_after: session_token::is_added_after_signing(message, service),
        headers,
    };
    Some(FoundSignature {
        protocol: Protocol::SigV4,
        algorithm,
        signature: claim.signature.unwrap_or_default(),
        obstacle,
        sending_mistakes,
        unchecked_body: payload.unchecked,
        assumes_no_body: payload.assumes_no_body,
        has_token: false,
        scheme: Box::new(scheme),
    })
}

/// A signed header's name, and its values as they are signed.
fn header(message: &Message, name: String, asker: &mut Asker) -> (String, String) {
    let sent = message.headers.iter().filter(|(header, _)| *header == name);
    let mut values: Vec<_> = sent.map(|(_, value)| value.clone()).collect();
    if message.unknown_headers.contains(&name) {
        values = vec![asker.ask(SignedInput::Header(name.clone()), None)];
    } else if values.is_empty() {
        let added_by_client = match (&*name, message.body.exact()) {
            ("content-length", Some(body)) => Some(body.len().to_string()),
            _ => message.default_header(&name).map(str::to_owned),
        };
        values.push(asker.ask(SignedInput::Header(name.clone()), added_by_client));
    }
    let single_spaced =
        |value: &String| value.split_ascii_whitespace().collect::<Vec<_>>().join(" ");
    (name, values.iter().map(single_spaced).collect::<Vec<_>>().join(","))
}

/// `Thu, 01 Jan 2026 23:30:00 GMT` as `20260101T233000Z`.
fn basic_time(date: &str) -> Option<String> {
    let [_, day, month, year, time, _] = date.split(' ').collect::<Vec<_>>()[..] else {
        return date.ends_with('Z').then(|| date.to_owned());
    };
    let month = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec"
        .split(' ')
        .position(|name| name == month)?
        + 1;
    Some(format!("{year}{month:02}{day}T{}Z", time.replace(':', "")))
}

impl SigV4 {
    fn path(&self, attempt: &Attempt) -> String {
        let is_normalised = attempt.has(Mistake::PathNormalised)
            || !(self.is_store || attempt.has(Mistake::PathNotNormalised));
        let is_twice = attempt.has(Mistake::PathEncodedTwice)
            || !(self.is_store || attempt.has(Mistake::PathEncodedOnce));
        // Unlike other servers, S3 reads a `+` in a path as a space.
        let plus = if self.is_store { Plus::Space } else { Plus::Literal };
        let spell = |segment: &str| {
            if attempt.has(Mistake::PathNotEncoded) {
                String::from_utf8_lossy(&decode_bytes(segment, Plus::Literal)).into_owned()
            } else if is_twice {
                attempt.encode(
                    attempt.misspelled(segment.into(), SignerEncoder::Outer).as_bytes(),
                    SignerEncoder::Outer,
                )
            } else {
                attempt.respell(segment, plus, SignerEncoder::Outer)
            }
        };
        let path = if is_normalised { &normalised(&self.path) } else { &self.path };
        path.split('/').map(spell).collect::<Vec<_>>().join("/")
    }
}

/// `path` without `.`, `..` and empty segments.
fn normalised(path: &str) -> String {
    let mut segments = Vec::new();
    for segment in path.split('/') {
        match segment {
            "" | "." => {}
            ".." => _ = segments.pop(),
            _ => segments.push(segment),
        }
    }
    let end = if path.ends_with('/') && !segments.is_empty() { "/" } else { "" };
    ["/", &segments.join("/"), end].concat()
}

impl SigningScheme for SigV4 {
    fn canonical(&self, attempt: &Attempt) -> Canonical {
        let mut canonical = Canonical::default();
        canonical.push(CanonicalPart::Method, &[attempt.method(&self.method), "\n"]);
        canonical.push(CanonicalPart::Path, &[&self.path(attempt), "\n"]);
        let params = session_token::params_as_signed(&self.params, self.adds_token_after, attempt);
        canonical.push_params(&attempt.params(&params), &str::to_owned);
        canonical.text.push('\n');
        for (name, value) in &self.headers {
            let value = session_token::header_as_signed(name, value, attempt);
            canonical.push(CanonicalPart::Header(name.clone()), &[name, ":", &value, "\n"]);
        }
        let names: Vec<_> = self.headers.iter().map(|(name, _)| &**name).collect();
        canonical.push(CanonicalPart::SignedHeaders, &["\n", &names.join(";"), "\n"]);
        canonical.push(
            CanonicalPart::PayloadHash,
            &[attempt.guessed(SignedInput::PayloadHash).unwrap_or(&self.payload_hash)],
        );
        canonical
    }

    fn string_to_sign(&self, canonical: &str) -> Option<Canonical> {
        let mut text = Canonical::default();
        text.push(CanonicalPart::Algorithm, &[&self.algorithm, "\n"]);
        text.push(CanonicalPart::Time, &[&self.time, "\n"]);
        text.push(CanonicalPart::Scope, &[&self.scope, "\n"]);
        text.push(CanonicalPart::RequestHash, &[&sha256_hex(canonical)]);
        Some(text)
    }

    fn sign(&self, canonical: &str, keys: &Keys, _: &Attempt) -> String {
        let first = ["AWS4", &keys.secret].concat().into_bytes();
        let key =
            self.scope.split('/').fold(first, |key, step| HashFunction::Sha256.hmac(&key, step));
        hex(&HashFunction::Sha256
            .hmac(&key, &self.string_to_sign(canonical).unwrap_or_default().text))
    }

    fn length(&self) -> usize {
        let params: usize = self.params.iter().map(|(name, value)| name.len() + value.len()).sum();
        self.path.len() + params + self.scope.len() + self.time.len()
    }

    fn protocol_mistakes(&self) -> &'static [Mistake] {
        use Mistake::*;
        if self.is_store {
            &[PathEncodedTwice, PathNormalised, PathNotEncoded, TokenEncodedTwice]
        } else if self.adds_token_after {
            &[TokenSigned]
        } else {
            &[PathEncodedOnce, PathNotNormalised, PathNotEncoded, TokenEncodedTwice]
        }
    }

    fn other_params(&self) -> Vec<String> {
        let is_protocol_param = |name: &str| {
            name.strip_prefix("X-Amz-").is_some_and(|rest| {
                is_listed(rest, "Algorithm Credential Date Expires SignedHeaders")
            })
        };
        self.params
            .iter()
            .map(|(name, _)| name.clone())
            .filter(|name| !is_protocol_param(name))
            .collect()
    }
}
