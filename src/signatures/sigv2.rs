//! AWS Signature Version 2, which is named and not checked. It signs the name of the bucket and a
//! choice of parameters that differs between stores, and the text tells neither for certain.

use super::attempt::{Attempt, Mistake};
use super::canonical::Canonical;
use super::inputs::Keys;
use super::message::Message;
use super::scheme::{FoundSignature, Obstacle, Protocol, SigningScheme};

struct SigV2;

pub fn read(message: &Message) -> Option<FoundSignature> {
    let in_header = message
        .authorization("AWS")
        .filter(|&(scheme, _)| scheme == "AWS")
        .and_then(|(_, credentials)| Some(credentials.split_once(':')?.1.to_owned()));
    let in_link = || message.param("AWSAccessKeyId").and(message.param("Signature"));
    Some(FoundSignature {
        protocol: Protocol::SigV2,
        algorithm: String::new(),
        signature: in_header.or_else(in_link)?,
        obstacle: Some(Obstacle::Version2),
        sending_mistakes: Vec::new(),
        unchecked_body: None,
        assumes_no_body: false,
        has_token: false,
        scheme: Box::new(SigV2),
    })
}

impl SigningScheme for SigV2 {
    fn canonical(&self, _: &Attempt) -> Canonical {
        Canonical::default()
    }

    fn sign(&self, _: &str, _: &Keys, _: &Attempt) -> String {
        String::new()
    }

    fn protocol_mistakes(&self) -> &'static [Mistake] {
        &[]
    }
}
