//! An HTTP request with the responses to it, a response, or headers alone. The marks of `curl -v`
//! may stand before their lines.

use super::body::Framing;
use super::request_line::{RequestLine, is_method, is_target, is_version};
use super::{headers, panel};
use crate::text::{first_line, is_listed, lines, span_in};
use crate::tree::formats::commands;
use crate::tree::formats::request::RequestPart;
use crate::tree::{Remark, Role};

/// How many fields a network panel lists above the headers, from the link to the referrer policy.
const LABELLED_FIELDS: usize = 5;

/// A request with its responses, a response, or headers alone.
#[derive(Clone, Debug)]
pub struct HttpMessage<'a> {
    /// All the lines of the message.
    pub text: &'a str,
    /// The method, target, headers and so on, as slices of `text`.
    pub parts: Vec<RequestPart<'a>>,
    /// Whether the text has a request line, a status line, or a header whose value Urlens parses.
    /// Otherwise it is only lines with colons in them.
    pub is_evident: bool,
}

/// The message that starts `text`.
pub fn read(text: &str) -> Option<HttpMessage<'_>> {
    let first =
        first_line(text).trim_start_matches(|first: char| first <= ' ' || first == '\u{FEFF}');
    let is_verbose = first.starts_with("> ") || first.starts_with("< ");
    let rest = &text[span_in(text, first).start..];
    let mut reader = MessageReader { text, rest, end: 0, is_verbose, parts: Vec::new() };
    let content = reader.content(first);
    if content.is_empty() || reader.is_commentary(content) {
        return None;
    }
    let has_start = reader.read_request() || reader.read_response();
    let is_panel = !has_start && panel::starts(rest);
    if has_start {
        while reader.read_response() {}
    } else if is_panel {
        reader.read_names_above_values();
    } else {
        reader.read_headers();
    }
    let is_evident = has_start || is_panel || reader.parts.iter().any(is_evident_header);
    (reader.end > 0).then(|| HttpMessage {
        text: &text[..reader.end],
        parts: reader.parts,
        is_evident,
    })
}

/// Whether `part` shows that a text is headers. `Location: Madrid` and `cookie:chocolate` do not.
fn is_evident_header(part: &RequestPart) -> bool {
    let has_syntax =
        part.value.contains(['=', '/', ';']) || part.as_header("Authorization").is_some();
    part.role == Role::Target
        || (has_syntax && part.name.is_some_and(|name| headers::is_parsed(name.text())))
}

/// The status of `HTTP/1.1 302 Found`.
fn status(line: &str) -> Option<&str> {
    let (version, status) = line.split_once(' ')?;
    let digits = status.bytes().take_while(u8::is_ascii_digit).count();
    (digits == 3 && is_version(version)).then_some(status)
}

#[derive(Clone)]
struct MessageReader<'a> {
    text: &'a str,
    /// The text from the start of the next line on.
    rest: &'a str,
    /// Where the last line that belongs to the message ends.
    end: usize,
    is_verbose: bool,
    parts: Vec<RequestPart<'a>>,
}

