//! Finds where a command starts and ends.

use super::arguments::Arguments;
use super::defaults;
use super::meaning::Meaning;
use super::words::{self, Word, Words};
use crate::percent::hex_pair;
use crate::text::{
    first_chars, first_line, is_listed, is_one_word, span_in, strip_prefix_ignore_case,
};
use crate::tree::formats::defaults::Defaults;
use crate::tree::formats::request::RequestPart;
use crate::tree::shell::{self, Dialect, Shell, Token};
use crate::tree::{Remark, Role};

/// How many characters of a line are searched for `curl`. No prompt is longer.
const LONGEST_PROMPT: usize = 200;
/// Programs that run the command among their own arguments.
const WRAPPERS: &str = "docker podman kubectl oc ssh watch env timeout xargs";

/// One curl command, split into words.
#[derive(Clone, Debug)]
pub struct Command<'a> {
    /// All the lines of the command.
    pub text: &'a str,
    /// The word `curl`.
    pub program: &'a str,
    /// The shell whose quoting the command follows.
    pub dialect: Dialect,
    /// The words after the program.
    pub words: Vec<Word<'a>>,
    /// The prompt, what follows the command on its last line, and remarks on its quoting.
    pub others: Vec<RequestPart<'a>>,
}

impl<'a> Command<'a> {
    /// The command that starts on the first line of `text`.
    pub fn read(text: &'a str) -> Option<Self> {
        let line = first_line(text);
        let program = program_in(line)?;
        let span = span_in(text, program);
        let prompt = text[..span.start].trim();
        let dialect = dialect_of(prompt, program, &line[span.end..]);
        let Words { words, mut others, rest } = words::split(&text[span.end..], dialect);
        let further = others.iter().find_map(|part| {
            program_in(first_line(part.value)).filter(|_| part.role == Role::Words)
        });
        others.extend(further.map(|program| RequestPart::remark(Remark::SecondCommand, program)));
        if prompt.chars().nth(1).is_some() {
            others.insert(0, RequestPart::new(Role::Words, prompt));
        }
        Some(Self { text: &text[..text.len() - rest.len()], program, dialect, words, others })
    }

    /// Whether a command starts on `line`.
    pub(in crate::tree) fn starts(line: &str) -> bool {
        program_in(line).is_some()
    }

    /// What the command's words mean to curl.
    pub fn meaning(&self) -> Meaning<'_> {
        Meaning::of(&self.words)
    }

    /// What curl does by itself when it runs.
    pub fn defaults(&self) -> Defaults {
        defaults::of(&Arguments::of(&self.words))
    }
}

fn program_in(line: &str) -> Option<&str> {
    let start = Some(first_chars(line, LONGEST_PROMPT)).filter(|start| !is_one_word(start))?;
    let separates = |character: char| {
        character.is_whitespace() || matches!(character, '$' | '>' | '(' | '\u{FEFF}')
    };
    let is_curl = |word: &&str| {
        let name = word.rsplit(['/', '\\']).next().unwrap_or(word);
        name.len() >= "curl".len() && is_listed(name, "curl curl.exe") && !word.contains("://")
    };
    let program = start.split(separates).find(is_curl)?;
    let span = span_in(line, program);
    let arguments = line[span.end..].strip_prefix(char::is_whitespace)?;
    (is_prompt(&line[..span.start]) && starts_arguments(arguments)).then_some(program)
}

fn is_prompt(before: &str) -> bool {
    let before = before.trim_matches(|end: char| end.is_whitespace() || end == '\u{FEFF}');
    let last_word = before.rsplit(' ').next().unwrap_or(before);
    before.is_empty()
        || before.starts_with('➜')
        || before.ends_with(['$', '#', '%', '>', '❯', '»', 'λ', '(', '|', '&', ';', '+'])
        || is_listed(last_word, "sudo time exec RUN run: command:")
        || before.split(' ').take(2).any(|word| is_listed(word, WRAPPERS))
        || last_word.split_once('=').is_some_and(|(name, _)| name.bytes().all(shell::is_in_name))
}

/// Whether `text` starts like curl's arguments, and not like a sentence about curl.
fn starts_arguments(text: &str) -> bool {
    let first = text.split_whitespace().next().unwrap_or_default();
    first.starts_with(['-', '\'', '"', '$', '%', '\\', '^', '`', '“', '‘', '–', '—'])
        || first.trim_end_matches(['.', ':']).contains(['/', ':'])
        || strip_prefix_ignore_case(first, "localhost").is_some()
        || (first.trim_end_matches('.').contains('.') && first.ends_with(char::is_alphanumeric))
}

/// Guesses the shell that a command was written for. `line` is its first line, after the program.
fn dialect_of(prompt: &str, program: &str, line: &str) -> Dialect {
    // Git Bash and PowerShell run `curl.exe` too, but with marks that cmd does not have.
    let has_non_cmd_syntax =
        [" '", "$", "`"].iter().any(|mark| line.contains(mark)) || line.trim_end().ends_with('\\');
    let is_windows =
        program.contains(".exe") && (!has_non_cmd_syntax || line.trim_end().ends_with(" ^"));
    if is_windows || prompt.get(1..3) == Some(":\\") {
        return Dialect::Cmd;
    }
    let (mut shell, mut rest) = (Shell::new(Dialect::Posix), line);
    let in_double_quotes = shell.after("\"");
    while !rest.is_empty() {
        let (raw, token) = shell.step(rest);
        rest = &rest[raw.len()..];
        // Only cmd has use for a caret outside quotes. Inside them, older browsers wrote `^%^20` and `"{""a"":1}"`.
        let is_cmd = match token {
            Token::Literal if !shell.is_in_quotes() => {
                let escapes_next = rest.trim().is_empty() || rest.starts_with(['"', '&']);
                (raw.ends_with('^') && escapes_next) || raw.contains("^%^")
            }
            Token::Literal if shell == in_double_quotes => {
                let is_escape = |after: &str| hex_pair(after.as_bytes()).is_some();
                raw.split("^%^").skip(1).any(is_escape) || (raw == "{" && rest.starts_with("\"\""))
            }
            _ => false,
        };
        if is_cmd {
            return Dialect::Cmd;
        }
    }
    Dialect::Posix
}
