//! Text as a string in code: on one line, with nothing that interpolates and nothing unseen.

use super::Language::{self, CSharp, Dart, Go, Java, Php, Python, Ruby, Shell};
use crate::text::is_invisible;

pub fn literal(text: &str, language: Language) -> String {
    if language == Shell {
        return for_printf(text);
    }
    let mut quoted = String::with_capacity(text.len() + 2);
    quoted.push('"');
    for (at, character) in text.char_indices() {
        let code = u32::from(character);
        match (character, language) {
            ('"' | '\\', _) | ('$', Php | Dart) => quoted.extend(['\\', character]),
            ('#', Ruby) if text[at + 1..].starts_with(['{', '$', '@']) => quoted += "\\#",
            ('\n', _) => quoted += "\\n",
            ('\r', _) => quoted += "\\r",
            ('\t', _) => quoted += "\\t",
            _ if !is_invisible(character) => quoted.push(character),
            // Python's formatters write hex digits in lower case.
            (_, Python | Go) if code > 0xFFFF => quoted += &format!("\\U{code:08x}"),
            (_, Python) => quoted += &format!("\\u{code:04x}"),
            (_, Go | Java | CSharp) => quoted.extend(
                character.encode_utf16(&mut [0; 2]).iter().map(|unit| format!("\\u{unit:04X}")),
            ),
            _ => quoted += &format!("\\u{{{code:X}}}"),
        }
    }
    quoted + "\""
}

/// Quotes `text` for `printf %b`, which every shell has, and which can write a zero byte.
fn for_printf(text: &str) -> String {
    let mut quoted = String::from('\'');
    for character in text.chars() {
        match character {
            '\'' => quoted += r"'\''",
            '\\' => quoted += r"\\",
            '\n' => quoted += r"\n",
            _ if is_invisible(character) || character.is_control() => quoted.extend(
                character.encode_utf8(&mut [0; 4]).bytes().map(|byte| format!("\\0{byte:03o}")),
            ),
            _ => quoted.push(character),
        }
    }
    quoted + "'"
}

/// Quotes `text` for PowerShell, which takes curly quotes for straight ones, and before version 6
/// has no `\u`.
pub fn in_powershell(text: &str) -> String {
    let mut quoted = String::from('"');
    for character in text.chars() {
        match character {
            '"' | '“' | '”' | '„' | '`' | '$' => quoted.extend(['`', character]),
            '\n' => quoted += "`n",
            _ if is_invisible(character) || character.is_control() => quoted.extend(
                character
                    .encode_utf16(&mut [0; 2])
                    .iter()
                    .map(|unit| format!("$([char]0x{unit:X})")),
            ),
            _ => quoted.push(character),
        }
    }
    quoted + "\""
}
