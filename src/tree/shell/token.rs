/// What a stretch of a command stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    /// Text that stands for itself.
    Literal,
    /// Syntax that stands for nothing: it opens or closes a quote, or joins two lines.
    Mark,
    /// An escape for the given character.
    Escaped(char),
    /// An escape by which a browser meant the given character. The shell would give bytes that
    /// are no UTF-8.
    Intended(char),
    /// A variable or a substitution. Only the user's shell knows its value, so it is kept as written.
    Variable,
    /// The end of a word: white space or an operator, outside quotes.
    Break,
}

impl Token {
    /// Appends what this token, spelled `raw`, stands for.
    pub fn push_to(self, text: &mut String, raw: &str) {
        match self {
            Self::Mark => {}
            Self::Escaped(character) | Self::Intended(character) => text.push(character),
            Self::Literal | Self::Variable | Self::Break => text.push_str(raw),
        }
    }
}

/// The quote that is open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Quote {
    None,
    Single,
    Double,
    /// `$'…'`
    Ansi,
    /// A quote to curl but not to cmd: `^"…^"`, or what follows the first `\"` in `"…"`.
    Caret,
}

impl Quote {
    /// The marks that open and close the quote.
    pub fn marks(self) -> [&'static str; 2] {
        match self {
            Self::None => ["", ""],
            Self::Single => ["'", "'"],
            Self::Double => ["\"", "\""],
            Self::Ansi => ["$'", "'"],
            Self::Caret => ["^\"", "^\""],
        }
    }
}

/// The literal that starts `rest`: its first character, and all after it up to one of `special`.
pub(super) fn literal(rest: &str, special: &[u8]) -> (usize, Token) {
    let further = rest.bytes().skip(1).position(|byte| special.contains(&byte));
    (further.map_or(rest.len(), |length| length + 1), Token::Literal)
}

/// The length of the line break that starts `text`.
pub(in crate::tree) fn line_break(text: &str) -> Option<usize> {
    ["\r\n", "\n", "\r"].into_iter().find(|end| text.starts_with(end)).map(str::len)
}

/// Whether `byte` can be in the name of a variable.
pub(in crate::tree) fn is_in_name(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}

pub(super) fn name_length(text: &str) -> usize {
    text.bytes().take_while(|&byte| is_in_name(byte)).count()
}
