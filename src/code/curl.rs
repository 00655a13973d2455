//! The curl command for a link or a request.

use super::address::{Address, Params, Piece};
use super::body::Body;
use super::notes::{self, Notes};
use super::program::Program;
use super::request::Outgoing;
use crate::languages::Language;
use crate::percent::sets;
use crate::text::{is_invisible, is_listed};

pub fn for_link(address: &Address) -> String {
    let scheme = address.base.split_once("://").unwrap_or_default().0;
    if is_listed(scheme, "http https") {
        return Command::asking_for(address, true).finish();
    }
    let mut program = Program::new(Language::Shell);
    let link = address.base_with(&address.params.as_written()) + &address.fragment;
    program.add(
        "# This is no web address, so curl cannot build it.\nprintf '%s\\n' @",
        &[&quoted(&link)],
    );
    program.finish()
}

pub fn for_request(request: &Outgoing) -> String {
    let Outgoing { method, address, body, .. } = request;
    let mut command = Command::asking_for(address, *body == Body::None);
    match (method.as_str(), body) {
        ("GET", Body::None) | ("POST", Body::Form(_) | Body::Text(_) | Body::Json(..)) => {}
        ("POST", Body::Multipart(fields)) if !fields.is_empty() => {}
        ("HEAD", Body::None) => command.lines.push("--head".into()),
        _ => command.add("--request", method),
    }
    if let Some(credentials) = &request.credentials {
        command.add("--user", &credentials.join(":"));
    }
    for [name, value] in &request.headers {
        command.add(
            "--header",
            &[name.as_str(), if value.is_empty() { ";" } else { ": " }, value].concat(),
        );
    }
    if request.has_header("Accept-Encoding") {
        command.lines.push("--compressed".into());
    }
    match body {
        Body::None => {}
        Body::Form(params) => command.add_data(params),
        Body::Multipart(fields) => {
            for field in fields {
                if field[0].contains('=') {
                    command.notes.add("curl cannot send a field with = in its name.");
                } else {
                    command.add("--form-string", &field.join("="));
                }
            }
        }
        Body::Text(text) | Body::Json(text, _) => {
            // Without this, curl would call the body a form.
            if !request.has_header("Content-Type") {
                command.add("--header", "Content-Type:");
            }
            command.add("--data-raw", text);
        }
    }
    command.finish()
}

struct Command {
    notes: Notes,
    lines: Vec<String>,
}

impl Command {
    /// `--get` reads best, and makes a query of all the data, so it needs a request `without_body`.
    fn asking_for(address: &Address, without_body: bool) -> Self {
        let pieces = &address.params.pieces;
        let has_data = pieces.iter().any(|piece| matches!(piece, Piece::Decoded(_)));
        let written = if has_data { String::new() } else { address.params.as_written() };
        let link = address.base_with(&written) + &address.fragment;
        let mut first = vec!["curl"];
        first.extend((has_data && without_body).then_some("--get"));
        first.extend(link.contains(['[', ']', '{', '}']).then_some("--globoff"));
        let mut command = Self {
            notes: address.notes.clone(),
            lines: vec![first.join(" ") + " " + &quoted(&link)],
        };
        if address.has_dot_segment() {
            command.notes.add(notes::DOT_SEGMENTS);
        }
        if has_data && without_body {
            command.add_data(&address.params);
        } else if has_data {
            for piece in pieces {
                let (is_written, text) = argument(piece);
                command.add("--url-query", &[if is_written { "+" } else { "" }, &text].concat());
            }
        }
        command
    }

    fn add(&mut self, option: &str, value: &str) {
        if value.contains('\0') {
            self.notes.add("Not sent: a text with a zero byte, which no shell can pass on.");
        } else {
            self.lines.push([option, " ", &quoted(value)].concat());
        }
    }

    fn add_data(&mut self, params: &Params) {
        for (is_written, text) in params.pieces.iter().map(argument) {
            self.add(if is_written { "--data-raw" } else { "--data-urlencode" }, &text);
        }
    }

    fn finish(self) -> String {
        let mut program = Program::new(Language::Shell);
        program.add_notes(&self.notes);
        program.add("@", &[&self.lines.join(" \\\n  ")]);
        program.finish()
    }
}

/// Whether `piece` is to be sent as it is, and its text. curl encodes only the value, never the name.
fn argument(piece: &Piece) -> (bool, String) {
    match piece {
        Piece::Written(text) => (true, text.clone()),
        Piece::Decoded([name, value]) => (false, [&sets::STRICT.encode(name), "=", value].concat()),
    }
}

/// `text` as one word. What cannot be seen needs the `$'…'` of Bash and Zsh.
fn quoted(text: &str) -> String {
    if !text.contains(|character| is_invisible(character) && character != '\n') {
        return ["'", &text.replace('\'', r"'\''"), "'"].concat();
    }
    let mut word = String::from("$'");
    for character in text.chars() {
        match character {
            '\'' | '\\' => word.extend(['\\', character]),
            '\n' => word += r"\n",
            '\r' => word += r"\r",
            '\t' => word += r"\t",
            _ if is_invisible(character) => {
                word += &sets::STRICT.encode(character.to_string()).replace('%', r"\x")
            }
            _ => word.push(character),
        }
    }
    word + "'"
}
