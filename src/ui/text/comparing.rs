//! The sentences of the Compare tab.

use urlens::compare::Verdict;

use super::lang::{Lang, Phrase};

/// The sentence for `verdict`. `inner` is how the links relate, if the text around them differs.
pub fn verdict(verdict: Verdict, inner: Option<Verdict>) -> Phrase {
    match inner {
        Some(Verdict::Identical) => Phrase(
            "They are different: the link or value is the same, but not the spaces or text around it.",
            "Son distintos: el enlace o valor es el mismo, pero no los espacios o el texto que lo rodean.",
        ),
        Some(Verdict::EncodingOnly) => Phrase(
            "They are different: in encoding, and in the spaces or text around the link or value.",
            "Son distintos: en la codificación, y en los espacios o el texto que rodean el enlace o valor.",
        ),
        Some(Verdict::OrderOnly) => Phrase(
            "They are different: in the order of parameters, and in the spaces or text around the link.",
            "Son distintos: en el orden de los parámetros, y en los espacios o el texto que rodean el enlace.",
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
