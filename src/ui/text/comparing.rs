//! The sentences of the Compare tab.

use urlens::compare::{Counts, Verdict};

use super::lang::{Lang, Phrase};

const CHANGED: Phrase = Phrase("changed", "cambiado");
pub const REMOVED: Phrase = Phrase("removed", "quitado");
pub const ADDED: Phrase = Phrase("added", "añadido");
pub const ONLY_IDENTICAL: Phrase = Phrase(
    "OAuth and signatures accept only identical text.",
    "OAuth y las firmas solo aceptan un texto idéntico.",
);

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
        "The first difference is at character {character}.",
        "La primera diferencia está en el carácter {character}."
    )
}

/// "3 changed, 1 removed, 1 added", without the counts that are zero.
pub fn counts(Counts { changed, removed, added }: Counts, lang: Lang) -> String {
    let mut said = Vec::new();
    for (count, word) in [(changed, CHANGED), (removed, REMOVED), (added, ADDED)] {
        let plural = if count > 1 { Phrase("", "s").of(lang) } else { "" };
        said.extend(
            (count > 0).then(|| format!("{} {}{plural}", lang.number(count), word.of(lang))),
        );
    }
    said.join(", ")
}

/// The label of the button that unfolds the parts which are the same, or folds them.
pub fn same_parts(count: usize, are_shown: bool, lang: Lang) -> String {
    match count {
        _ if are_shown => say!(lang, "Show only the differences", "Ver solo las diferencias"),
        1 => say!(lang, "Show the one that is the same", "Ver la parte que es igual"),
        _ => say!(lang, "Show the {count} that are the same", "Ver las {count} partes iguales"),
    }
}

pub fn compare_neighbours(first: usize, lang: Lang) -> String {
    let second = first + 1;
    say!(lang, "Compare {first} with {second}", "Comparar {first} con {second}")
}

pub fn neighbours(first: usize, lang: Lang) -> String {
    let second = first + 1;
    say!(
        lang,
        "Link {first} with link {second} of this text",
        "El enlace {first} con el {second} de este texto"
    )
}

pub fn use_selection(name: &str, lang: Lang) -> String {
    say!(lang, "Compare only the value of {name}", "Comparar solo el valor de {name}")
}
