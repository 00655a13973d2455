//! Proofpoint URL Defense's own encodings.

use super::extract::{Carried, decoded, param, raw_param};
use crate::link::Link;
use crate::text::{base64, span_in};

const RUN_SYMBOLS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const SHORTEST_RUN: usize = 2;

pub fn version_1<'a>(link: &Link<'a>) -> Option<Carried<'a>> {
    let (carrier, target) = param(link, "u")?;
    Some((carrier, without_entities(&target)))
}

pub fn version_2<'a>(link: &Link<'a>) -> Option<Carried<'a>> {
    let carrier = raw_param(link, "u")?;
    let (_, target) = decoded(&carrier.replace('-', "%").replace('_', "/"));
    Some((carrier, without_entities(&target)))
}

/// `target` with `&` for `&amp;`. Versions 1 and 2 took it from a mail's HTML as it stood.
fn without_entities(target: &str) -> String {
    target.replace("&amp;", "&")
}

/// Reads `/v3/__TARGET__;POOL!…`, where each `*` in the target stands for bytes that moved to the pool.
pub fn version_3<'a>(link: &Link<'a>) -> Option<Carried<'a>> {
    let after_marker = link.text[span_in(link.text, link.path).start..].strip_prefix("/v3/__")?;
    let (target, rest) = after_marker.rsplit_once("__;")?;
    let written_pool = rest.split('!').next()?;
    let carrier = &after_marker[..span_in(after_marker, written_pool).end];
    let pool = base64::bytes(written_pool)?;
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
    Some((carrier, with_both_slashes(String::from_utf8(bytes).ok()?)))
}

/// `target` with its `://` restored, which version 3 may write as `:/`.
fn with_both_slashes(target: String) -> String {
    match target.split_once(':') {
        Some((scheme, rest)) if rest.starts_with('/') && !rest.starts_with("//") => {
            format!("{scheme}:/{rest}")
        }
        _ => target,
    }
}
