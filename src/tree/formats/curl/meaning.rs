//! What each option adds to the request.

use std::ptr;

use super::arguments::{Arguments, WordKind};
use super::defaults;
use super::options::DATA_OPTIONS;
use super::words::Word;
use crate::link::Link;
use crate::tree::formats::http::{body, headers};
use crate::tree::formats::pairs::leading_value;
use crate::tree::formats::request::{RequestPart, dot_segment};
use crate::tree::{Remark, Role, Section};

/// The options of which only the last counts, each with the header that takes its place.
const LAST_WINS: [(&str, &str); 4] = [
    ("--request", ""),
    ("--user-agent", "User-Agent"),
    ("--referer", "Referer"),
    ("--user", "Authorization"),
];

/// One word with its meaning.
#[derive(Clone, Debug)]
pub struct Argument<'w> {
    pub word: &'w Word<'w>,
    /// The request parts in the word. An option's name has none, since its value carries the meaning.
    pub parts: Vec<RequestPart<'w>>,
}

/// What a command means to curl.
#[derive(Clone, Debug)]
pub struct Meaning<'w> {
    /// The meaning of each word, in order.
    pub arguments: Vec<Argument<'w>>,
    /// The method that curl picks, unless `--request` names one.
    pub implied_method: Option<&'static str>,
    /// The headers that an option stands for, with their values.
    pub implied_headers: Vec<(&'static str, &'static str)>,
    /// Whether curl reads `[…]` and `{…}` in its URL as patterns, unless they are escaped.
    pub has_globbing: bool,
    pub has_url: bool,
}

/// What bears on the meaning of one option among all the others.
struct OtherOptions<'w> {
    url: Option<&'w str>,
    /// The values of [`LAST_WINS`] options that count.
    in_force: Vec<&'w str>,
    content_type: Option<&'w str>,
    has_cookie_header: bool,
    has_globbing: bool,
    section: Section,
    data_count: usize,
    has_mixed_bodies: bool,
}

impl<'w> Meaning<'w> {
    pub(super) fn of(words: &'w [Word<'w>]) -> Self {
        let all = Arguments::of(words);
        let options = OtherOptions::of(&all);
        let kinds = words.iter().zip(&all.kinds).enumerate();
        let arguments = kinds.map(|(index, (word, &kind))| {
            let text = word.text.as_str();
            let has_value_next = matches!(
                all.kinds.get(index + 1),
                Some(&WordKind::Value(option, value))
                    if option != "--url" && ptr::eq(value, words[index + 1].text.as_str())
            );
            let parts = match kind {
                WordKind::Value(option, value) => options.parts(option, value, word),
                WordKind::Unfinished => vec![RequestPart::remark(Remark::CutCommand, text)],
                WordKind::Options if is_unmodelled_flag(text) => {
                    unmodelled(RequestPart::new(Role::Option, text))
                }
                WordKind::Options if text == "--url" => Vec::new(),
                // In `-sSd`, only the last letter goes with the value.
                WordKind::Options if has_value_next => match &text[..text.len() - 1] {
                    flags if flags == "-" || flags.starts_with("--") => Vec::new(),
                    flags => vec![RequestPart::new(Role::Option, flags)],
                },
                WordKind::Options => vec![RequestPart::new(Role::Option, text)],
            };
            Argument { word, parts }
        });
        let has = |option| all.values(option).next().is_some();
        let has_body = options.data_count > 0 && options.section == Section::Body;
        let method = if all.has('I', "--head") {
            "HEAD"
        } else if has("--upload-file") {
            "PUT"
        } else if has_body || has("--form") || has("--form-string") {
            "POST"
        } else {
            "GET"
        };
        Self {
            arguments: arguments.collect(),
            implied_method: (!has("--request")).then_some(method),
            implied_headers: defaults::of_json(&all),
            has_globbing: options.has_globbing,
            has_url: options.url.is_some(),
        }
    }
}

fn is_unmodelled_flag(flag: &str) -> bool {
    matches!(flag, "--next" | "-:") || flag.starts_with("--expand-")
}

fn has_no_file_name(url: &str) -> bool {
    let path = Link::target(url).path;
    path.is_empty() || path.ends_with('/')
}

