//! The [percent-encode sets](https://url.spec.whatwg.org/#percent-encoded-bytes).
//!
//! Every set holds the controls and all above U+007E, and none holds a letter or a digit.

use super::{ESCAPE_LENGTH, Plus};

/// Which bytes an encoder escapes, and how it writes them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EncodeSet {
    /// For each byte, up to three bytes that spell it, and then the length of that spelling.
    spellings: [[u8; 4]; 256],
}

/// The C0 control set: all of printable ASCII is kept.
const CONTROLS: EncodeSet = EncodeSet::keeping(" !\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~");

/// The set for a fragment.
pub const FRAGMENT: EncodeSet = CONTROLS.and(" \"<>`");
/// The set for the query of a scheme that browsers give no special treatment.
pub const QUERY: EncodeSet = CONTROLS.and(" \"<>");
/// The set for the query of http(s), ws(s), ftp, file and relative links.
pub const SPECIAL_QUERY: EncodeSet = QUERY.and("'");
/// The set for a path. The standard's `?` and `#` are left out: they end a path before it is
/// encoded.
pub const PATH: EncodeSet = QUERY.and("^`{}");
/// The set for a user name or password.
pub const USERINFO: EncodeSet = PATH.and("?#/:;=@[\\]|");
/// What `encodeURIComponent` escapes.
pub const COMPONENT: EncodeSet = USERINFO.and("$%&+,");
/// The set for `application/x-www-form-urlencoded`.
pub const FORM: EncodeSet = COMPONENT.and("!'()~").with_space_as_plus();
/// The set that escapes all but the [unreserved
/// characters](https://www.rfc-editor.org/rfc/rfc3986#section-2.3).
pub const STRICT: EncodeSet = EncodeSet::keeping("-._~");

impl EncodeSet {
    /// The set that keeps letters, digits and the ASCII `symbols`.
    pub const fn keeping(symbols: &str) -> Self {
        let mut spellings = [[0; 4]; 256];
        let mut index = 0;
        while index < spellings.len() {
            let byte = index as u8;
            spellings[index] = spelling(byte, byte.is_ascii_alphanumeric());
            index += 1;
        }
        Self { spellings }.with_symbols(symbols, true)
    }

    /// This set, escaping `symbols` too.
    pub const fn and(self, symbols: &str) -> Self {
        self.with_symbols(symbols, false)
    }

    /// This set, keeping `symbols` too.
    pub const fn but(self, symbols: &str) -> Self {
        self.with_symbols(symbols, true)
    }

    /// This set, writing a space as `+`.
    pub const fn with_space_as_plus(mut self) -> Self {
        self.spellings[b' ' as usize] = spelling(b'+', true);
        self
    }

    /// This set, writing hex digits in lower case.
    pub const fn in_lower_case(mut self) -> Self {
        let mut index = 0;
        while index < self.spellings.len() {
            self.spellings[index][1].make_ascii_lowercase();
            self.spellings[index][2].make_ascii_lowercase();
            index += 1;
        }
        self
    }

    const fn with_symbols(mut self, symbols: &str, is_kept: bool) -> Self {
        let mut index = 0;
        while index < symbols.len() {
            let byte = symbols.as_bytes()[index];
            self.spellings[byte as usize] = spelling(byte, is_kept);
            index += 1;
        }
        self
    }

    /// What a `+` means in this set's output.
    pub fn plus(&self) -> Plus {
        if self.spellings[usize::from(b' ')][0] == b'+' { Plus::Space } else { Plus::Literal }
    }

    /// Whether `byte` is written as it is.
    pub fn keeps(&self, byte: u8) -> bool {
        let [first, _, _, length] = self.spellings[usize::from(byte)];
        length == 1 && first == byte
    }

    /// Appends `bytes`, encoded, to `out`.
    pub fn encode_into(&self, bytes: &[u8], out: &mut String) {
        const CHUNK: usize = 64;
        let mut buffer = [0; CHUNK * ESCAPE_LENGTH + 1];
        for chunk in bytes.chunks(CHUNK) {
            let mut length = 0;
            // All four bytes are copied each time, which is quicker than a branch that guesses wrong.
            for &byte in chunk {
                let spelling = self.spellings[usize::from(byte)];
                if let Some(slot) = buffer[length..].first_chunk_mut() {
                    *slot = spelling;
                }
                length += usize::from(spelling[3]);
            }
            out.push_str(str::from_utf8(&buffer[..length]).unwrap_or_default());
        }
    }

    /// `bytes`, encoded.
    ///
    /// ```
    /// assert_eq!(urlens::percent::sets::FORM.encode("a ~ñ"), "a+%7E%C3%B1");
    /// ```
    pub fn encode(&self, bytes: impl AsRef<[u8]>) -> String {
        let mut out = String::new();
        self.encode_into(bytes.as_ref(), &mut out);
        out
    }
}

const fn spelling(byte: u8, is_kept: bool) -> [u8; 4] {
    let digits = b"0123456789ABCDEF";
    if is_kept {
        [byte, 0, 0, 1]
    } else {
        [b'%', digits[byte as usize >> 4], digits[byte as usize & 0xF], ESCAPE_LENGTH as u8]
    }
}
