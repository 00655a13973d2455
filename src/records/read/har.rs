//! The `request` of an entry in an HTTP archive.

use super::json_stream::JsonPath;
use super::output::RawRecord;
use crate::json::JsonNode;
use crate::percent::{percent_signs, sets};
use crate::tree::Role;
use crate::tree::formats::http::body::is_form;
use crate::tree::formats::http::multipart;
use crate::tree::formats::request::RequestPart;

pub const REQUEST_PATH: JsonPath = &[Some("log"), Some("entries"), None, Some("request")];

/// Gives the request to `take`, as an HTTP message. Browsers disagree on whether `queryString` is
/// decoded, so the query is read from `url`.
pub fn read(json: &str, take: &mut dyn FnMut(&RawRecord)) -> Option<()> {
    let request = JsonNode::parse(json).ok()?;
    let (method, url) =
        (text(&request, "method").unwrap_or_else(|| "GET".to_owned()), text(&request, "url")?);
    let mut source = format!("{method} {url} HTTP/1.1");
    for (name, value) in
        pairs(&request, "headers").into_iter().filter(|(name, _)| !name.starts_with(':'))
    {
        source.extend(["\n", &name, ": ", &value.replace(['\r', '\n'], " ")]);
    }
    let head = source.len();
    let data = request.get("postData");
    let body = data.as_ref().map(body).unwrap_or_default();
    if !body.is_empty() {
        source.extend(["\n\n", &body]);
    }
    let content_type =
        data.and_then(|data| text(&data, "mimeType")).filter(|name| !name.is_empty());
    let fields = multipart_fields(&body);
    let form = if fields.is_empty() && is_form(content_type.as_deref(), &body) {
        source[head..].trim()
    } else {
        &fields
    };
    let target = &source[method.len() + 1..][..url.len()];
    take(&RawRecord {
        source: &source,
        method: &source[..method.len()],
        target,
        form,
        ..RawRecord::default()
    });
    Some(())
}

/// The body in `postData`. A form may be given only as its parameters, which some browsers have
/// decoded and others not.
fn body(data: &JsonNode) -> String {
    let spell = |text: String| {
        let is_encoded =
            !text.contains([' ', '&', '=']) && percent_signs(&text).all(|(_, byte)| byte.is_some());
        if is_encoded { text } else { sets::FORM.encode(text) }
    };
    text(data, "text").filter(|text| !text.is_empty()).unwrap_or_else(|| {
        let params = pairs(data, "params")
            .into_iter()
            .map(|(name, value)| [spell(name), spell(value)].join("="));
        params.collect::<Vec<_>>().join("&")
    })
}

/// The fields of a multipart body, without its files, written as a form.
fn multipart_fields(body: &str) -> String {
    let parts = multipart::read(body)
        .unwrap_or_default()
        .into_iter()
        .filter(|part| part.role == Role::Multipart);
    let field = |part: RequestPart| {
        Some([sets::FORM.encode(part.name?.text()), sets::FORM.encode(part.value)].join("="))
    };
    parts.filter_map(field).collect::<Vec<_>>().join("&")
}

fn text(object: &JsonNode, key: &str) -> Option<String> {
    if let JsonNode::String(text) = object.get(key)? { Some(text) } else { None }
}

fn pairs(object: &JsonNode, key: &str) -> Vec<(String, String)> {
    let Some(JsonNode::Array(items)) = object.get(key) else { return Vec::new() };
    let pair = |item| {
        let item = JsonNode::parse(item).ok()?;
        Some((text(&item, "name")?, text(&item, "value")?))
    };
    items.into_iter().filter_map(pair).collect()
}
