//! A runnable line that prints what a function returns.

use super::literal::{in_powershell, literal};
use super::{Function, Language};

/// A language that calls another's functions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sibling {
    /// Kotlin, which calls Java's functions.
    Kotlin,
    /// PowerShell, which calls the functions of C#.
    PowerShell,
}

impl Sibling {
    /// The sibling's stable name.
    pub fn id(self) -> &'static str {
        match self {
            Self::Kotlin => "kotlin",
            Self::PowerShell => "powershell",
        }
    }

    /// The sibling's proper name, and its abbreviation.
    pub fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Kotlin => ("Kotlin", "Kt"),
            Self::PowerShell => ("PowerShell", "PS"),
        }
    }
}

impl Language {
    /// The other language that can call this language's functions.
    pub fn sibling(self) -> Option<Sibling> {
        match self {
            Self::Java => Some(Sibling::Kotlin),
            Self::CSharp => Some(Sibling::PowerShell),
            _ => None,
        }
    }
}

impl Function {
    /// One line of code that prints this function's result for `text`.
    ///
    /// ```
    /// let urlencode = urlens::languages::ENCODERS.iter().find(|encoder| encoder.function.id == "php.urlencode");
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
            Language::Swift => "import Foundation; $",
            Language::Dart => "print($);",
            Language::Rust => r#"println!("{}", $);"#,
            Language::Shell => "printf %b $",
        };
        program.replacen('$', &call, 1)
    }

    /// One line of code that prints this function's result for `text`, written in its language's
    /// `sibling`.
    pub fn code_in(&self, sibling: Sibling, text: &str) -> String {
        match sibling {
            Sibling::Kotlin => {
                let literal = literal(text, Language::Java).replace('$', "\\$");
                format!("println(java.net.{})", self.call.replacen('$', &literal, 1))
            }
            Sibling::PowerShell => {
                let (class, method) = self.call.rsplit_once('.').unwrap_or_default();
                format!("[System.{class}]::{}", method.replacen('$', &in_powershell(text), 1))
            }
        }
    }
}
