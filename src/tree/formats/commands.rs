//! The formats in which a request is written to be run: curl, `fetch` and PowerShell.

use super::curl::Command;
use super::{fetch, powershell};

/// All the lines of the command that starts on the first line of `text`.
pub(super) fn read(text: &str) -> Option<&str> {
    let script = || fetch::read(text).or_else(|| powershell::read(text));
    Command::read(text).map(|command| command.text).or_else(|| Some(script()?.text))
}

/// Whether a command starts on `line`.
pub(super) fn starts(line: &str) -> bool {
    Command::starts(line) || fetch::starts(line) || powershell::starts(line)
}
