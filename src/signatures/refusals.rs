//! What AWS refuses in a SigV4 request although its signature fits.

use super::attempt::Mistake;
use super::message::Message;
use super::session_token;
use crate::text::sort_by_text;

pub const PAYLOAD_HEADER: &str = "x-amz-content-sha256";

/// The facts about a signature that the rules need, beside the message.
pub struct Signing<'a> {
    pub headers: &'a [(String, String)],
    pub time: &'a str,
    pub scope: &'a str,
    pub is_store: bool,
    pub is_presigned: bool,
}

pub fn of(message: &Message, signing: &Signing) -> Vec<Mistake> {
    let unsigned = unsigned_headers(message, signing);
    let has_both =
        message.header("authorization").is_some() && message.param("X-Amz-Algorithm").is_some();
    let lacks_hash = !signing.is_presigned
        && message.header(PAYLOAD_HEADER).is_none()
        && !signing.signs(PAYLOAD_HEADER);
    let rules = [
        (message.body.has_wrong_length, Mistake::BodyLength),
        (!unsigned.is_empty(), Mistake::HeadersNotSigned(unsigned)),
        (signing.is_store && lacks_hash, Mistake::PayloadHashNotSent),
        (signing.is_store && has_both, Mistake::AuthorizedTwice),
        (signing.scope.split('/').next() != signing.time.split('T').next(), Mistake::OtherDay),
        (session_token::is_sent_encoded_twice(message), Mistake::TokenEncodedTwice),
    ];
    rules.into_iter().filter_map(|(is_broken, mistake)| is_broken.then_some(mistake)).collect()
}

impl Signing<'_> {
    fn signs(&self, header: &str) -> bool {
        self.headers.iter().any(|(name, _)| name == header)
    }
}

/// The headers that must be signed and are not. Every service wants the host signed, and S3 each
/// `x-amz-` header but the hash of the body.
fn unsigned_headers(message: &Message, signing: &Signing) -> Vec<String> {
    let sent = message.headers.iter().map(|(name, _)| &**name);
    let of_s3 = sent
        .filter(|&name| signing.is_store && name.starts_with("x-amz-") && name != PAYLOAD_HEADER);
    let host = (!signing.signs(":authority")).then_some("host");
    let unsigned = host.into_iter().chain(of_s3).filter(|name| !signing.signs(name));
    let mut names: Vec<_> = unsigned.map(str::to_owned).collect();
    sort_by_text(&mut names, |name| name.as_bytes());
    names.dedup();
    names
}
