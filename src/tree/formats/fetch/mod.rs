//! A call of JavaScript's `fetch`, as a browser copies it or as it is typed.

mod syntax;

use super::request::{RequestPart, outer_line};
use super::script::Script;
use crate::link::Link;
use crate::text::{first_chars, first_line, is_listed, span_in};
use crate::tree::builder::{Candidate, Children};
use crate::tree::spelling::Spelling;
use crate::tree::{Remark, Role};
use syntax::{key_and_value, list, object, split_comments, string};

const CALL: &str = "fetch(";
/// How many characters of a line are searched for the call.
const LONGEST_LEAD: usize = 100;
/// The methods that `fetch` sends in upper case, however they are written.
const NORMALISED_METHODS: &str = "DELETE GET HEAD OPTIONS POST PUT";
/// The options of `fetch` besides the method, the headers and the body.
const SETTINGS: &str = "cache credentials integrity keepalive mode priority redirect referrer \
    referrerPolicy signal";

pub(super) fn open(candidate: &Candidate, children: &mut Children) -> Option<()> {
    let line = outer_line(candidate)?;
    let script = read(line).filter(|script| script.text.len() == line.len())?;
    let default_type = script.part(Role::Body).map(|_| "text/plain;charset=UTF-8");
    script.add_to(children, default_type);
    Some(())
}

/// The call that starts on the first line of `text`.
pub(super) fn read(text: &str) -> Option<Script<'_>> {
    let inside = after_call(text)?;
    let (arguments, rest) = list(inside);
    let tail = first_line(rest);
    let mut script = Script::new(&text[..span_in(text, tail).end]);
    let lead = &text[..span_in(text, inside).start - CALL.len()];
    if lead.trim() != "await" {
        script.add_words(lead);
    }
    let (&url, others) = arguments.split_first()?;
    match string(url) {
        Some((url, spelling)) => script.add(RequestPart::new(Role::Target, url), spelling),
        None => script.add_code(url),
    }
    for &options in others {
        add_members(&mut script, options, add_option);
    }
    if script.part(Role::Method).is_none() && !is_method_unknown(others) {
        script.add(RequestPart::new(Role::Method, &inside[..0]), Spelling::Sealed);
    }
    remark_on_refusal(&mut script);
    match tail.strip_prefix(')') {
        Some(after) => script.add_words(after.trim_start_matches(';')),
        None => {
            script.add_words(tail);
            script.remark(Remark::CutCommand, &rest[..0]);
        }
    }
    Some(script)
}

/// Whether a call starts on `line`.
pub(super) fn starts(line: &str) -> bool {
    after_call(line).is_some()
}

/// What follows the `fetch(` on the first line of `text`.
fn after_call(text: &str) -> Option<&str> {
    let line = first_line(first_chars(text, 2 * LONGEST_LEAD));
    let at =
        memchr::memmem::find(line.as_bytes(), CALL.as_bytes()).filter(|&at| at <= LONGEST_LEAD)?;
    let lead = line[..at].trim_end();
    // In a link, a log or a string, the call is only mentioned.
    if lead.contains(['/', '?', '"', '\'', '<']) {
        return None;
    }
    let is_call = lead.is_empty()
        || lead.ends_with(['=', '>'])
        || ["await", "return", "window."].iter().any(|end| lead.ends_with(end));
    let inside = &text[at + CALL.len()..];
    // Many a function of that name takes an id or a key.
    let has_link = || first_chars(inside, LONGEST_LEAD).contains(['/', '{']);
    (is_call && has_link()).then_some(inside)
}

/// Whether code among the `options` may give a method.
fn is_method_unknown(options: &[&str]) -> bool {
    let may_be_method = |member: &&str| {
        let (_, member) = split_comments(member);
        member.starts_with("...") || member.trim_start_matches(['"', '\'']).starts_with("method")
    };
    options
        .iter()
        .any(|options| object(options).is_none_or(|members| members.iter().any(may_be_method)))
}

/// Calls `add` with each member of the object `expression`. A member that it rejects is added as code.
fn add_members<'a>(
    script: &mut Script<'a>,
    expression: &'a str,
    add: fn(&mut Script<'a>, &'a str, &'a str) -> Option<()>,
) {
    let Some(members) = object(expression) else { return script.add_code(expression) };
    for (comments, member) in members.into_iter().map(split_comments) {
        script.add_words(comments);
        let is_added = key_and_value(member).and_then(|(key, value)| add(script, key, value));
        if is_added.is_none() && !member.is_empty() {
            script.add_code(member);
        }
    }
}

fn add_option<'a>(script: &mut Script<'a>, key: &'a str, value: &'a str) -> Option<()> {
    match key {
        "headers" => add_members(script, value, add_header),
        "body" if value == "null" => {}
        "body" => {
            let (body, spelling) = string(value)?;
            script.add(RequestPart::new(Role::Body, body), spelling);
        }
        "method" => {
            let (method, spelling) = string(value)?;
            let is_normalised = is_listed(method, NORMALISED_METHODS);
            script.method =
                if is_normalised { method.to_ascii_uppercase() } else { method.to_owned() };
            script.add(RequestPart::new(Role::Method, method), spelling);
        }
        // The browser's policy decides how much of a `referrer` is sent, so that is no header.
        _ if is_listed(key, SETTINGS) => {
            let (value, spelling) = string(value).unwrap_or((value, Spelling::JsonValue));
            script.add(RequestPart::named(Role::Option, key, value), spelling);
        }
        _ => return None,
    }
    Some(())
}

fn add_header<'a>(script: &mut Script<'a>, name: &'a str, value: &'a str) -> Option<()> {
    let (value, spelling) = string(value)?;
    script.add(RequestPart::named(Role::Header, name, value), spelling);
    Some(())
}

/// `fetch` throws on a GET with a body, and on a URL with a user.
fn remark_on_refusal(script: &mut Script) {
    let is_get = script.part(Role::Method).is_some() && is_listed(&script.method, "GET HEAD");
    let has_user =
        |(_, url): &(&str, String)| Link::target(url).authority.is_some_and(|at| at.user.is_some());
    let refused =
        script.part(Role::Body).filter(|_| is_get).or(script.part(Role::Target).filter(has_user));
    if let Some((place, _)) = refused {
        script.remark(Remark::Unmodelled, place);
    }
}
