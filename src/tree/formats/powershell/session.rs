//! The lines above a request in which a browser sets its user agent and cookies.

use super::syntax;
use crate::link::Link;
use crate::text::{filled_lines, first_chars, first_line, span_in, strip_prefix_ignore_case};
use crate::tree::formats::request::RequestPart;
use crate::tree::formats::script::Script;
use crate::tree::spelling::{Escapes, Spelling};
use crate::tree::{Remark, Role};

const CREATION: &str = "New-Object Microsoft.PowerShell.Commands.WebRequestSession";
const LONGEST_FIRST_LINE: usize = 200;

/// A `WebRequestSession` and what is done to it.
pub struct Session<'a> {
    /// The variable that holds the session, with its `$`.
    pub variable: &'a str,
    /// Each statement about the session, without the variable and its dot.
    statements: Vec<&'a str>,
    /// The text after the statements.
    pub rest: &'a str,
}

impl<'a> Session<'a> {
    /// The session that the first line of `text` creates.
    pub fn read(text: &'a str) -> Option<Self> {
        let line = first_line(first_chars(text, LONGEST_FIRST_LINE));
        let assignment = Some(line.trim_start()).filter(|text| text.starts_with('$'))?;
        let (variable, creation) = assignment.split_once('=')?;
        let variable = variable.trim_end();
        if !creation.trim().eq_ignore_ascii_case(CREATION) {
            return None;
        }
        let statement = |line: &'a str| line.trim().strip_prefix(variable)?.strip_prefix('.');
        let statements: Vec<_> = filled_lines(text).skip(1).map_while(statement).collect();
        let end = span_in(text, statements.last().unwrap_or(&line)).end;
        Some(Self { variable, statements, rest: &text[end..] })
    }

    /// Adds the headers that the session gives the request of `script`, or only words if that does not use it.
    pub fn add_to(&self, script: &mut Script<'a>, is_used: bool) {
        let url = script.part(Role::Target).map(|(_, url)| url).unwrap_or_default();
        let link = Link::target(&url);
        for &statement in &self.statements {
            if !is_used {
                script.add_words(statement);
            } else if let Some(agent) = user_agent(statement) {
                script
                    .add(RequestPart::implied(Role::Header, "User-Agent", agent), syntax::SPELLING);
            } else if let Some((pair, path, domain)) = cookie(statement) {
                let spelling = Spelling::Escapes(Escapes::PowerShellCookie);
                script.add(RequestPart::implied(Role::Header, "Cookie", pair), spelling);
                if path != "/" {
                    script.add_words(path);
                }
                if !is_sent_to(&link, path, domain) {
                    script.add_words(domain);
                    script.remark(Remark::Unmodelled, pair);
                }
            } else {
                script.add_code(statement);
            }
        }
    }
}

fn user_agent(statement: &str) -> Option<&str> {
    let assigned =
        strip_prefix_ignore_case(statement, "UserAgent")?.trim_start().strip_prefix('=')?;
    Some(assigned.trim_start()).filter(|agent| syntax::is_word(agent))
}

/// The `name", "value`, the path and the domain of a statement that adds a cookie.
fn cookie(statement: &str) -> Option<(&str, &str, &str)> {
    let arguments =
        strip_prefix_ignore_case(statement, "Cookies.Add((New-Object System.Net.Cookie(")?;
    let mut rest = arguments.strip_suffix(")))")?;
    let [name, value, path, domain] = [(); 4].map(|()| {
        let word = syntax::value(rest)
            .filter(|word| syntax::is_word(word) && !syntax::has_variable(word))?;
        rest = &rest[word.len()..];
        rest = rest.strip_prefix(", ").unwrap_or(rest);
        word.strip_prefix('"')?.strip_suffix('"')
    });
    let pair = span_in(statement, name?).start..span_in(statement, value?).end;
    rest.is_empty().then_some((&statement[pair], path?, domain?))
}

fn is_sent_to(link: &Link, path: &str, domain: &str) -> bool {
    let host = link.endpoints().next().map_or("", |endpoint| endpoint.host);
    let subdomain = host.strip_suffix(domain.trim_start_matches('.'));
    subdomain.is_some_and(|labels| labels.is_empty() || labels.ends_with('.'))
        && link.path.starts_with(path.trim_end_matches('/'))
}
