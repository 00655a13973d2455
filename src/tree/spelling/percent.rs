use super::alignment::Alignment;
use crate::charset::{Charset, Unit};
use crate::percent::{ESCAPE_LENGTH, EncodeSet, Plus, literal_length, percent_signs};

/// The style of one percent-encoded value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Percent {
    /// The value's charset. A value that is all ASCII has that of the form that it came from.
    pub charset: Charset,
    /// What a `+` means in the value.
    pub plus: Plus,
    /// Whether the value's link writes hex digits in lower case.
    pub is_lower_case: bool,
    /// Whether a `/` needs no escape in the value.
    pub keeps_slashes: bool,
}

impl Percent {
    /// The style of a value of `text`, in UTF-8.
    pub fn like(text: &str, plus: Plus) -> Self {
        Self {
            charset: Charset::UTF_8,
            plus,
            is_lower_case: has_lower_case(text) == Some(true),
            keeps_slashes: false,
        }
    }

    pub(super) fn read(self, raw: &str) -> Option<String> {
        (literal_length(raw.as_bytes(), self.plus) < raw.len())
            .then(|| self.charset.percent_decode(raw, self.plus))
    }

    pub(super) fn align(self, raw: &str) -> Alignment {
        let mut alignment = Alignment::default();
        self.charset.read_units(raw, self.plus, |spelled, unit| {
            alignment.push(spelled.len(), unit.text(spelled).len(), unit == Unit::Literal);
        });
        alignment
    }

    /// New text is escaped strictly, since the link may lie in Markdown or in a shell's quotes.
    pub(super) fn encode_set(self, raw: &str) -> EncodeSet {
        let mut set = EncodeSet::keeping(if self.keeps_slashes { "-._~/" } else { "-._~" });
        if self.plus == Plus::Space && raw.contains('+') {
            set = set.with_space_as_plus();
        }
        if has_lower_case(raw).unwrap_or(self.is_lower_case) {
            set = set.in_lower_case();
        }
        set
    }

    pub(super) fn spell(self, set: &EncodeSet, text: &str) -> Option<String> {
        if !self.charset.can_encode(text) {
            return None;
        }
        let mut spelled = String::new();
        self.charset.percent_encode(text, set, &mut spelled, drop);
        Some(spelled)
    }

    /// A legacy value that can no longer hold its text becomes UTF-8.
    pub(super) fn write(self, raw: &str, text: &str) -> String {
        let set = self.encode_set(raw);
        self.spell(&set, text).unwrap_or_else(|| set.encode(text))
    }
}

/// The case of the first escape that has a letter.
fn has_lower_case(text: &str) -> Option<bool> {
    let escapes = percent_signs(text).filter(|(_, byte)| byte.is_some());
    let mut digits = escapes.flat_map(|(at, _)| &text.as_bytes()[at + 1..at + ESCAPE_LENGTH]);
    digits.find(|digit| digit.is_ascii_alphabetic()).map(u8::is_ascii_lowercase)
}
