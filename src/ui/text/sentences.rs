//! Short texts with a number or a name in them.

use urlens::workbench::bytes::Size;

use super::lang::Lang;

pub fn length(count: usize, lang: Lang) -> String {
    let number = lang.number(count);
    match count {
        1 => say!(lang, "1 character", "1 carácter"),
        _ => say!(lang, "{number} characters", "{number} caracteres"),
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

pub fn place_among(number: usize, count: usize, lang: Lang) -> String {
    let [number, count] = [number, count].map(|number| lang.number(number));
    say!(lang, "{number} of {count}", "{number} de {count}")
}

pub fn line_number(number: usize, lang: Lang) -> String {
    let number = lang.number(number);
    say!(lang, "line {number}", "línea {number}")
}

pub fn only_link(line: usize, lang: Lang) -> String {
    let number = lang.number(line);
    say!(lang, "Found on line {number}.", "Encontrado en la línea {number}.")
}

pub fn line_shown(number: usize, lang: Lang) -> String {
    let number = lang.number(number);
    say!(
        lang,
        "Line {number}. Click another line in the box to see that one.",
        "Línea {number}. Pulsa otra línea del cuadro para verla."
    )
}

pub fn value_of(name: &str, lang: Lang) -> String {
    say!(lang, "Value of {name}.", "Valor de {name}.")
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
