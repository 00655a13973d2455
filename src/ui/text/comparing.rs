//! The sentences of the Compare tab.

use urlens::inspect::compare::Verdict;

use super::{Lang, Phrase};

pub fn verdict(verdict: Verdict) -> Phrase {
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
