//! The call of Python's `requests` for a request.

use super::address::Pair;
use super::body::Body;
use super::notes;
use super::program::{Program, has_unique_names, is_ascii};
use super::request::Outgoing;
use crate::languages::Language;

/// The methods that have a function of their own.
const METHODS: [&str; 7] = ["GET", "POST", "PUT", "PATCH", "DELETE", "HEAD", "OPTIONS"];

pub fn code(request: &Outgoing) -> String {
    let (address, mut program) = (&request.address, Program::new(Language::Python));
    program.add("import requests\n\n", &[]);
    let mut notes = request.notes_beside_data();
    if notes.has(notes::SIGNED) && !address.params.pieces.is_empty() {
        notes
            .add("But requests tidies a query: %7e becomes ~, %2f becomes %2F, and | becomes %7C.");
    }
    program.add_notes(&notes);
    let mut arguments = Vec::new();
    // `params` go after any query that the link has.
    let run = address.params.longest_run();
    if run.after.is_empty() && !run.pairs.is_empty() {
        program.add_text("url = @", &address.base_with(&run.before));
        add_pairs(&mut program, "params", &run.pairs);
        arguments.push("params=params");
    } else {
        program.add_text("url = @", &address.base_with(&address.params.as_written()));
    }
    if !request.headers.is_empty() {
        program.add("headers = {", &[]);
        for [name, value] in &request.headers {
            program.add("\t@: @,", &[&program.literal(name), &as_bytes(&program, value)]);
        }
        program.add("}", &[]);
        arguments.push("headers=headers");
    }
    if let Some([user, password]) = &request.credentials {
        program.add_literals(
            "auth = (@, @)",
            &as_bytes(&program, user),
            &as_bytes(&program, password),
        );
        arguments.push("auth=auth");
    }
    arguments.extend(add_body(&mut program, &request.body));
    if METHODS.contains(&request.method.as_str()) {
        program.add("response = requests.@(", &[&request.method.to_lowercase()]);
    } else {
        program.add("response = requests.request(\n\t@,", &[&program.literal(&request.method)]);
    }
    program.add("\turl,", &[]);
    for argument in arguments {
        program.add("\t@,", &[argument]);
    }
    program.add("\ttimeout=30,\n)\nprint(response.status_code, response.text)", &[]);
    program.finish()
}

/// Adds the statement that makes `body`, and gives the argument that sends it.
fn add_body(program: &mut Program, body: &Body) -> Option<&'static str> {
    match body {
        Body::None => return None,
        Body::Form(params) => match params.all_decoded() {
            Some(pairs) => add_pairs(program, "data", &pairs),
            None => program.add_text("data = @", &params.as_written()),
        },
        Body::Multipart(fields) => {
            program.add("# A field without a file name is sent as text.\nfields = [", &[]);
            program.add_pairs("(@, (None, @)),", &fields.iter().collect::<Vec<_>>());
            program.add("]", &[]);
            return Some("files=fields");
        }
        Body::Json(_, Some(json)) => {
            json.add_to(program, "body = ", "", ["True", "False", "None"]);
            return Some("json=body");
        }
        Body::Text(text) | Body::Json(text, None) => {
            program.add("data = @", &[&as_bytes(program, text)])
        }
    }
    Some("data=data")
}

fn add_pairs(program: &mut Program, name: &str, pairs: &[&Pair]) {
    let [open, pair, close] =
        if has_unique_names(pairs) { ["@ = {", "@: @,", "}"] } else { ["@ = [", "(@, @),", "]"] };
    program.add(open, &[name]);
    program.add_pairs(pair, pairs);
    program.add(close, &[]);
}

/// The expression for `text` in UTF-8, since `requests` would send a string in Latin-1.
fn as_bytes(program: &Program, text: &str) -> String {
    program.literal(text) + if is_ascii(text) { "" } else { ".encode()" }
}
