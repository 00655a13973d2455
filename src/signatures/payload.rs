//! The last line of SigV4's canonical request, and how far it vouches for the body.

use super::attempt::Mistake;
use super::inputs::{Asker, SignedInput};
use super::mac::sha256_hex;
use super::message::{Message, raw_params};
use super::scheme::UncheckedBody;
use crate::text::{is_listed, strip_prefix_ignore_case};

pub const UNSIGNED: &str = "UNSIGNED-PAYLOAD";

#[derive(Default)]
pub struct Payload {
    /// The hash of the body, or a word that stands in its place.
    pub hash: String,
    pub mistake: Option<Mistake>,
    pub unchecked: Option<UncheckedBody>,
    /// Whether `hash` is the hash of an empty body, for want of a body in the text.
    pub assumes_no_body: bool,
}

impl Payload {
    /// The payload of a request that does not declare its hash, so that the signature itself checks
    /// the body.
    pub fn computed(message: &Message, asker: &mut Asker) -> Self {
        let hash = match message.body.exact() {
            Some(text) => sha256_hex(text),
            None => asker.ask_among(SignedInput::PayloadHash, &message.body.hashes()),
        };
        let assumes_no_body =
            message.body.may_be_left_out && !asker.is_given(&SignedInput::PayloadHash);
        Self { hash, assumes_no_body, ..Self::default() }
    }

    /// The payload of a request that declares `hash`, which the service compares with the body.
    pub fn declared(hash: String, message: &Message, signed_headers: &[(String, String)]) -> Self {
        let (mistake, unchecked) = if hash.starts_with("STREAMING-") {
            (None, Some(UncheckedBody::Streamed))
        } else if hash == UNSIGNED {
            (None, has_checksum(message, signed_headers).then_some(UncheckedBody::Checksum))
        } else if message.body.hashes().contains(&hash.to_ascii_lowercase()) {
            (None, None)
        } else if message.body.is_sure {
            (Some(Mistake::BodyChanged), None)
        } else {
            (None, Some(UncheckedBody::NotShown))
        };
        Self { hash, mistake, unchecked, assumes_no_body: false }
    }
}

fn has_checksum(message: &Message, signed_headers: &[(String, String)]) -> bool {
    let is_checksum = |name: &str| {
        // These three are settings, and a download has the first.
        name.eq_ignore_ascii_case("content-md5")
            || strip_prefix_ignore_case(name, "x-amz-checksum-")
                .is_some_and(|rest| !is_listed(rest, "mode type algorithm"))
    };
    message.headers.iter().chain(signed_headers).any(|(name, _)| is_checksum(name))
        || raw_params(&message.query).any(|(name, _)| is_checksum(&name))
}
