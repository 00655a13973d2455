//! What most people came for, which the page says before anything else.

use std::sync::Arc;

use super::focus::Focus;
use crate::codec::{Direction, Rule, decode};
use crate::link::{Family, Link, browser};
use crate::percent::sets;
use crate::secrets;
use crate::text::{first_chars, is_listed};
use crate::trackers::without_trackers;
use crate::tree::summaries::{self, Label, Moment};
use crate::tree::wrappers;
use crate::tree::{Masks, Node, Url};

/// More of a link than the card can draw.
const LONGEST_SHOWN: usize = 12_000;

/// The codes of RFC 6749 and OpenID Connect, which say by themselves that a sign-in failed.
const SIGN_IN_ERRORS: &str = "\
    access_denied consent_required interaction_required invalid_client invalid_grant invalid_request \
    invalid_scope server_error login_required redirect_uri_mismatch unauthorized_client unsupported_response_type";

/// What there is to say of the link that is shown. Any of it may be absent.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Answer {
    /// Why a sign-in failed.
    pub sign_in_error: Option<SignInError>,
    /// When a signed link ends, which only the page can hold against the clock.
    pub expiry: Option<Moment>,
    /// A better form of the link.
    pub link: Option<BetterLink>,
}

/// The error with which a sign-in returns to its application.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SignInError {
    /// Whether the link is plainly that of a sign-in. Other services write their errors the same way.
    pub is_of_sign_in: bool,
    /// The value of `error`.
    pub code: String,
    /// The value of `error_description`, which may be empty.
    pub description: String,
}

/// The clean link or, if nothing was removed, the readable form of an encoded link in the plain box.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BetterLink {
    /// The text to copy.
    pub copied: Arc<str>,
    /// The start of the link, decoded and with its passwords masked.
    pub shown: String,
    /// The host that a browser would contact, in ASCII, if wrappers hid it.
    pub host: Option<String>,
    /// The wrappers that were taken off, from the outside in.
    pub wrappers: Vec<&'static str>,
    /// The names of the trackers that were removed.
    pub trackers: Vec<String>,
}

impl BetterLink {
    /// Whether anything was removed.
    pub fn is_cleaned(&self) -> bool {
        !self.wrappers.is_empty() || !self.trackers.is_empty()
    }
}

impl Answer {
    /// The answer for the link or request of `focus`.
    pub fn of(focus: &Focus, is_revealed: bool) -> Self {
        let masks = focus.masks(is_revealed);
        let parts = focus.request().map(|request| request.parts).unwrap_or_default();
        let redirects = parts.into_iter().filter(|part| part.is_named(&["Location"]));
        let mut urls = focus.url().into_iter().chain(redirects.filter_map(Node::url));
        let mut answer = Self {
            sign_in_error: urls.find_map(|url| sign_in_error(url, masks)),
            ..Self::default()
        };
        let Some(url) = focus.url() else { return answer };
        let destination = wrappers::destination(&url.written).filter(|found| !found.is_cut);
        let target = destination.as_ref().and_then(|found| Link::parse(&found.target));
        let target = target.unwrap_or(url.written);
        answer.expiry = expiry(&target);
        // A request is there to be read or run, not to be passed on as a link.
        if focus.request().is_some() || target.family != Family::Web || !target.is_complete() {
            return answer;
        }
        let (text, trackers) = without_trackers(&target);
        let is_encoding = focus.document.conversion.direction == Direction::Encoding;
        if trackers.is_empty() && destination.is_none() && !is_encoding {
            return answer;
        }
        let request = destination.as_ref().and_then(|_| browser::request(&target));
        let mut link = BetterLink {
            copied: with_ends_escaped(&text).into(),
            shown: String::new(),
            host: request.and_then(|request| Some(request.host_str()?.to_owned())),
            wrappers: destination.as_ref().map(|found| found.through.clone()).unwrap_or_default(),
            trackers,
        };
        let has_masks = !masks.in_text(url.node).is_empty();
        let masked =
            if has_masks { secrets::masked(&link.copied) } else { link.copied.to_string() };
        let start = first_chars(&masked, LONGEST_SHOWN);
        link.shown = readable(start);
        if link.is_cleaned() {
            answer.link = Some(link);
        } else if start.contains('%') && link.shown != start {
            answer.link = Some(BetterLink { copied: readable(target.text).into(), ..link });
        }
        answer
    }
}

/// `text` with escapes for the characters at which a pasted link would end. Decoding a wrapper's
/// value can leave them raw.
fn with_ends_escaped(text: &str) -> String {
    let mut copied = String::new();
    for character in text.chars() {
        if character.is_whitespace()
            || character.is_control()
            || matches!(character, '"' | '<' | '>')
        {
            copied += &sets::STRICT.encode(character.to_string());
        } else {
            copied.push(character);
        }
    }
    copied
}

fn readable(link: &str) -> String {
    decode(link, Rule::Url.into()).text
}

fn expiry(link: &Link) -> Option<Moment> {
    let mut fields = summaries::of(link).into_iter().flat_map(|summary| summary.fields);
    fields.find(|field| field.label == Label::ValidUntil)?.moment
}

fn sign_in_error(url: Url, masks: &Masks) -> Option<SignInError> {
    let value = |name: &str| {
        let mut params = url.params().chain(url.fragment_params());
        Some(masks.text(params.find(|param| param.name.text() == name)?.value).into_owned())
    };
    let (code, description) =
        (value("error").filter(|code| !code.is_empty())?, value("error_description"));
    let is_known = is_listed(&code, SIGN_IN_ERRORS);
    let is_of_sign_in = is_known || value("state").is_some();
    (is_known || description.is_some()).then(|| SignInError {
        is_of_sign_in,
        code,
        description: description.unwrap_or_default(),
    })
}
