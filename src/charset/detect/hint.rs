//! What a link says of its language. It only settles a close call.

use super::candidates::Candidate;
use crate::text::{is_listed, split_off};

const LANGUAGE_NAMES: &str = "hl lang language locale lng";

#[derive(Clone, Copy, Default)]
pub struct Hint<'a> {
    language: Option<&'a str>,
    ending: &'a str,
}

impl<'a> Hint<'a> {
    pub fn of(link: &'a str) -> Self {
        let language = link.split(['?', '&', '#']).find_map(|param| {
            let (name, value) = param.split_once('=')?;
            is_listed(name, LANGUAGE_NAMES).then_some(value)
        });
        let (address, _) = split_off(link, b'?');
        let after_scheme = address.split_once("//").map_or(address, |(_, rest)| rest);
        let authority = after_scheme
            .split(['/', '#'])
            .next()
            .filter(|own| !own.contains(['=', '%']))
            .unwrap_or_default();
        let host = split_off(authority.rsplit('@').next().unwrap_or_default(), b':').0;
        Self {
            language,
            ending: host.trim_end_matches('.').rsplit_once('.').map_or("", |(_, last)| last),
        }
    }

    /// A language that is named says more than the host.
    pub fn speaks_for(self, candidate: &Candidate) -> bool {
        let Some(language) = self.language.map(|own| own.replace('_', "-").to_ascii_lowercase())
        else {
            return is_listed(self.ending, candidate.endings);
        };
        // Only for Chinese does what follows the language matter.
        let subtags = if language.starts_with("zh-") { 2 } else { 1 };
        is_listed(
            &language.split('-').take(subtags).collect::<Vec<_>>().join("-"),
            candidate.languages,
        )
    }
}
