//! The words for a character that breaks its value.

use urlens::findings::{Break, BrokenValue};

use super::lang::Lang;

/// What arrives follows the sentence, if it is known.
pub fn sentence(value: &BrokenValue, at: &str, lang: Lang) -> String {
    let character = value.cause.character();
    let place = match value.name.as_deref().filter(|name| !name.is_empty()) {
        Some(name) => say!(lang, "in “{name}”", "en «{name}»"),
        None => say!(lang, "at {at}", "en {at}"),
    };
    let effect = match value.cause {
        Break::PlusAsSpace => say!(
            lang,
            "A server will read the + {place} as a space",
            "Un servidor leerá el + {place} como espacio"
        ),
        Break::SpaceAsPlus => say!(
            lang,
            "An app will not read the + {place} as a space",
            "Una aplicación no leerá el + {place} como espacio"
        ),
        Break::Hash => say!(
            lang,
            "The # {place} cuts off all that follows it",
            "El # {place} corta todo lo que le sigue"
        ),
        Break::Ampersand => say!(
            lang,
            "The & {place} ends the value early",
            "El & {place} termina el valor antes de tiempo"
        ),
        Break::SecondQuestionMark => say!(
            lang,
            "Only the first ? starts a query, so what follows the ? {place} arrives as no parameter of its own",
            "Solo el primer ? inicia la consulta, así que lo que sigue al ? {place} no llega como parámetro propio"
        ),
        Break::AmpersandInPath => say!(
            lang,
            "No ? comes before the & {place}, so the parameters arrive as part of the path",
            "No hay un ? antes del & {place}, así que los parámetros llegan como parte de la ruta"
        ),
        Break::InPassword(_) => say!(
            lang,
            "The password has a raw {character}, so many programs will get the wrong password and host",
            "La contraseña lleva un {character} sin codificar, así que muchos programas leerán mal la contraseña y el host"
        ),
    };
    match value.received.as_deref() {
        None => effect + ".",
        Some("") => say!(lang, "{effect}, so it arrives empty.", "{effect}, así que llega vacío."),
        Some(_) => say!(lang, "{effect}. What arrives is", "{effect}. Lo que llega es"),
    }
}

pub fn cure(value: &BrokenValue, count: usize, lang: Lang) -> String {
    let (escape, number) = (value.cause.replacement(), lang.number(count));
    match count {
        1 => say!(lang, "Write it as {escape}", "Escribirlo como {escape}"),
        _ if value.is_one_kind => {
            say!(lang, "Write all {number} as {escape}", "Escribir los {number} como {escape}")
        }
        _ => {
            say!(lang, "Mend all {number} characters", "Corregir los {number} caracteres")
        }
    }
}
