//! The body of a request, as far as its text shows it.

use super::mac::sha256_hex;
use crate::tree::{Masks, Node, Remark, Request, Role, Section};

#[derive(Default)]
pub struct Body {
    /// The texts that may have been sent, the likeliest first. It is empty if the body is not
    /// shown.
    spellings: Vec<String>,
    /// Whether the body that was sent is surely among `spellings`.
    pub is_sure: bool,
    /// Whether the body surely does not have the length that its `Content-Length` gives.
    pub has_wrong_length: bool,
    /// Whether the method calls for a body, and the text has neither that nor its length.
    pub may_be_left_out: bool,
}

impl Body {
    /// The body of a link, which is mostly sent with an empty one.
    pub fn of_link() -> Self {
        Self::one_of(vec![String::new()])
    }

    pub fn of(request: &Request, masks: &Masks) -> Self {
        let text = request.body(masks).unwrap_or_default();
        let has_lost_bytes = text.contains(char::REPLACEMENT_CHARACTER);
        if has_lost_bytes || request.sent_parts().iter().any(hides_body) {
            return Self::default();
        }
        let length = request.header("Content-Length").and_then(|header| header.text().parse().ok());
        match length {
            // A mask changes the length.
            Some(_) if !masks.is_empty() => Self::exactly(text),
            _ if request.client_defaults().is_some() => {
                let has_wrong_length = length.is_some_and(|length| length != text.len());
                Self { has_wrong_length, ..Self::exactly(text) }
            }
            Some(length) => Self::with_length(text, length, is_shown_decoded(request)),
            None => Self::without_length(text, request.part(Role::Method).map_or("", Node::text)),
        }
    }

    fn with_length(text: String, length: usize, is_shown_decoded: bool) -> Self {
        let mut spellings = spellings(&text);
        if spellings[0].len() == length {
            return Self::exactly(spellings.swap_remove(0));
        }
        if spellings[0].len() > length && !is_shown_decoded {
            // The signer had the whole text, or else just the bytes that a server reads.
            spellings.extend(text.get(..length).map(str::to_owned));
            return Self { has_wrong_length: true, ..Self::one_of(spellings) };
        }
        // Lost line ends may make up the length, but so may a cut.
        spellings.retain(|spelling| spelling.len() == length);
        Self::one_of(spellings)
    }

    fn without_length(text: String, method: &str) -> Self {
        if !text.is_empty() {
            // Further lines may be chunks, or words that follow the message.
            return Self { is_sure: !text.contains('\n'), ..Self::one_of(spellings(&text)) };
        }
        Self {
            spellings: vec![text],
            is_sure: matches!(method, "GET" | "HEAD"),
            has_wrong_length: false,
            may_be_left_out: matches!(method, "POST" | "PUT" | "PATCH"),
        }
    }

    fn exactly(text: String) -> Self {
        Self { is_sure: true, ..Self::one_of(vec![text]) }
    }

    fn one_of(spellings: Vec<String>) -> Self {
        Self { spellings, ..Self::default() }
    }

    /// The body's text, if only one is possible.
    pub fn exact(&self) -> Option<&str> {
        match &self.spellings[..] {
            [only] if self.is_sure => Some(only),
            _ => None,
        }
    }

    /// The SHA-256 of each text that the body may be, in hex.
    pub fn hashes(&self) -> Vec<String> {
        self.spellings.iter().map(|spelling| sha256_hex(spelling)).collect()
    }
}

fn hides_body(part: &Node) -> bool {
    match part.role() {
        Some(Role::BodyFile | Role::Multipart | Role::Remark(Remark::CutBody | Remark::Code)) => {
            true
        }
        Some(Role::Body | Role::Form(Section::Body) | Role::Field(Section::Body)) => {
            !part.variables().is_empty()
        }
        _ => false,
    }
}

/// Whether the body is compressed or chunked. Tools show such a body decoded, which has another
/// length.
fn is_shown_decoded(request: &Request) -> bool {
    request.header("Content-Encoding").or(request.header("Transfer-Encoding")).is_some()
}

/// The texts that `text` may have been before a text box dropped each CR, or a paste the last line
/// break. The shortest comes first.
fn spellings(text: &str) -> Vec<String> {
    let with_lf = text.replace("\r\n", "\n");
    let with_crlf = with_lf.replace('\n', "\r\n");
    let mut all = vec![with_lf.clone(), with_crlf.clone(), with_lf + "\n", with_crlf + "\r\n"];
    all.dedup();
    all
}
