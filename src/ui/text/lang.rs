//! The two languages.

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Lang {
    #[default]
    English,
    Spanish,
}

impl Lang {
    pub fn for_code(code: &str) -> Option<Self> {
        [Self::English, Self::Spanish].into_iter().find(|lang| lang.code() == code)
    }

    pub fn other(self) -> Self {
        match self {
            Self::English => Self::Spanish,
            Self::Spanish => Self::English,
        }
    }

    pub fn code(self) -> &'static str {
        Phrase("en", "es").of(self)
    }

    pub fn own_name(self) -> &'static str {
        Phrase("English", "Español").of(self)
    }

    /// `number` with its thousands apart. Spanish leaves four digits together.
    pub fn number(self, number: usize) -> String {
        let mut digits = number.to_string();
        if self == Self::English || digits.len() > 4 {
            for at in (1..digits.len().saturating_sub(2)).rev().step_by(3) {
                digits.insert_str(at, Phrase(",", "\u{A0}").of(self));
            }
        }
        digits
    }
}

/// Fixed wording: English, then Spanish.
#[derive(Clone, Copy)]
pub struct Phrase(pub &'static str, pub &'static str);

impl Phrase {
    pub fn of(self, lang: Lang) -> &'static str {
        match lang {
            Lang::English => self.0,
            Lang::Spanish => self.1,
        }
    }
}
