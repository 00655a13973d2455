//! The [percent-encode sets](https://url.spec.whatwg.org/#percent-encoded-bytes).
//!
//! Every set holds the controls and all above U+007E, and none holds a letter or a digit.

use super::{ESCAPE_LENGTH, Plus};

/// Which bytes an encoder escapes, and how it writes them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EncodeSet {
    kept: [bool; 256],
    space_as_plus: bool,
    hex_digits: &'static [u8; 16],
}

/// The C0 control set: all of printable ASCII is kept.
const CONTROLS: EncodeSet = EncodeSet::keeping(" !\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~");

/// For a fragment.
pub const FRAGMENT: EncodeSet = CONTROLS.and(" \"<>`");
/// For the query of a scheme that browsers give no special treatment.
pub const QUERY: EncodeSet = CONTROLS.and(" \"<>");
/// For the query of http(s), ws(s), ftp, file and relative links.
pub const SPECIAL_QUERY: EncodeSet = QUERY.and("'");
/// For a path. The standard's `?` and `#` are left out: they end a path before it is encoded.
pub const PATH: EncodeSet = QUERY.and("^`{}");
/// For a user name or password.
pub const USERINFO: EncodeSet = PATH.and("?#/:;=@[\\]|");
/// What `encodeURIComponent` escapes.
pub const COMPONENT: EncodeSet = USERINFO.and("$%&+,");
/// `application/x-www-form-urlencoded`.
pub const FORM: EncodeSet = COMPONENT.and("!'()~").with_space_as_plus();
/// All but the [unreserved characters](https://www.rfc-editor.org/rfc/rfc3986#section-2.3).
pub const STRICT: EncodeSet = EncodeSet::keeping("-._~");

impl EncodeSet {
    /// The set that keeps letters, digits and the ASCII `symbols`.
    pub const fn keeping(symbols: &str) -> Self {
        let mut kept = [false; 256];
        let mut byte = 0;
        while byte < kept.len() {
            kept[byte] = (byte as u8).is_ascii_alphanumeric();
            byte += 1;
        }
        Self { kept, space_as_plus: false, hex_digits: b"0123456789ABCDEF" }.marking(symbols, true)
    }

    /// This set, escaping `symbols` too.
    pub const fn and(self, symbols: &str) -> Self {
        self.marking(symbols, false)
    }

    /// This set, writing a space as `+`.
    pub const fn with_space_as_plus(self) -> Self {
        Self { space_as_plus: true, ..self }
    }

    /// This set, writing hex digits in lower case.
    pub const fn in_lower_case(self) -> Self {
        Self { hex_digits: b"0123456789abcdef", ..self }
    }

    /// What a `+` means in this set's output.
    pub fn plus(&self) -> Plus {
        if self.space_as_plus { Plus::Space } else { Plus::Literal }
    }

    const fn marking(mut self, symbols: &str, kept: bool) -> Self {
        let mut index = 0;
        while index < symbols.len() {
            self.kept[symbols.as_bytes()[index] as usize] = kept;
            index += 1;
        }
        self
    }

    /// Whether `byte` is written as it is.
    #[inline]
    pub fn keeps(&self, byte: u8) -> bool {
        self.kept[usize::from(byte)]
    }

    /// Appends `bytes`, encoded, to `out`.
    pub fn encode_into(&self, bytes: &[u8], out: &mut String) {
        const CHUNK: usize = 64;
        let mut buffer = [0; CHUNK * ESCAPE_LENGTH];
        for chunk in bytes.chunks(CHUNK) {
            if chunk.iter().all(|&byte| self.keeps(byte)) {
                out.push_str(str::from_utf8(chunk).unwrap_or_default());
                continue;
            }
            let mut length = 0;
            // All three bytes are written each time, which is quicker than a branch that guesses wrong.
            for &byte in chunk {
                let is_plus = self.space_as_plus & (byte == b' ');
                let first = if self.keeps(byte) {
                    byte
                } else if is_plus {
                    b'+'
                } else {
                    b'%'
                };
                let digit = |nibble: u8| self.hex_digits[usize::from(nibble & 0xF)];
                buffer[length] = first;
                buffer[length + 1] = digit(byte >> 4);
                buffer[length + 2] = digit(byte);
                length += if self.keeps(byte) | is_plus { 1 } else { ESCAPE_LENGTH };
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
