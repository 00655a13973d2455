//! The spellings in which a mark starts an escape, and all else stands for itself.

use super::alignment::Alignment;
use crate::escapes::{hex_bytes, json_escape, utf16_escape};
use crate::percent::{EncodeSet, hex_pair, sets};
use crate::tree::shell::{Dialect, Shell, Token};

/// One format's own escapes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Escapes {
    /// `\[` and the like, which curl does not take for a pattern.
    Glob,
    /// `\"` and `\\` in a header's quoted string.
    Quoted,
    /// `\"`, `\\` and `\xHH`, in a log. A byte that is no printable ASCII is read as a percent-escape,
    /// so that the link finds its charset.
    Log,
    /// `-` for an empty column of a log.
    Column,
    /// A path that a log has decoded, so that a `%` in it may stand for itself.
    DecodedPath,
    /// `&amp;` in HTML or XML.
    Ampersand,
    /// `-` for an empty column, and `%25` for the `%` of each escape.
    CloudFront,
    /// Percent-escapes around each piece of an OAuth 1.0 base string.
    BaseString,
    /// Percent-escapes with `$` for their `%`.
    Dollar,
    /// A string of JavaScript in single quotes or backticks.
    JavaScript,
    /// The `name", "value` of a cookie in PowerShell, which reads as `name=value`.
    PowerShellCookie,
    /// `!'` and `!!` in a string of Rison.
    Rison,
    /// `*20` and `**20AC` in a string of JSURL, which writes `$` as `!`.
    Jsurl,
}

