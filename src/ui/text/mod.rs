//! All wording, with English and Spanish side by side. A missing translation does not compile.

/// Formats a sentence in `lang`.
macro_rules! say {
    ($lang:expr, $english:literal, $spanish:literal) => {
        match $lang {
            $crate::ui::text::Lang::English => format!($english),
            $crate::ui::text::Lang::Spanish => format!($spanish),
        }
    };
}

pub mod comparing;
pub mod formats;
pub mod guide;
pub mod labels;
pub mod names;
pub mod notices;
pub mod queries;
pub mod sentences;
pub mod symbols;
pub mod time;

use leptos::prelude::*;

thread_local! {
    static CURRENT: ArcRwSignal<Lang> = ArcRwSignal::new(Lang::of_document());
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lang {
    English,
    Spanish,
}

impl Lang {
    pub const ALL: [Self; 2] = [Self::English, Self::Spanish];

    /// The current language. A view that reads it is drawn again when it changes.
    pub fn now() -> Self {
        CURRENT.with(Get::get)
    }

    /// The language that `boot.js` picked.
    fn of_document() -> Self {
        let code = document().document_element().and_then(|root| root.get_attribute("lang"));
        Self::ALL
            .into_iter()
            .find(|lang| code.as_deref() == Some(lang.code()))
            .unwrap_or(Self::English)
    }

    pub fn choose(self) {
        CURRENT.with(|current| current.set(self));
        _ = document().document_element().map(|root| root.set_attribute("lang", self.code()));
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
    /// In the current language.
    pub fn now(self) -> &'static str {
        self.of(Lang::now())
    }

    pub fn of(self, lang: Lang) -> &'static str {
        match lang {
            Lang::English => self.0,
            Lang::Spanish => self.1,
        }
    }
}
