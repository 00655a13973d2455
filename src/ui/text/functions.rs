//! The sentences of the "By language" panel.

use super::lang::{Lang, Phrase};
use super::names;
use urlens::languages::{Function, Hazard, Language, Place, SHOWN_CHARACTERS};
use urlens::text::shortened;
use urlens::workbench::functions::Reference;

pub const BREAKS_MASKED: Phrase =
    Phrase("Breaks the link. Reveal says why.", "Rompe el enlace. Revelar dice por qué.");
pub const RETURNS: Phrase = Phrase("returns", "devuelve");
pub const BUILD_IN: Phrase = Phrase("Build this link in", "Crear este enlace en");
pub const SEND_WITH: Phrase = Phrase("Send this request with", "Enviar esta petición con");
pub const COPY_PROGRAM: Phrase = Phrase("Copy code", "Copiar código");
pub const OF_THE_LINK: Phrase =
    Phrase("What each function makes of the link", "Qué hace cada función con el enlace");
pub const OF_THE_TEXT: Phrase =
    Phrase("What each function makes of the text", "Qué hace cada función con el texto");
pub const OF_THE_VALUE: Phrase = Phrase("What each function makes of", "Qué hace cada función con");

/// A request is sent by a client, and a link built in a language.
pub fn code_language(language: Language, is_request: bool) -> &'static str {
    match language {
        Language::Shell => "curl",
        Language::JavaScript if is_request => "fetch",
        Language::Python if is_request => "requests",
        _ => language.name(),
    }
}

pub fn all_lines(count: usize, lang: Lang) -> String {
    let number = lang.number(count);
    say!(lang, "Show all {number} lines", "Ver las {number} líneas")
}

fn reference(reference: Reference, lang: Lang) -> String {
    let phrase = match reference {
        Reference::EncodedBox => Phrase("the encoded box", "el cuadro codificado"),
        Reference::PlainBox => Phrase("the plain box", "el cuadro legible"),
        Reference::SelectedValue => Phrase("the breakdown", "el desglose"),
        Reference::FullyDecoded => {
            Phrase("the fully decoded text", "el texto decodificado del todo")
        }
        Reference::Rule(rule) => {
            let rule = names::rule(rule).of(lang);
            return say!(lang, "the {rule} rule", "la regla {rule}");
        }
    };
    phrase.of(lang).to_owned()
}

/// The rest of the sentence that starts with the word "Marked".
pub fn where_it_differs(from: Reference, lang: Lang) -> String {
    let from = reference(from, lang);
    say!(lang, " where it differs from {from}", " donde no coincide con {from}")
}

pub fn same_as(other: Reference, is_cut: bool, lang: Lang) -> String {
    let (other, count) = (reference(other, lang), lang.number(SHOWN_CHARACTERS));
    if is_cut {
        say!(
            lang,
            "first {count} characters as in {other}",
            "primeros {count} caracteres como en {other}"
        )
    } else {
        say!(lang, "same as {other}", "igual que {other}")
    }
}

pub fn made_by(functions: &[&Function], lang: Lang) -> String {
    let name = |function: &&Function| [function.language.name(), function.name].join(" ");
    let named = functions.iter().map(name).collect::<Vec<_>>().join(", ");
    say!(lang, "Could be made by: {named}", "Podría venir de: {named}")
}

pub fn or_more(count: usize, lang: Lang) -> String {
    say!(lang, "or {count} more", "o {count} más")
}

pub fn copy_code(function: &str, lang: Lang) -> String {
    say!(
        lang,
        "Copy a line of code that calls {function}",
        "Copiar una línea de código que llama a {function}"
    )
}

pub fn right_call(place: Place) -> Phrase {
    match place {
        Place::Value(_) => Phrase(
            "The right call for a parameter's value",
            "La llamada adecuada para el valor de un parámetro",
        ),
        Place::Segment => Phrase(
            "The right call for a path segment",
            "La llamada adecuada para un segmento de la ruta",
        ),
    }
}

pub fn hazard(hazard: &Hazard, lang: Lang) -> String {
    let cause = match hazard {
        Hazard::LeavesRaw(characters) if characters == &['+'] => say!(
            lang,
            "leaves + raw, so replace it with %2B",
            "deja + sin codificar: cámbialo por %2B"
        ),
        Hazard::LeavesRaw(characters) => {
            let list = characters
                .iter()
                .map(char::to_string)
                .collect::<Vec<_>>()
                .join(Phrase(" and ", " y ").of(lang));
            say!(lang, "leaves {list} raw", "deja {list} sin codificar")
        }
        Hazard::SpaceAsPlus => say!(lang, "its + is no space here", "aquí su + no es un espacio"),
        Hazard::NotUtf8 => say!(lang, "writes no UTF-8", "no escribe UTF-8"),
    };
    say!(lang, "Breaks the link: {cause}", "Rompe el enlace: {cause}")
}

pub fn older(version: &str, result: &str, lang: Lang) -> String {
    const LONGEST: usize = 80;
    let result = shortened(result, LONGEST);
    say!(
        lang,
        "{version} raises nothing, and returns {result}",
        "{version} no lanza nada, y devuelve {result}"
    )
}
