//! The token of AWS's temporary credentials. It is Base64, so a `%` in it is a leftover escape.

use super::attempt::{Attempt, Mistake};
use super::message::Message;
use crate::percent::{Plus, decode_bytes, sets};
use crate::text::is_listed;

const PARAM: &str = "X-Amz-Security-Token";
const HEADER: &str = "x-amz-security-token";

pub fn is_sent_encoded_twice(message: &Message) -> bool {
    let in_header = message
        .header(HEADER)
        .filter(|_| !message.unknown_headers.iter().any(|name| name == HEADER));
    message.param(PARAM).as_deref().or(in_header).is_some_and(|token| token.contains('%'))
}

/// Whether this is a link to AWS IoT's message broker, which gets its token after it is signed.
pub fn is_added_after_signing(message: &Message, service: &str) -> bool {
    let is_socket = matches!(message.scheme.as_deref(), Some("ws" | "wss"));
    is_listed(service, "iotdata iotdevicegateway") && (is_socket || message.path == "/mqtt")
}

/// The raw `params`, with the token as the signer of `attempt` had it.
pub fn params_as_signed(
    params: &[(String, String)],
    is_added_after: bool,
    attempt: &Attempt,
) -> Vec<(String, String)> {
    let mut params = params.to_vec();
    if is_added_after && !attempt.has(Mistake::TokenSigned) {
        params.retain(|(name, _)| name != PARAM);
    }
    if attempt.has(Mistake::TokenEncodedTwice) {
        for (_, token) in params.iter_mut().filter(|(name, _)| name == PARAM) {
            // Either the link has the second encoding, or the signer's text had it.
            *token =
                if token.contains("%25") { decoded(token) } else { sets::STRICT.encode(&*token) };
        }
    }
    params
}

/// The `value` of the header `name`, as the signer of `attempt` had it.
pub fn header_as_signed(name: &str, value: &str, attempt: &Attempt) -> String {
    let was_encoded = name == HEADER && attempt.has(Mistake::TokenEncodedTwice);
    if was_encoded { decoded(value) } else { value.to_owned() }
}

fn decoded(text: &str) -> String {
    String::from_utf8_lossy(&decode_bytes(text, Plus::Literal)).into_owned()
}
