//! What a link's parameters and host say about its language. A hint only settles a close call.

use super::candidates::CharsetCandidate;
use crate::text::{is_listed, split_off};

const LANGUAGE_NAMES: &str = "hl lang language locale lng";

#[derive(Clone, Copy, Default)]
pub struct Hint<'a> {
    language: Option<&'a str>,
    top_level_domain: &'a str,
}

impl<'a> Hint<'a> {
    pub fn new(host: &'a str, query: &'a str) -> Self {
        let is_tag = |value: &&str| {
            let first = value.split(['-', '_']).next().unwrap_or_default();
            first.len() == 2 && first.bytes().all(|byte| byte.is_ascii_alphabetic())
        };
        let top_level_domain =
            host.trim_end_matches('.').rsplit_once('.').map_or("", |(_, last)| last);
        Self { language: param_values(query, LANGUAGE_NAMES).find(is_tag), top_level_domain }
    }

    /// The hint in `link`. `query` is its query, or the query of a link inside it.
    pub fn of(link: &'a str, query: &'a str) -> Self {
        let (address, _) = split_off(link, b'?');
        let after_scheme = match address.split_once("//") {
            Some((scheme, rest)) if !scheme.contains('/') => rest,
            _ => address,
        };
        let authority = after_scheme
            .split(['/', '#'])
            .next()
            .filter(|authority| !authority.contains(['=', '%']));
        let host = authority.unwrap_or_default().rsplit('@').next().unwrap_or_default();
        Self::new(split_off(host, b':').0, query)
    }

    /// Whether the hint points to `candidate`. A language parameter outweighs the host.
    pub fn favours(self, candidate: &CharsetCandidate) -> bool {
        let Some(language) = self.language.map(|tag| tag.replace('_', "-").to_ascii_lowercase())
        else {
            return is_listed(self.top_level_domain, candidate.top_level_domains);
        };
        // Only for Chinese does what follows the language matter.
        let subtags = if language.starts_with("zh-") { 2 } else { 1 };
        is_listed(
            &language.split('-').take(subtags).collect::<Vec<_>>().join("-"),
            candidate.languages,
        )
    }
}

/// The values of the parameters with these `names`, up to a raw link in `query`.
pub fn param_values<'a>(query: &'a str, names: &str) -> impl Iterator<Item = &'a str> {
    let params = split_off(query, b'?').0.split(['&', '#', ';', ',', '\'']);
    params
        .filter_map(|param| param.split_once('='))
        .filter(|(name, _)| is_listed(name, names))
        .map(|(_, value)| value)
}