impl<'a> MessageReader<'a> {
    /// `line`, trimmed and without the `>` or `<` of `curl -v`.
    fn content(&self, line: &'a str) -> &'a str {
        let line = line.trim();
        match line.strip_prefix(['>', '<']) {
            Some(rest) if self.is_verbose && (rest.is_empty() || rest.starts_with(' ')) => {
                rest.trim()
            }
            _ => line,
        }
    }

    /// Whether `line` is what `curl -v` says of its own work.
    fn is_commentary(&self, line: &str) -> bool {
        self.is_verbose && ["* ", "{ [", "} ["].iter().any(|start| line.starts_with(start))
    }

    /// The next line with content, and whether a blank one precedes it.
    fn peek(&self) -> Option<(&'a str, bool)> {
        let mut has_gap = false;
        for line in lines(self.rest).map(|line| self.content(line)) {
            if line.is_empty() {
                has_gap = true;
            } else if !self.is_commentary(line) {
                return Some((line, has_gap));
            }
        }
        None
    }

    /// Moves on to the line after `last`, a slice of the text.
    fn advance_past(&mut self, last: &'a str) {
        let (start, end) = (self.text.len() - self.rest.len(), span_in(self.text, last));
        // Commentary can hold a link or a password too.
        for line in lines(&self.text[start..end.start]) {
            if self.is_commentary(line.trim_start()) {
                self.parts.push(RequestPart::new(Role::Words, line));
            }
        }
        self.end = end.end;
        let after = &self.text[self.end..];
        self.rest = lines(after)
            .nth(1)
            .map_or(&after[after.len()..], |next| &after[span_in(after, next).start..]);
    }

    fn read_request(&mut self) -> bool {
        let Some((line, _)) = self.peek() else { return false };
        let Some(RequestLine { method, target, .. }) = RequestLine::read(line) else {
            return false;
        };
        self.parts.extend([
            RequestPart::new(Role::Method, method),
            RequestPart::new(Role::Target, target),
        ]);
        self.advance_past(line);
        self.read_rest(is_listed(method, "POST PUT PATCH"));
        true
    }

    fn read_response(&mut self) -> bool {
        let Some(status) = self.peek().and_then(|(line, _)| status(line)) else { return false };
        self.advance_past(status);
        self.parts.push(RequestPart::new(Role::Status, status));
        self.read_rest(true);
        true
    }

    fn read_rest(&mut self, expects_body: bool) {
        let first = self.parts.len();
        self.read_headers();
        let framing = Framing::of(&self.parts[first..]);
        let has_headers = self.parts.len() > first;
        let Some((next, has_gap)) = self.peek().filter(|&(next, _)| !self.starts_another(next))
        else {
            return;
        };
        // A request line alone may be one of a list of links.
        let has_body = framing.declares_body()
            || (expects_body && has_gap && (has_headers || !next.contains("://")));
        let is_response = self.parts[first - 1].role == Role::Status;
        let has_body = has_body && !(is_response && framing.is_empty());
        let is_malformed = has_headers && !has_gap;
        if !has_body && !is_malformed {
            return;
        }
        let text = self.up_to_another(next);
        self.advance_past(text);
        if is_malformed {
            self.parts.push(RequestPart::remark(Remark::BadHeader, next));
        }
        if has_body && !(is_malformed && lines(text).any(is_header)) {
            self.parts.extend(framing.parts(text, is_response));
        } else {
            self.parts.push(RequestPart::new(Role::Words, text));
        }
    }

    fn read_headers(&mut self) {
        // Some mail clients and editors put a blank line after every line.
        let is_double_spaced =
            self.peek().is_some_and(|(line, has_gap)| has_gap && is_header(line));
        let mut last: Option<(&str, usize)> = None;
        while let Some((line, has_gap)) = self.peek() {
            let header = headers::split_line(line)
                .filter(|_| !has_gap || (is_double_spaced && is_header(line)));
            match (header, last) {
                (Some((name, value)), _) => {
                    self.advance_past(line);
                    last = Some((line, self.parts.len()));
                    self.parts.push(self.header(name, value));
                }
                // A header goes on in a line that is indented further.
                (None, Some((start, index)))
                    if !has_gap && self.indent(line) > self.indent(start) =>
                {
                    self.advance_past(line);
                    let value = &mut self.parts[index].value;
                    *value = self.text[span_in(self.text, value).start..self.end].trim_start();
                }
                _ => return,
            }
        }
    }

    /// Reads headers as a browser's network panel copies them, each name on a line above its value.
    fn read_names_above_values(&mut self) {
        while let Some((line, false)) = self.peek() {
            let name = panel::name(line)
                .filter(|name| headers::is_name(name) || self.parts.len() < LABELLED_FIELDS);
            let Some(name) = name else { return };
            self.advance_past(line);
            let Some((value, _)) = self.peek() else { return };
            self.advance_past(value);
            let is_label = !headers::is_name(name);
            self.parts.push(match self.parts.len() {
                0 if is_label && is_target(value) => RequestPart::new(Role::Target, value),
                1 if is_label && is_method(value) => RequestPart::new(Role::Method, value),
                _ => self.header(name, value),
            });
        }
    }

    fn header(&self, name: &'a str, value: &'a str) -> RequestPart<'a> {
        let target = self.parts.get(1).filter(|part| part.role == Role::Target);
        let completes_target = target.is_some_and(|target| target.value.starts_with(['/', '*']));
        match name {
            ":method" | "Request Method" => RequestPart::new(Role::Method, value),
            ":path" | "Request URL"
                if !self.parts.iter().take(2).any(|part| part.role == Role::Target) =>
            {
                RequestPart::new(Role::Target, value)
            }
            ":authority" if self.parts.first().is_none_or(|first| first.role != Role::Target) => {
                RequestPart::new(Role::Host, value)
            }
            _ if name.eq_ignore_ascii_case("Host") && completes_target && !value.is_empty() => {
                RequestPart::new(Role::Host, value)
            }
            _ => RequestPart::named(Role::Header, name, value),
        }
    }

    fn indent(&self, line: &str) -> usize {
        let before = &self.text[..span_in(self.text, line).start];
        before.len() - before.trim_end_matches([' ', '\t']).len()
    }

    /// Whether `line` starts another message or command. `###` does so in an editor's `.http` file.
    fn starts_another(&self, line: &str) -> bool {
        line.starts_with("###")
            || status(line).is_some()
            || RequestLine::read(line).is_some()
            || commands::starts(line)
    }

    /// The text from `first` on, up to the next message.
    fn up_to_another(&self, first: &'a str) -> &'a str {
        let rest = &self.text[span_in(self.text, first).start..];
        let is_in_message =
            |line: &&str| !self.is_commentary(line) && !self.starts_another(self.content(line));
        let last = lines(rest).take_while(is_in_message).last().unwrap_or(first);
        rest[..span_in(rest, last).end].trim_end()
    }
}

fn is_header(line: &str) -> bool {
    headers::split_line(line).is_some() && line.contains(": ")
}
