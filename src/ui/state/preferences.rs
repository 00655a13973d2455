use leptos::prelude::*;
use urlens::languages::Language;

use super::release::released;
use super::stored::Stored;
use crate::ui::text::{Lang, Phrase};

const USUAL_LANGUAGES: [Language; 4] =
    [Language::JavaScript, Language::Python, Language::Php, Language::Java];

/// The preferences that the page remembers between visits.
#[derive(Clone, Copy)]
pub struct Preferences {
    lang: RwSignal<Lang>,
    languages: RwSignal<Vec<Language>>,
    /// The language that the user has picked for code on this visit. It is not stored.
    pub code_language: RwSignal<Option<Language>>,
}

impl Preferences {
    pub fn load() -> Self {
        let stored = Stored::load();
        // `boot.js` has noted what `?lang=` asks for, and what the browser prefers.
        let noted = |name| document().document_element()?.get_attribute(name);
        let codes = [noted("data-asked-lang"), stored.lang, noted("lang")];
        let lang = codes.iter().flatten().find_map(|code| Lang::for_code(code)).unwrap_or_default();
        set_document_lang(lang);
        let languages = match stored.languages {
            Some(ids) => Language::ALL
                .into_iter()
                .filter(|known| ids.iter().any(|id| id == known.id()))
                .collect(),
            None => USUAL_LANGUAGES.to_vec(),
        };
        Self {
            lang: RwSignal::new(lang),
            languages: RwSignal::new(languages),
            code_language: RwSignal::new(None),
        }
    }

    pub fn lang(self) -> Lang {
        released(self.lang).get()
    }

    pub fn choose_lang(self, lang: Lang) {
        self.lang.set(lang);
        set_document_lang(lang);
        Stored::update(|stored| stored.lang = Some(lang.code().to_owned()));
    }

    /// The chosen programming languages, in the page's order.
    pub fn languages(self) -> Vec<Language> {
        released(self.languages).get()
    }

    pub fn choose_languages(self, is_chosen: impl Fn(Language) -> bool) {
        let chosen: Vec<_> =
            Language::ALL.into_iter().filter(|&language| is_chosen(language)).collect();
        Stored::update(|stored| {
            // A language that only another release knows stays chosen there.
            let ids = stored.languages.get_or_insert_default();
            ids.retain(|id| Language::ALL.iter().all(|known| known.id() != id));
            ids.extend(chosen.iter().map(|language| language.id().to_owned()));
        });
        self.languages.set(chosen);
    }
}

fn set_document_lang(lang: Lang) {
    if let Some(root) = document().document_element() {
        _ = root.set_attribute("lang", lang.code());
    }
}

/// The page's language. A view that reads it follows the switch.
pub fn lang() -> Lang {
    use_context().map(Preferences::lang).unwrap_or_default()
}

/// `phrase` in the page's language, for a view.
pub fn t(phrase: Phrase) -> impl Fn() -> &'static str + Copy {
    move || phrase.of(lang())
}
