//! The call of JavaScript's `fetch` for a request.

use super::body::Body;
use super::link;
use super::notes;
use super::program::{Program, is_ascii};
use super::request::Outgoing;
use crate::languages::Language;
use crate::text::is_listed;

pub fn code(request: &Outgoing) -> String {
    let mut program = Program::new(Language::JavaScript);
    let takes_body = !is_listed(&request.method, "GET HEAD");
    let mut notes = request.notes_beside_data();
    if !takes_body && request.body != Body::None {
        notes.add("fetch cannot send a body with this method.");
    }
    if request.has_header("Host") {
        notes.add("fetch cannot send a Host other than the link's.");
    }
    if request.has_header("Cookie") {
        notes.add("Node sends the Cookie header. A browser sends its own cookies instead.");
    }
    if notes.has(notes::SIGNED) && request.address.params.as_written().contains('\'') {
        notes.add("But fetch escapes each ' of the query.");
    }
    program.add_notes(&notes);
    let link = link::add_statements(&mut program, &request.address, &link::JAVASCRIPT);
    let body = takes_body.then(|| add_body(&mut program, &request.body)).flatten();
    let has_headers = !request.headers.is_empty() || request.credentials.is_some();
    if request.method == "GET" && !has_headers {
        program.add("const response = await fetch(@);", &[&link]);
    } else {
        program.add("const response = await fetch(@, {", &[&link]);
        if request.method != "GET" {
            program.add("\tmethod: @,", &[&program.literal(&request.method)]);
        }
        if has_headers {
            add_headers(&mut program, request);
        }
        program.add(body.unwrap_or_default(), &[]);
        program.add("});", &[]);
    }
    program.add("console.log(response.status, await response.text());", &[]);
    program.finish()
}

fn add_headers(program: &mut Program, request: &Outgoing) {
    program.add("\theaders: {", &[]);
    if let Some(credentials) = &request.credentials {
        program.add(
            "\t\t\"Authorization\": `Basic ${btoa(@)}`,",
            &[&as_bytes(program, &credentials.join(":"))],
        );
    }
    for [name, value] in &request.headers {
        program.add("\t\t@: @,", &[&program.literal(name), &as_bytes(program, value)]);
    }
    program.add("\t},", &[]);
}

/// The expression for `text` in a header, which takes one character for each byte of UTF-8.
fn as_bytes(program: &Program, text: &str) -> String {
    let literal = program.literal(text);
    if is_ascii(text) {
        literal
    } else {
        format!("String.fromCharCode(...new TextEncoder().encode({literal}))")
    }
}

/// Adds the statements that make `body`, and gives the line of the options that sends it.
fn add_body(program: &mut Program, body: &Body) -> Option<&'static str> {
    let (start, pairs) = match body {
        Body::None => return None,
        Body::Form(params) => match params.all_decoded() {
            Some(pairs) => ("const body = new URLSearchParams();", pairs),
            None => return add_body(program, &Body::Text(params.as_written())),
        },
        Body::Multipart(fields) => ("const body = new FormData();", fields.iter().collect()),
        Body::Json(_, Some(json)) => {
            json.add_to(program, "const body = ", ";", ["true", "false", "null"]);
            return Some("\tbody: JSON.stringify(body),");
        }
        Body::Text(text) | Body::Json(text, None) => {
            program.add_text("const body = @;", text);
            return Some("\tbody,");
        }
    };
    program.add(start, &[]);
    for pair in pairs {
        program.add_pair("body.append(@, @);", pair);
    }
    Some("\tbody,")
}
