//! What headers say of a body.

use crate::charset::FORM_TYPE;
use crate::text::{first_line, strip_prefix_ignore_case};
use crate::tree::formats::request::RequestPart;
use crate::tree::{Remark, Role, Section};

/// The headers of one message that bear on its body.
pub struct Framing<'a> {
    content_type: Option<&'a str>,
    length: Option<usize>,
    is_chunked: bool,
    is_compressed: bool,
}

impl<'a> Framing<'a> {
    pub fn of(headers: &[RequestPart<'a>]) -> Self {
        let find = |name| headers.iter().find_map(|part| part.as_header(name));
        Self {
            content_type: find("Content-Type"),
            length: find("Content-Length").and_then(|length| length.parse().ok()),
            is_chunked: find("Transfer-Encoding").is_some(),
            is_compressed: find("Content-Encoding").is_some(),
        }
    }

    pub fn declares_body(&self) -> bool {
        self.content_type.is_some() || self.length > Some(0)
    }

    /// Whether the body is declared to have no bytes.
    pub fn is_empty(&self) -> bool {
        self.length == Some(0)
    }

    /// The body in `text`, and a remark if it is cut off.
    pub fn parts(
        &self,
        text: &'a str,
        is_response: bool,
    ) -> impl Iterator<Item = RequestPart<'a>> + use<'a> {
        let body = only_chunk(text).filter(|_| self.is_chunked).unwrap_or(text);
        let may_be_form = (self.content_type.is_some() || !is_response) && !body.contains('\n');
        let role = if may_be_form && is_form(self.content_type, body) {
            Role::Form(Section::Body)
        } else {
            Role::Body
        };
        // A text box drops the CR of each line break, and a paste its last line break.
        let longest = text.len() + text.matches('\n').count() + "\r\n".len();
        let is_cut = !self.is_compressed && Some(longest) < self.length;
        let remark = is_cut.then(|| RequestPart::remark(Remark::CutBody, &text[text.len()..]));
        [RequestPart::new(role, body)].into_iter().chain(remark)
    }
}

/// The content of a chunked body that has just one chunk.
fn only_chunk(body: &str) -> Option<&str> {
    let size = first_line(body);
    let length = usize::from_str_radix(size, 16).ok()?;
    let content = body[size.len()..].strip_suffix('0')?.trim_matches(['\r', '\n']);
    (content.len() == length).then_some(content)
}

/// Whether `body` is a form. JSON is often sent under a form's type, which is curl's default.
pub fn is_form(content_type: Option<&str>, body: &str) -> bool {
    let may_be = content_type
        .is_none_or(|media_type| strip_prefix_ignore_case(media_type, FORM_TYPE).is_some());
    let Some((name, _)) = body.split_once('=') else { return false };
    may_be && !name.trim_start().starts_with(['{', '[', '<', '"']) && !name.trim().contains('\n')
}
