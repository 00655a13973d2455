//! A runnable line that prints what a function returns.

use super::{Function, Language};
use crate::text::is_invisible;

impl Function {
    /// One line of code that prints this function's result for `text`.
    ///
    /// ```
    /// let urlencode = urlens::languages::ENCODERS.iter().find(|found| found.function.id == "php.urlencode");
    /// assert_eq!(urlencode.unwrap().function.code("$a\n"), r#"echo urlencode("\$a\n");"#);
    /// ```
    pub fn code(&self, text: &str) -> String {
        let call = self.call.replacen('$', &literal(text, self.language), 1);
        let program = match self.language {
            Language::JavaScript => "console.log($);",
            Language::Python => "import urllib.parse; print(urllib.parse.$)",
            Language::Php => "echo $;",
            Language::Java => "System.out.println(java.net.$);",
            Language::Go if self.name.ends_with("Unescape") => {
                r#"package main; import ("fmt"; "net/url"); func main() { s, err := $; if err != nil { panic(err) }; fmt.Println(s) }"#
            }
            Language::Go => {
                r#"package main; import ("fmt"; "net/url"); func main() { fmt.Println($) }"#
            }
            Language::CSharp => "System.Console.WriteLine(System.$);",
            Language::Ruby if self.name.starts_with("CGI") => r#"require "cgi/escape"; puts $"#,
            Language::Ruby if self.name.starts_with("ERB") => r#"require "erb"; puts $"#,
            Language::Ruby => r#"require "uri"; puts $"#,
        };
        program.replacen('$', &call, 1)
    }
}

/// `text` in double quotes, on one line, with nothing that interpolates and nothing unseen.
fn literal(text: &str, language: Language) -> String {
    let mut quoted = String::from('"');
    for character in text.chars() {
        let code = u32::from(character);
        match (character, language) {
            ('"' | '\\', _) | ('$', Language::Php) | ('#', Language::Ruby) => {
                quoted.extend(['\\', character])
            }
            ('\n', _) => quoted += "\\n",
            ('\r', _) => quoted += "\\r",
            ('\t', _) => quoted += "\\t",
            _ if !is_invisible(character) => quoted.push(character),
            (_, Language::JavaScript | Language::Php | Language::Ruby) => {
                quoted += &format!("\\u{{{code:X}}}")
            }
            (_, Language::Python | Language::Go) if code > 0xFFFF => {
                quoted += &format!("\\U{code:08X}")
            }
            _ => quoted.extend(
                character.encode_utf16(&mut [0; 2]).iter().map(|unit| format!("\\u{unit:04X}")),
            ),
        }
    }
    quoted + "\""
}
