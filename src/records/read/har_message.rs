//! Writes the headers and the body of a HAR's request or response as HTTP has them.

use crate::json::JsonNode;
use crate::percent::{percent_signs, sets};
use crate::text::{is_listed, strip_prefix_ignore_case};
use crate::tree::Role;
use crate::tree::formats::http::multipart;
use crate::tree::formats::request::RequestPart;

/// Appends a line for each of `headers`, but for pseudo-headers and those in the list `omitted`.
pub fn write_headers(message: &mut String, headers: Option<JsonNode>, omitted: &str) {
    for header in items(headers) {
        if let (Some(name), Some(value)) = (text(&header, "name"), text(&header, "value"))
            && !name.starts_with(':')
            && !is_listed(&name, omitted)
        {
            message.extend(["\n", &name, ": ", &value.replace(['\r', '\n'], " ")]);
        }
    }
}

/// The body in `postData`, which may be given only as its parameters.
pub fn body(data: &JsonNode, content_type: Option<&str>) -> String {
    if let Some(text) = text(data, "text").filter(|text| !text.is_empty()) {
        return text;
    }
    let params = items(data.get("params"));
    match content_type.and_then(|name| strip_prefix_ignore_case(name, "multipart/")) {
        Some(rest) if !params.is_empty() => multipart_body(
            &params,
            rest.split_once("boundary=")
                .map_or("boundary", |(_, boundary)| boundary.trim_matches('"')),
        ),
        _ => form_body(&params),
    }
}

/// Some browsers have decoded a form's parameters, and others have not.
fn form_body(params: &[JsonNode]) -> String {
    let spell = |text: String| {
        let is_encoded =
            !text.contains([' ', '&', '=']) && percent_signs(&text).all(|(_, byte)| byte.is_some());
        if is_encoded { text } else { sets::FORM.encode(text) }
    };
    let pair = |param| Some([spell(text(param, "name")?), spell(text(param, "value")?)].join("="));
    params.iter().filter_map(pair).collect::<Vec<_>>().join("&")
}

fn multipart_body(params: &[JsonNode], boundary: &str) -> String {
    let mut body = String::new();
    for param in params {
        let [name, value] = ["name", "value"].map(|key| text(param, key).unwrap_or_default());
        body.extend(["--", boundary, "\nContent-Disposition: form-data; name=\"", &name, "\""]);
        if let Some(file) = text(param, "fileName") {
            body.extend(["; filename=\"", &file, "\""]);
        }
        body.extend(["\n\n", &value, "\n"]);
    }
    body + "--" + boundary + "--"
}

/// The fields of a multipart body, without its files, written as a form.
pub fn multipart_fields(body: &str) -> String {
    let parts = multipart::read(body)
        .unwrap_or_default()
        .into_iter()
        .filter(|part| part.role == Role::Multipart);
    let field = |part: RequestPart| {
        Some([sets::FORM.encode(part.name?.text()), sets::FORM.encode(part.value)].join("="))
    };
    parts.filter_map(field).collect::<Vec<_>>().join("&")
}

pub fn text(object: &JsonNode, key: &str) -> Option<String> {
    if let JsonNode::String(text) = object.get(key)? { Some(text) } else { None }
}

fn items(array: Option<JsonNode<'_>>) -> Vec<JsonNode<'_>> {
    let Some(JsonNode::Array(items)) = array else { return Vec::new() };
    items.into_iter().filter_map(|item| JsonNode::parse(item).ok()).collect()
}