fn unmodelled(part: RequestPart<'_>) -> Vec<RequestPart<'_>> {
    vec![part, RequestPart::remark(Remark::Unmodelled, part.value)]
}

impl<'w> OtherOptions<'w> {
    fn of(all: &Arguments<'w>) -> Self {
        let header = |wanted: &str| {
            let mut given = all.values("--header").filter_map(|line| line.split_once(':'));
            given.find(|(name, _)| name.eq_ignore_ascii_case(wanted)).map(|(_, value)| value.trim())
        };
        let in_force =
            LAST_WINS.into_iter().filter(|(_, name)| name.is_empty() || header(name).is_none());
        // The value of an option that is newer than our list looks like a URL to us.
        let is_link = |url: &&str| Link::parse_declared(url).is_some_and(|link| link.is_complete());
        let has = |&option: &&'static str| all.values(option).next().is_some();
        let bodies = [&DATA_OPTIONS[..], &["--form", "--form-string"], &["--upload-file"]];
        let is_get = all.has('G', "--get");
        let bodies = bodies.iter().skip(usize::from(is_get));
        Self {
            has_mixed_bodies: bodies.filter(|options| options.iter().any(has)).count() > 1,
            url: all.values("--url").find(is_link).or_else(|| all.values("--url").next()),
            in_force: in_force.filter_map(|(option, _)| all.values(option).next_back()).collect(),
            content_type: header("Content-Type"),
            has_cookie_header: header("Cookie").is_some(),
            has_globbing: !all.has('g', "--globoff"),
            section: if is_get { Section::Query } else { Section::Body },
            data_count: DATA_OPTIONS.into_iter().map(|option| all.values(option).count()).sum(),
        }
    }

    fn parts(&self, option: &'static str, value: &'w str, word: &Word) -> Vec<RequestPart<'w>> {
        let is_in_force = self.in_force.iter().any(|&last| ptr::eq(last, value));
        let as_option = RequestPart::implied(Role::Option, option, value);
        let file = value.strip_prefix('@');
        vec![match option {
            "--url" => return self.url(value, word),
            "--request" if is_in_force => RequestPart::new(Role::Method, value),
            "--user" if is_in_force => RequestPart::new(Role::Credentials, value),
            "--user-agent" if is_in_force => {
                RequestPart::implied(Role::Header, "User-Agent", value)
            }
            "--referer" if is_in_force => RequestPart::implied(
                Role::Header,
                "Referer",
                value.strip_suffix(";auto").unwrap_or(value),
            ),
            "--header" => match file {
                Some(name) => RequestPart::implied(Role::OptionFile, option, name),
                None => return header(value).unwrap_or_else(|| vec![as_option]),
            },
            "--cookie" if !value.contains('=') && !word.has_variable => {
                RequestPart::implied(Role::OptionFile, option, value)
            }
            "--cookie" if !self.has_cookie_header => {
                RequestPart::implied(Role::Header, "Cookie", value)
            }
            "--config" => RequestPart::implied(Role::OptionFile, option, value),
            // curl refuses two kinds of body at once.
            "--upload-file" | "--form" | "--form-string" if self.has_mixed_bodies => {
                return unmodelled(as_option);
            }
            // curl appends the file's name to a URL that has none.
            "--upload-file" if self.url.is_some_and(has_no_file_name) => {
                return unmodelled(RequestPart::new(Role::BodyFile, value));
            }
            "--upload-file" => RequestPart::new(Role::BodyFile, value),
            "--form" | "--form-string" => return form_part(value, option == "--form"),
            "--data-urlencode" => field(value, self.section),
            // With `-G`, curl drops `--url-query` in favour of the data.
            "--url-query" if self.section == Section::Query && self.data_count > 0 => {
                return unmodelled(as_option);
            }
            "--url-query" => match value.strip_prefix('+') {
                Some(encoded) => RequestPart::new(Role::Form(Section::Query), encoded),
                None => field(value, Section::Query),
            },
            _ if DATA_OPTIONS.contains(&option) => match file.filter(|_| option != "--data-raw") {
                Some(name) => RequestPart::new(Role::BodyFile, name),
                None => return self.data(option, value, word),
            },
            "--request-target" | "--variable" | "--aws-sigv4" => return unmodelled(as_option),
            _ => as_option,
        }]
    }

    fn url(&self, value: &'w str, word: &Word) -> Vec<RequestPart<'w>> {
        if !self.url.is_some_and(|url| ptr::eq(url, value)) {
            let other = RequestPart::implied(Role::Option, "--url", value);
            return vec![other, RequestPart::remark(Remark::SeveralUrls, value)];
        }
        let places = [
            (Remark::SpaceInUrl, value.matches(' ').next()),
            (Remark::Expansion, glob_in(value).filter(|_| self.has_globbing)),
            (Remark::Unmodelled, dot_segment(value)),
        ];
        let remark = places
            .into_iter()
            .find_map(|(remark, place)| Some(RequestPart::remark(remark, place?)));
        let remark = remark.filter(|_| !word.has_variable);
        [RequestPart::new(Role::Target, value)].into_iter().chain(remark).collect()
    }

    fn data(&self, option: &str, value: &'w str, word: &Word) -> Vec<RequestPart<'w>> {
        let is_variable = word.has_variable && value.starts_with(['$', '`']);
        let is_form = option != "--json" && !is_variable && body::is_form(self.content_type, value);
        match self.section {
            // curl joins `--json` values with nothing between them.
            _ if option == "--json" && self.data_count > 1 => {
                unmodelled(RequestPart::new(Role::Body, value))
            }
            Section::Body if !is_form => vec![RequestPart::new(Role::Body, value)],
            section => vec![RequestPart::new(Role::Form(section), value)],
        }
    }
}

/// The parts of a `--header` value. `Name:` removes a header, and `Name;` sends an empty one.
fn header(line: &str) -> Option<Vec<RequestPart<'_>>> {
    if let Some(name) = line.strip_suffix(';').filter(|name| headers::is_token(name)) {
        return Some(vec![RequestPart::named(Role::Header, name, &line[line.len()..])]);
    }
    let (name, value) = line.split_once(':').filter(|(_, value)| !value.trim().is_empty())?;
    let value = value.trim();
    let Some(end) = value.find(['\n', '\r']) else {
        return Some(vec![RequestPart::named(Role::Header, name, value)]);
    };
    let (first, rest) = value.split_at(end);
    let remark = RequestPart::remark(Remark::BadHeader, rest.trim_start());
    Some(vec![
        RequestPart::named(Role::Header, name, first),
        RequestPart::new(Role::Words, rest),
        remark,
    ])
}

/// Reads a value that curl is to encode: `content`, `=content`, `name=content`, `@file` or `name@file`.
fn field(text: &str, section: Section) -> RequestPart<'_> {
    let (role, name, value) = match (text.split_once('='), text.split_once('@')) {
        (Some((name, value)), _) => (Role::Field(section), name, value),
        (None, Some((name, file))) => (Role::BodyFile, name, file),
        (None, None) => (Role::Field(section), "", text),
    };
    if name.is_empty() {
        RequestPart::new(role, value)
    } else {
        RequestPart::named(role, name, value)
    }
}

