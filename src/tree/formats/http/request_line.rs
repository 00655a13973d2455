//! `GET /a HTTP/1.1`, in a message or in a log.

use crate::text::strip_prefix_ignore_case;

const METHODS: [&str; 9] =
    ["GET", "POST", "PUT", "PATCH", "DELETE", "HEAD", "OPTIONS", "CONNECT", "TRACE"];
/// The length of WebDAV's `UPDATEREDIRECTREF`, the longest registered method.
const LONGEST_METHOD: usize = 17;

#[derive(Clone, Copy)]
pub struct RequestLine<'a> {
    pub method: &'a str,
    pub target: &'a str,
    pub has_version: bool,
}

pub fn is_method(word: &str) -> bool {
    METHODS.iter().any(|method| method.eq_ignore_ascii_case(word))
}

pub fn is_version(word: &str) -> bool {
    strip_prefix_ignore_case(word, "HTTP/").is_some_and(|number| {
        !number.is_empty() && number.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.')
    })
}

/// Whether `text` starts like the target of a request.
pub fn is_target(text: &str) -> bool {
    text.starts_with('/')
        || ["http://", "https://", "ws://", "wss://"]
            .iter()
            .any(|scheme| strip_prefix_ignore_case(text, scheme).is_some())
}

impl<'a> RequestLine<'a> {
    /// Reads `line` as a request line. An unknown method or a target with spaces needs a version.
    pub fn read(line: &'a str) -> Option<Self> {
        let length = line.bytes().take(LONGEST_METHOD).take_while(u8::is_ascii_alphabetic).count();
        let (method, rest) = (&line[..length], line[length..].strip_prefix(' ')?.trim_ascii());
        match rest.rsplit_once(' ').filter(|(_, last)| is_version(last)) {
            Some((target, _)) => {
                let is_extension_method =
                    length > 2 && method.bytes().all(|byte| byte.is_ascii_uppercase());
                let target = target.trim_ascii_end();
                let is_request = (is_extension_method || is_method(method))
                    && (is_target(target) || !target.contains(' '))
                    && !has_end_of_field(target);
                is_request.then_some(Self { method, target, has_version: true })
            }
            None => (is_method(method) && is_target(rest) && !rest.contains(' ')).then_some(Self {
                method,
                target: rest,
                has_version: false,
            }),
        }
    }
}

fn has_end_of_field(target: &str) -> bool {
    memchr::memchr_iter(b'"', target.as_bytes()).any(|at| target[at + 1..].starts_with(' '))
}
