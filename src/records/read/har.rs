//! The entries of an HTTP archive. Each is written as the HTTP messages that it describes, which the
//! boxes read as they do a paste.

use super::har_message::{body, multipart_fields, text, write_headers};
use super::json_stream::{Event, JsonStream, Visit};
use super::lines::KEPT_OF_A_LINE;
use super::output::Output;
use crate::json::{JsonNode, unquoted};
use crate::records::record::Record;
use crate::text::{base64, first_chars};
use crate::tree::Spelling;
use crate::tree::formats::http::body::is_form;
use crate::tree::formats::log::fields::is_status;

const ENTRY: &str = "/log/entries/*";

/// Whether `json`, which may be cut off, has the `entries` or the `creator` of a HAR's `log`.
pub fn starts(json: &str) -> bool {
    let (mut stream, mut has_member) = (JsonStream::new(select_marks), false);
    stream.split(json, &mut |event| has_member |= matches!(event, Event::Value(..)));
    has_member || select_marks(stream.path()) == Visit::Take
}

fn select_marks(path: &str) -> Visit {
    match path {
        "" | "/log" => Visit::Enter,
        "/log/creator" | "/log/entries" => Visit::Take,
        _ => Visit::Skip,
    }
}

/// Takes the members of an entry that [`Entry`] has.
pub fn select(path: &str) -> Visit {
    match path.strip_prefix(ENTRY) {
        None if matches!(path, "" | "/log" | "/log/entries") => Visit::Enter,
        Some("" | "/response" | "/response/content") => Visit::Enter,
        Some(member) if Entry::default().member(member).is_some() => Visit::Take,
        _ => Visit::Skip,
    }
}

/// The members of the current entry that have been read so far, as JSON.
#[derive(Default)]
pub struct Entry {
    started: String,
    request: String,
    is_too_long: bool,
    status: String,
    status_text: String,
    response_headers: String,
    /// The start of the response's body, whose string may lack its end.
    response_text: String,
    response_encoding: String,
}

impl Entry {
    fn member(&mut self, path: &str) -> Option<&mut String> {
        Some(match path {
            "/startedDateTime" => &mut self.started,
            "/request" => &mut self.request,
            "/response/status" => &mut self.status,
            "/response/statusText" => &mut self.status_text,
            "/response/headers" => &mut self.response_headers,
            "/response/content/text" => &mut self.response_text,
            "/response/content/encoding" => &mut self.response_encoding,
            _ => return None,
        })
    }

    pub fn read(&mut self, event: Event, output: &mut Output) {
        match event {
            Event::Value(path, json) => {
                let path = path.strip_prefix(ENTRY).unwrap_or_default();
                self.is_too_long |= path == "/request" && json.is_err();
                let (Ok(json) | Err(json)) = json;
                let most =
                    if path == "/response/content/text" { KEPT_OF_A_LINE } else { usize::MAX };
                if let Some(member) = self.member(path) {
                    first_chars(json, most).clone_into(member);
                }
            }
            Event::End(ENTRY) => {
                let entry = std::mem::take(self);
                let request =
                    if entry.is_too_long { Err(&*entry.request) } else { Ok(&*entry.request) };
                if output.next_line(request).is_some() && entry.add_to(output).is_none() {
                    output.skip(&entry.request);
                }
            }
            Event::End(_) => {}
        }
    }

    /// Browsers disagree on whether `queryString` is decoded, so the query is read from `url`.
    fn add_to(&self, output: &mut Output) -> Option<()> {
        let request = JsonNode::parse(&self.request).ok()?;
        let (method, url) =
            (text(&request, "method").unwrap_or_else(|| "GET".to_owned()), text(&request, "url")?);
        let mut source = format!("{method} {url} HTTP/1.1");
        write_headers(&mut source, request.get("headers"), "");

        let data = request.get("postData");
        let content_type =
            data.as_ref().and_then(|data| text(data, "mimeType")).filter(|name| !name.is_empty());
        let body = data.map(|data| body(&data, content_type.as_deref())).unwrap_or_default();
        // Not every program that writes a HAR lists the header too.
        if let Some(name) = content_type
            .as_ref()
            .filter(|_| !source.to_ascii_lowercase().contains("\ncontent-type:"))
        {
            source.extend(["\nContent-Type: ", &name.replace(['\r', '\n'], " ")]);
        }
        let head_end = source.len();
        if !body.is_empty() {
            source.extend(["\n\n", &body]);
        }
        let body_end = source.len();
        let status = unquoted(&self.status);
        if is_status(&status) {
            self.write_response(&mut source, &status);
        }

        let fields = multipart_fields(&body);
        let is_encoded = fields.is_empty() && is_form(content_type.as_deref(), &body);
        output.add(&Record {
            source: &source,
            method: &source[..method.len()],
            target: &source[method.len() + 1..][..url.len()],
            form: if is_encoded { source[head_end..body_end].trim() } else { &fields },
            is_multipart: !fields.is_empty(),
            // A request that got no response has the status 0.
            status: if is_status(&status) || status == "0" { &status } else { "" },
            started: &unquoted(&self.started),
            ..Record::default()
        });
        Some(())
    }

    fn write_response(&self, source: &mut String, status: &str) {
        let line =
            format!("HTTP/1.1 {status} {}", unquoted(&self.status_text).replace(['\r', '\n'], " "));
        source.extend(["\n\n", line.trim_end()]);
        // The body here is decompressed, and may be only its start.
        write_headers(
            source,
            JsonNode::parse(&self.response_headers).ok(),
            "Content-Length Transfer-Encoding",
        );
        if let Some(body) = self.response_body() {
            source.extend(["\n\n", &body]);
        }
    }

    /// The start of the response's body, if that is text.
    fn response_body(&self) -> Option<String> {
        let inside = self.response_text.strip_prefix('"')?;
        let (mut body, ellipsis) = match JsonNode::parse(&self.response_text) {
            Ok(JsonNode::String(whole)) => (whole, ""),
            _ => (Spelling::JsonString.read(inside).unwrap_or_else(|| inside.to_owned()), "…"),
        };
        if unquoted(&self.response_encoding) == "base64" {
            let bytes = base64::bytes(body.get(..body.len() / 4 * 4)?)?;
            // The last character may be cut off.
            let text = bytes
                .utf8_chunks()
                .next()
                .filter(|chunk| chunk.valid().len() + 4 > bytes.len())?
                .valid();
            body = Some(text.to_owned()).filter(|text| !text.contains('\0'))?;
        }
        (!body.trim().is_empty()).then(|| body + ellipsis)
    }
}