impl Escapes {
    fn marks(self) -> &'static [char] {
        match self {
            Self::Glob | Self::Quoted | Self::Log | Self::JavaScript => &['\\'],
            Self::PowerShellCookie => &['"', '`', '$'],
            Self::Column | Self::DecodedPath | Self::CloudFront | Self::BaseString => &['%'],
            Self::Ampersand => &['&'],
            Self::Dollar => &['$'],
            Self::Rison => &['!'],
            Self::Jsurl => &['*', '!'],
        }
    }

    /// The length and the text of the escape that starts `rest`.
    fn read_escape(self, rest: &str) -> Option<(usize, String)> {
        let itself = |byte: u8| Some((2, char::from(byte).to_string()));
        match (self, &rest.as_bytes()[1..]) {
            (Self::Glob, &[byte @ (b'[' | b']' | b'{' | b'}'), ..]) => itself(byte),
            (Self::Quoted | Self::Log, &[byte @ (b'"' | b'\\'), ..]) => itself(byte),
            (Self::Log, [b'x', digits @ ..]) => Some((4, printable(hex_pair(digits)?))),
            (Self::Log, [b't', ..]) => Some((2, printable(b'\t'))),
            (Self::Log, [b'n', ..]) => Some((2, printable(b'\n'))),
            (Self::Log, [b'r', ..]) => Some((2, printable(b'\r'))),
            (Self::DecodedPath, digits) if hex_pair(digits).is_none() => {
                Some((1, "%25".to_owned()))
            }
            (Self::Ampersand, after) if after.starts_with(b"amp;") => Some((5, "&".to_owned())),
            (Self::CloudFront, [b'2', b'5', digits @ ..]) => {
                hex_pair(digits).map(|_| (3, "%".to_owned()))
            }
            (Self::BaseString | Self::Dollar, digits) => Some((3, printable(hex_pair(digits)?))),
            (Self::JavaScript, &[byte @ (b'\'' | b'`' | b'$'), ..]) => itself(byte),
            (Self::JavaScript, _) => {
                let (length, character) = json_escape(rest)?;
                Some((length, character?.into()))
            }
            (Self::PowerShellCookie, [b',', b' ', b'"', ..]) if rest.starts_with('"') => {
                Some((4, "=".to_owned()))
            }
            (Self::PowerShellCookie, _) => match in_powershell_string().step(rest) {
                (raw, Token::Escaped(character)) => Some((raw.len(), character.into())),
                _ => None,
            },
            (Self::Rison, &[byte @ (b'\'' | b'!'), ..]) => itself(byte),
            (Self::Jsurl, _) => {
                read_jsurl(rest).map(|(length, character)| (length, character.into()))
            }
            _ => None,
        }
    }

    /// Calls `visit` with each stretch of `raw`, and with its text if it is an escape.
    fn read_stretches(self, raw: &str, visit: &mut dyn FnMut(&str, Option<&str>)) {
        if raw == "-" && matches!(self, Self::Column | Self::CloudFront) {
            return visit(raw, Some(""));
        }
        let mut done = 0;
        for (at, _) in raw.match_indices(self.marks()) {
            if at >= done
                && let Some((length, text)) = self.read_escape(&raw[at..])
            {
                visit(&raw[done..at], None);
                visit(&raw[at..at + length], Some(&text));
                done = at + length;
            }
        }
        visit(&raw[done..], None);
    }

    /// The text that `raw` stands for, or `None` if it stands for itself.
    pub fn read(self, raw: &str) -> Option<String> {
        let has = |&mark: &char| memchr::memchr(mark as u8, raw.as_bytes()).is_some();
        if raw != "-" && !self.marks().iter().any(has) {
            return None;
        }
        let mut text = String::with_capacity(raw.len());
        self.read_stretches(raw, &mut |stretch, escaped| text.push_str(escaped.unwrap_or(stretch)));
        (text != raw).then_some(text)
    }

    pub(super) fn align(self, raw: &str) -> Alignment {
        let mut alignment = Alignment::default();
        self.read_stretches(raw, &mut |stretch, text| {
            alignment.push(stretch.len(), text.unwrap_or(stretch).len(), text.is_none());
        });
        alignment
    }

    pub(super) fn spell(self, text: &str) -> String {
        let after_backslash = |special: &str| -> String {
            let escape = |found| special.contains(found).then_some('\\').into_iter().chain([found]);
            text.chars().flat_map(escape).collect()
        };
        match self {
            Self::Glob => after_backslash("[]{}"),
            Self::Quoted | Self::Log => after_backslash("\"\\"),
            Self::Column | Self::DecodedPath => text.to_owned(),
            Self::Ampersand => text.replace('&', "&amp;"),
            Self::CloudFront => text.replace('%', "%25"),
            Self::BaseString => sets::STRICT.encode(text),
            Self::Dollar => EncodeSet::keeping("-._~*'()!/:").encode(text).replace('%', "$"),
            Self::JavaScript => after_backslash("\\'`$").replace('\n', "\\n").replace('\r', "\\r"),
            Self::PowerShellCookie => in_powershell_string().spell(text),
            Self::Rison => text.replace('!', "!!").replace('\'', "!'"),
            Self::Jsurl => text.encode_utf16().map(spell_jsurl).collect(),
        }
    }

    pub(super) fn write(self, text: &str) -> String {
        match self {
            Self::Column | Self::CloudFront if text.is_empty() => "-".to_owned(),
            _ => self.spell(text),
        }
    }
}

fn in_powershell_string() -> Shell {
    Shell::new(Dialect::PowerShell).after("\"")
}

fn printable(byte: u8) -> String {
    match byte {
        b' '..=b'~' => char::from(byte).to_string(),
        _ => sets::STRICT.encode([byte]),
    }
}

fn read_jsurl(rest: &str) -> Option<(usize, char)> {
    if rest.starts_with('!') {
        return Some((1, '$'));
    }
    if rest.starts_with("**") {
        let (length, character) = utf16_escape(rest, "**")?;
        return Some((length, character?));
    }
    // JSURL itself means Latin-1, but many links are made from percent-escapes, and so are in UTF-8.
    let bytes: Vec<_> = hex_bytes(rest, "*").take(4).collect();
    Some(match bytes.utf8_chunks().next()?.valid().chars().next() {
        Some(character) => (character.len_utf8() * "*20".len(), character),
        None => ("*20".len(), char::from(bytes[0])),
    })
}

fn spell_jsurl(unit: u16) -> String {
    match u8::try_from(unit) {
        Ok(byte) if byte.is_ascii_alphanumeric() || b"-._".contains(&byte) => {
            char::from(byte).into()
        }
        Ok(byte) if byte.is_ascii() => format!("*{byte:02x}"),
        _ => format!("**{unit:04x}"),
    }
}
