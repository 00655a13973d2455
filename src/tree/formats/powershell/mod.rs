//! PowerShell's `Invoke-WebRequest` and `Invoke-RestMethod`, as a browser copies them or as they are typed.

mod session;
mod syntax;

use super::http::headers::is_token;
use super::request::{RequestPart, outer_line};
use super::script::Script;
use crate::charset::FORM_TYPE;
use crate::text::{first_chars, first_line, is_listed, is_one_word, span_in};
use crate::tree::builder::{Candidate, Children};
use crate::tree::shell::Dialect;
use crate::tree::spelling::Spelling;
use crate::tree::{Remark, Role};
use session::Session;
use syntax::{SPELLING, skip_spaces};

const COMMANDS: &str = "Invoke-WebRequest Invoke-RestMethod iwr irm";
/// How many characters of a line are searched for the command. No prompt is longer.
const LONGEST_PROMPT: usize = 200;
/// The parameters that take no value, and leave the request as it is.
const SWITCHES: &str = "-UseBasicParsing -SkipCertificateCheck -SkipHttpErrorCheck \
    -SkipHeaderValidation -AllowUnencryptedAuthentication -NoProxy -PassThru -Verbose";
/// The parameters that take a value, and leave the request as it is.
const SETTINGS: &str = "-OutFile -TimeoutSec -MaximumRedirection -MaximumRetryCount -ErrorAction \
    -SessionVariable -Proxy";

pub(super) fn open(candidate: &Candidate, children: &mut Children) -> Option<()> {
    let line = outer_line(candidate)?;
    let script = read(line).filter(|script| script.text.len() == line.len())?;
    let default_type = (script.method == "POST").then_some(FORM_TYPE);
    script.add_to(children, default_type);
    Some(())
}

/// The command that starts on the first line of `text`, or below the session that does.
pub(super) fn read(text: &str) -> Option<Script<'_>> {
    let session = Session::read(text);
    let start = session.as_ref().map_or(text, |session| session.rest.trim_start());
    let command = command_in(start)?;
    let (prompt, after) = start.split_at(span_in(start, command).end);
    let mut script = Script::new(text);
    script.add_words(&prompt[..prompt.len() - command.len()]);
    let (arguments, tail) = arguments(after, &mut script);
    script.text = &text[..span_in(text, tail).end];
    script.add_words(tail.trim_start_matches([')', ';']));
    let mut uses_session = false;
    for (name, value) in arguments {
        if is_listed(name, "-WebSession")
            && session.as_ref().is_some_and(|session| session.variable == value)
        {
            uses_session = true;
        } else {
            add_argument(&mut script, name, value);
        }
    }
    if let Some(session) = session {
        session.add_to(&mut script, uses_session);
    }
    match script.part(Role::Method) {
        Some((word, method)) if syntax::has_variable(word) => script.method = method,
        Some((_, method)) => script.method = method.to_ascii_uppercase(),
        None => {
            let spelling = Spelling::ImpliedMethod(Dialect::PowerShell);
            script.add(RequestPart::new(Role::Method, &after[..0]), spelling);
        }
    }
    Some(script)
}

/// Whether a command or its session starts on `line`.
pub(super) fn starts(line: &str) -> bool {
    command_in(line).is_some() || Session::read(line).is_some()
}

/// The command's name on the first line of `text`.
fn command_in(text: &str) -> Option<&str> {
    let line =
        Some(first_line(first_chars(text, LONGEST_PROMPT))).filter(|line| !is_one_word(line))?;
    let mut words = line.split([' ', '(', '=']);
    let command = words.find(|word| word.starts_with(['I', 'i']) && is_listed(word, COMMANDS))?;
    let span = span_in(line, command);
    let (prompt, first) =
        (line[..span.start].trim(), line[span.end..].strip_prefix(' ')?.trim_start());
    // In a link or a string, the command is only mentioned.
    if prompt.contains(['?', '"', '\'']) {
        return None;
    }
    let starts_arguments =
        first.starts_with(['-', '"', '\'', '“', '‘', '$', '`']) || first.starts_with("http");
    (starts_arguments && (prompt.is_empty() || prompt.ends_with(['=', '>', '(', '{'])))
        .then_some(command)
}

/// Each parameter of `text` with its value, either of which may be empty, and the rest of their last line.
fn arguments<'a>(text: &'a str, script: &mut Script<'a>) -> (Vec<(&'a str, &'a str)>, &'a str) {
    let (mut arguments, mut rest) = (Vec::<(&str, &str)>::new(), skip_spaces(text));
    while !rest.starts_with('#') {
        let Some(word) = syntax::value(rest) else {
            script.remark(Remark::CutCommand, &rest[..0]);
            return (arguments, rest);
        };
        match arguments.last_mut() {
            _ if word.is_empty() => break,
            _ if word.starts_with('-') => arguments.push((word, &word[word.len()..])),
            Some((name, value)) if value.is_empty() && !is_listed(name, SWITCHES) => *value = word,
            _ => arguments.push((&word[..0], word)),
        }
        rest = skip_spaces(&rest[word.len()..]);
    }
    match rest.as_bytes() {
        [b'&' | b',', ..] => script.remark(Remark::Unquoted, &rest[..1]),
        [b'`', ..] => script.remark(Remark::CutCommand, &rest[..1]),
        _ => {}
    }
    (arguments, first_line(rest))
}

fn add_argument<'a>(script: &mut Script<'a>, name: &'a str, value: &'a str) {
    let part = match &*name.to_ascii_lowercase() {
        _ if value.is_empty() => {
            if !is_listed(name, SWITCHES) {
                script.remark(Remark::Unmodelled, name);
            }
            return script.add(RequestPart::new(Role::Option, name), Spelling::Verbatim);
        }
        "" | "-uri" if !script.has_target => RequestPart::new(Role::Target, value),
        "-method" | "-custommethod" => RequestPart::new(Role::Method, value),
        "-contenttype" => RequestPart::implied(Role::Header, "Content-Type", value),
        "-useragent" => RequestPart::implied(Role::Header, "User-Agent", value),
        "-body" => RequestPart::new(Role::Body, syntax::without_utf8_call(value)),
        "-infile" => RequestPart::new(Role::BodyFile, value),
        "-headers" => return add_headers(script, value),
        _ if is_listed(name, SETTINGS) => RequestPart::named(Role::Option, name, value),
        _ => {
            let whole = span_in(script.text, name).start..span_in(script.text, value).end;
            script.remark(Remark::Unmodelled, name);
            return script.add_words(&script.text[whole]);
        }
    };
    if syntax::is_word(part.value) { script.add(part, SPELLING) } else { script.add_code(value) }
}

fn add_headers<'a>(script: &mut Script<'a>, table: &'a str) {
    let are_words = |entries: &Vec<(&str, &str)>| {
        entries.iter().all(|(name, value)| is_token(name) && syntax::is_expression_word(value))
    };
    let Some(entries) = syntax::entries(table).filter(are_words) else {
        return script.add_code(table);
    };
    for (name, value) in entries {
        script.add(RequestPart::named(Role::Header, name, value), SPELLING);
    }
}
