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

pub fn compared_with(part: Option<&str>, rule: Rule, lang: Lang) -> String {
    let rule = names::rule(rule).of(lang);
    match part {
        Some(part) => {
            say!(lang, "value of {part}, against {rule}", "valor de {part}, frente a {rule}")
        }
        None => say!(lang, "against {rule}", "frente a {rule}"),
    }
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
