//! The sentences of the Compare tab.

use urlens::inspect::compare::Verdict;

use super::{Lang, Phrase};

/// `inner` is how the links relate, where the text around them differs.
pub fn verdict(verdict: Verdict, inner: Option<Verdict>) -> Phrase {
    match inner {
        Some(Verdict::Identical) => Phrase(
            "They differ only in what surrounds them, such as spaces, a line break or quotes.",
            "Solo difieren en lo que los rodea, como espacios, un salto de línea o comillas.",
        ),
        Some(Verdict::EncodingOnly) => Phrase(
            "They differ in encoding, and in what surrounds them.",
            "Difieren en la codificación y en lo que los rodea.",
        ),
        Some(Verdict::OrderOnly) => Phrase(
            "They differ in the order of parameters, and in what surrounds them.",
            "Difieren en el orden de los parámetros y en lo que los rodea.",
        ),
        Some(Verdict::Different) | None => plain_verdict(verdict),
    }
}

pub fn line(number: usize, lang: Lang) -> String {
    let number = lang.number(number);
    say!(lang, "Line {number} is compared.", "Se compara la línea {number}.")
}

fn plain_verdict(verdict: Verdict) -> Phrase {
    match verdict {
        Verdict::Identical => Phrase("The same bytes.", "Los mismos bytes."),
        Verdict::EncodingOnly => {
            Phrase("They differ only in encoding.", "Solo difieren en la codificación.")
        }
        Verdict::OrderOnly => Phrase(
            "They differ only in the order of parameters.",
            "Solo difieren en el orden de los parámetros.",
        ),
        Verdict::Different => Phrase("They are different.", "Son distintos."),
    }
}

pub fn first_difference(character: usize, lang: Lang) -> String {
    let character = lang.number(character);
    say!(
        lang,
        "The first difference is at character {character}. OAuth and signatures accept only identical text.",
        "La primera diferencia está en el carácter {character}. OAuth y las firmas solo aceptan un texto idéntico."
    )
}

pub fn use_selection(name: &str, lang: Lang) -> String {
    say!(lang, "Compare only the value of {name}", "Comparar solo el valor de {name}")
}
