//! Short texts with a number or a name in them.

use urlens::codec::Rule;
use urlens::inspect::bytes::Size;

use super::{Lang, names};

pub fn length(count: usize, lang: Lang) -> String {
    let number = lang.number(count);
    match count {
        1 => say!(lang, "1 character", "1 carácter"),
        _ => say!(lang, "{number} characters", "{number} caracteres"),
    }
}

pub fn query_heading(count: usize, lang: Lang) -> String {
    let number = lang.number(count);
    match count {
        1 => say!(lang, "Query · 1 parameter", "Consulta · 1 parámetro"),
        _ => say!(lang, "Query · {number} parameters", "Consulta · {number} parámetros"),
    }
}

pub fn show_more(count: usize, lang: Lang) -> String {
    let number = lang.number(count);
    say!(lang, "Show more ({number} not shown)", "Ver más ({number} sin mostrar)")
}

pub fn not_shown(count: usize, lang: Lang) -> String {
    let number = lang.number(count);
    say!(lang, "{number} more not shown", "{number} más sin mostrar")
}

pub fn first_shown(count: usize, lang: Lang) -> String {
    let number = lang.number(count);
    say!(lang, "first {number} characters", "primeros {number} caracteres")
}

pub fn copy_named(name: &str, lang: Lang) -> String {
    say!(lang, "Copy {name}", "Copiar {name}")
}

/// What the function rows work on, and the rule that their marks compare with.
pub fn subject(part: Option<&str>, rule: Option<Rule>, lang: Lang) -> String {
    let subject = match (part, rule) {
        (Some(part), _) => say!(lang, "Value of {part}", "Valor de {part}"),
        (None, Some(_)) => say!(lang, "Plain text", "Texto legible"),
        (None, None) => say!(lang, "Encoded text", "Texto codificado"),
    };
    match rule.map(|rule| names::rule(rule).of(lang)) {
        Some(rule) => say!(lang, "{subject}, against {rule}", "{subject}, frente a {rule}"),
        None => subject,
    }
}

pub fn made_by(names: &[String], lang: Lang) -> String {
    const MOST_NAMED: usize = 4;
    let named = names[..names.len().min(MOST_NAMED)].join(", ");
    match names.len().saturating_sub(MOST_NAMED) {
        0 => say!(lang, "Could be made by: {named}", "Podría venir de: {named}"),
        more => say!(
            lang,
            "Could be made by: {named} or {more} more",
            "Podría venir de: {named} o {more} más"
        ),
    }
}

pub fn copy_code(function: &str, lang: Lang) -> String {
    say!(
        lang,
        "Copy a line of code that calls {function}",
        "Copiar una línea de código que llama a {function}"
    )
}

pub fn totals(plain: Size, encoded: Size, lang: Lang) -> String {
    let [plain, encoded] = [plain, encoded].map(|size| {
        let unit = if size.bytes == 1 { "byte" } else { "bytes" };
        format!("{}, {} {unit}", length(size.characters, lang), lang.number(size.bytes))
    });
    say!(
        lang,
        "Plain: {plain} in UTF-8. Encoded: {encoded}.",
        "Legible: {plain} en UTF-8. Codificado: {encoded}."
    )
}
