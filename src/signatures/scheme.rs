//! What the protocols have in common.

use super::attempt::{Attempt, Mistake};
use super::canonical::Canonical;
use super::inputs::Keys;

/// A protocol for signing a request or a token.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    /// AWS Signature Version 4.
    SigV4,
    /// AWS Signature Version 2, which is recognised but not checked.
    SigV2,
    /// OAuth 1.0, by RFC 5849.
    OAuth1,
    /// A JSON Web Token.
    Jwt,
}

/// Why a signature cannot be checked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// Urlens does not implement this algorithm.
    Algorithm(String),
    /// The signature is of [`Protocol::SigV2`], which Urlens does not check.
    Version2,
    /// The text has this parameter or header more than once, and a server may read any of them.
    Repeated(&'static str),
    /// The text lacks this parameter of the protocol, or has a malformed one.
    Lacks(&'static str),
    /// The signature has the wrong length: the actual number of characters, and then the expected
    /// one.
    Length(usize, usize),
    /// The link still has the `&amp;` of HTML, or is encoded once more.
    Damaged,
    /// The request is cut off, or has a shell variable or a file in what is signed.
    Incomplete,
}

/// Why a body that the service checks was not checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UncheckedBody {
    /// The body is left out, cut off, or in a file or a variable.
    NotShown,
    /// The body is streamed in chunks, which have signatures or a checksum of their own.
    Streamed,
    /// Only a checksum such as `Content-MD5` or `oauth_body_hash` covers the body.
    Checksum,
}

pub(super) trait SigningScheme {
    fn canonical(&self, attempt: &Attempt) -> Canonical;

    /// The text that goes into the HMAC, if that is not the canonical one itself.
    fn string_to_sign(&self, _canonical: &str) -> Option<Canonical> {
        None
    }

    /// The signature, as the protocol writes it.
    fn sign(&self, canonical: &str, keys: &Keys, attempt: &Attempt) -> String;

    /// How many bytes an attempt goes through beside those of the canonical text.
    fn length(&self) -> usize {
        0
    }

    /// The mistakes that only this protocol allows.
    fn protocol_mistakes(&self) -> &'static [Mistake];

    /// The raw names of the parameters that are not the protocol's own, in order.
    fn other_params(&self) -> Vec<String> {
        Vec::new()
    }
}

/// A signature that was found in a text, with what is needed to check it.
pub(super) struct FoundSignature {
    pub protocol: Protocol,
    pub algorithm: String,
    pub signature: String,
    pub obstacle: Option<Obstacle>,
    /// The mistakes for which a server refuses the request even if the signature itself is right.
    pub sending_mistakes: Vec<Mistake>,
    pub unchecked_body: Option<UncheckedBody>,
    /// Whether what is signed has the hash of an empty body, for want of a body in the text.
    pub assumes_no_body: bool,
    pub has_token: bool,
    pub scheme: Box<dyn SigningScheme + Send + Sync>,
}
