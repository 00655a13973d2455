//! Proofpoint URL Defense's own encodings.

use super::{base64, decoded, raw_param};
use crate::link::Link;
use crate::text::span_in;

pub const HOSTS: &str = "urldefense.proofpoint.com urldefense.com";

const RUN_SYMBOLS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const SHORTEST_RUN: usize = 2;

pub fn version_2<'a>(link: &Link<'a>) -> Option<(&'a str, String)> {
    let carrier = raw_param(link, "u")?;
    Some((carrier, decoded(&carrier.replace('-', "%").replace('_', "/")).1))
}

/// `/v3/__TARGET__;POOL!…`, where each `*` in the target stands for bytes that moved to the pool.
pub fn version_3<'a>(link: &Link<'a>) -> Option<(&'a str, String)> {
    let carrier = link.text[span_in(link.text, link.path).start..].strip_prefix("/v3/__")?;
    let (target, rest) = carrier.rsplit_once("__;")?;
    let pool = base64::bytes(rest.split('!').next()?)?;
    let (mut pool, mut target) = (pool.as_slice(), target.as_bytes());
    let mut bytes = Vec::new();
    loop {
        let (taken, rest) = match target {
            [] => break,
            [b'*', b'*', symbol, rest @ ..] => {
                (RUN_SYMBOLS.iter().position(|known| known == symbol)? + SHORTEST_RUN, rest)
            }
            [b'*', rest @ ..] => (1, rest),
            [byte, rest @ ..] => {
                bytes.push(*byte);
                (0, rest)
            }
        };
        bytes.extend(pool.split_off(..taken)?);
        target = rest;
    }
    Some((carrier, String::from_utf8(bytes).ok()?))
}