/// Reads `name=content`, which under `-F` may name a file, be quoted, and have `;type=…` after it.
fn form_part(text: &str, has_syntax: bool) -> Vec<RequestPart<'_>> {
    let Some((name, value)) = text.split_once('=') else {
        return unmodelled(RequestPart::implied(Role::Option, "--form", text));
    };
    if !has_syntax {
        return vec![RequestPart::named(Role::Multipart, name, value)];
    }
    let (role, value) = match value.strip_prefix(['@', '<']) {
        Some(file) => (Role::BodyFile, file),
        None => (Role::Multipart, value),
    };
    let (content, rest) = leading_value(value);
    let mut parts = vec![RequestPart::named(role, name, content)];
    parts.extend((!rest.is_empty()).then(|| RequestPart::new(Role::Words, rest)));
    parts
}

/// The first bracket that starts a pattern. An IPv6 address and `[]` are no patterns.
fn glob_in(url: &str) -> Option<&str> {
    let first = url.match_indices(['[', '{']).find(|&(at, bracket)| {
        let (before, after) = (&url[..at], &url[at + 1..]);
        let is_address = before.is_empty() || before.ends_with("://") || before.ends_with('@');
        !before.ends_with('\\') && (bracket == "{" || !(is_address || after.starts_with(']')))
    });
    first.map(|(_, bracket)| bracket)
}
