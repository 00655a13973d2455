//! Runs the lines of code that the page copies, and holds each to its row.

use urlens::languages::{DECODERS, ENCODERS, NIL, Outcome};

use crate::{Result, inputs, runtime};

/// These errors are reported by their message, and not by their type.
const MESSAGES: [(&str, &str); 2] =
    [("url.EscapeError", "invalid URL escape"), ("ArgumentError", "Invalid argument")];

pub fn run_all() -> Result<()> {
    let mut count = 0;
    for (index, text) in inputs::FOR_CODE.into_iter().enumerate() {
        let encoders = ENCODERS.iter().filter(|_| index < 2);
        let encoded = encoders.map(|found| (&found.function, Outcome::Text(found.encode(text))));
        let decoded = DECODERS.iter().map(|found| (&found.function, found.decode(text)));
        for (function, row) in encoded.chain(decoded) {
            check(function.language.id(), &function.code(text), &row)?;
            count += 1;
            if let Some(sibling) = function.language.sibling() {
                check(sibling.id(), &function.code_in(sibling, text), &row)?;
                count += 1;
            }
        }
    }
    println!("{count} copied lines of code each did what their row says");
    Ok(())
}

fn check(language: &str, line: &str, row: &Outcome) -> Result<()> {
    let agrees = match (runtime::run_line(language, line)?, row) {
        (Err(message), Outcome::Error(name)) => {
            message.contains(name.as_str())
                || MESSAGES.iter().any(|(own, words)| own == name && message.contains(words))
        }
        (Err(message), _) => return Err(format!("{line}\nfailed: {message}").into()),
        (Ok(printed), Outcome::Error(name)) => name == NIL && printed == b"nil\n",
        (Ok(printed), _) => {
            Outcome::of_bytes(printed.strip_suffix(b"\n").unwrap_or(&printed).to_vec()) == *row
        }
    };
    agrees.then_some(()).ok_or_else(|| format!("{line}\ndid not give {row:?}").into())
}
