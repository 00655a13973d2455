//! The words for a file of many requests.

use urlens::records::{
    Facet, FileFormat, MAX_BYTES, MAX_DISTINCT, MAX_HAR_BYTES, MAX_RECORDS, Passwords, Report,
    Skip, Stop, Titles, Warning,
};
use urlens::text::first_chars;

use super::labels;
use super::lang::{Lang, Phrase};

pub const OPEN_FILE: Phrase = Phrase("Open file", "Abrir archivo");
pub const SHOW_TABLE: Phrase = Phrase("Show all as a table", "Ver todo en una tabla");
pub const TABLE: Phrase = Phrase("Many links", "Muchos enlaces");
pub const PASTED: Phrase = Phrase("Pasted text", "Texto pegado");
pub const FILTER: Phrase = Phrase("Filter", "Filtrar");
pub const DROP_FILTER: Phrase = Phrase("Drop this filter", "Quitar este filtro");
pub const READING: Phrase = Phrase("Reading", "Leyendo");
pub const SAVE_CSV: Phrase = Phrase("Save as CSV", "Guardar CSV");
pub const SAVE: Phrase = Phrase("Save", "Guardar");
pub const SAVING: Phrase = Phrase("Saving…", "Guardando…");
pub const SAVED_WITHOUT_SECRETS: Phrase = Phrase(
    "Saved without secrets. Press Reveal to include them.",
    "Guardado sin los secretos. Pulsa Revelar para incluirlos.",
);
pub const NOT_SAVED: Phrase = Phrase(
    "The table changed, so it was not saved",
    "La tabla ha cambiado, así que no se ha guardado",
);
pub const SKIPPED: Phrase = Phrase("Up to 100 lines of each kind", "Hasta 100 líneas de cada tipo");
pub const LINKS_FROM: Phrase = Phrase("Links from", "Enlaces de");
pub const COUNT_BY: Phrase =
    Phrase("Pick one to count its values", "Elige uno para contar sus valores");
pub const PATHS: Phrase = Phrase("Paths", "Rutas");
pub const HOSTS: Phrase = Phrase("Hosts", "Hosts");
pub const REQUESTS: Phrase = Phrase("Requests", "Peticiones");
pub const PARAMETERS: Phrase = Phrase("Parameters", "Parámetros");

pub fn titles(counts_entries: bool, lang: Lang) -> Titles {
    Titles {
        line: if counts_entries { Phrase("Entry", "Entrada") } else { Phrase("Line", "Línea") }
            .of(lang),
        method: Phrase("Method", "Método").of(lang),
        host: "Host",
        path: Phrase("Path", "Ruta").of(lang),
        others: Phrase("Other parameters", "Otros parámetros").of(lang),
        requests: REQUESTS.of(lang),
    }
}

/// `count` followed by the singular or the plural phrase.
fn counted(count: usize, [one, many]: [Phrase; 2], lang: Lang) -> String {
    format!("{} {}", lang.number(count), if count == 1 { one } else { many }.of(lang))
}

pub fn summary(format: Option<FileFormat>, total: usize, lang: Lang) -> String {
    let format = match format {
        None => return String::new(),
        Some(FileFormat::Links) => Phrase("List of links", "Lista de enlaces"),
        Some(FileFormat::AccessLog) => Phrase("Access log", "Registro de accesos"),
        Some(FileFormat::Iis) => Phrase("IIS log", "Registro de IIS"),
        Some(FileFormat::CloudFront) => Phrase("CloudFront log", "Registro de CloudFront"),
        Some(FileFormat::JsonLines) => Phrase("JSON Lines", "JSON Lines"),
        Some(FileFormat::JsonArray) => Phrase("JSON", "JSON"),
        Some(FileFormat::Sitemap) => Phrase("Sitemap", "Mapa del sitio"),
        Some(FileFormat::Har) => Phrase("HAR", "HAR"),
        Some(FileFormat::Csv) => Phrase("CSV", "CSV"),
        Some(FileFormat::Tsv) => Phrase("TSV", "TSV"),
    };
    let requests =
        counted(total, [Phrase("request", "petición"), Phrase("requests", "peticiones")], lang);
    format!("{} · {requests}", format.of(lang))
}

pub fn skipped(report: &Report, lang: Lang) -> String {
    let kinds = [
        (
            Skip::NoLink,
            [
                Phrase("line without a link", "línea sin enlace"),
                Phrase("lines without a link", "líneas sin enlace"),
            ],
        ),
        (
            Skip::NotText,
            [
                Phrase("line not valid text", "línea que no es texto válido"),
                Phrase("lines not valid text", "líneas que no son texto válido"),
            ],
        ),
        (
            Skip::TooLong,
            [
                Phrase(
                    "line skipped, over 2,000,000 characters",
                    "línea omitida, de más de 2\u{A0}000\u{A0}000 de caracteres",
                ),
                Phrase(
                    "lines skipped, over 2,000,000 characters",
                    "líneas omitidas, de más de 2\u{A0}000\u{A0}000 de caracteres",
                ),
            ],
        ),
    ];
    let present = kinds.into_iter().filter(|&(cause, _)| report.count(cause) > 0);
    present
        .map(|(cause, phrases)| counted(report.count(cause), phrases, lang))
        .collect::<Vec<_>>()
        .join(", ")
}

pub fn cause(cause: Skip) -> Phrase {
    match cause {
        Skip::NoLink => Phrase("no link", "sin enlace"),
        Skip::TooLong => Phrase("too long", "demasiado larga"),
        Skip::NotText => labels::NOT_TEXT,
    }
}

pub fn warning(warning: Warning) -> Phrase {
    match warning {
        Warning::StrayPercent => labels::STRAY,
        Warning::NotText => labels::NOT_TEXT,
        Warning::CutOff => Phrase("cut off", "cortada"),
    }
}

pub fn faults(count: usize, lang: Lang) -> String {
    counted(count, [Phrase("with an encoding problem", "con un problema de codificación"); 2], lang)
}

pub fn matches(count: usize, lang: Lang) -> String {
    counted(
        count,
        [
            Phrase("request listed", "petición en la lista"),
            Phrase("requests listed", "peticiones en la lista"),
        ],
        lang,
    )
}

pub fn column(number: usize, lang: Lang) -> String {
    say!(lang, "Column {number}", "Columna {number}")
}

pub fn facet(facet: &Facet, passwords: Passwords, lang: Lang) -> String {
    match facet {
        Facet::Host => titles(false, lang).host.to_owned(),
        Facet::Path => titles(false, lang).path.to_owned(),
        Facet::Param(name) => first_chars(&passwords.on_screen().apply(name), 60).to_owned(),
    }
}

pub fn values_of(chosen: &Facet, passwords: Passwords, distinct: usize, lang: Lang) -> String {
    let distinct =
        counted(distinct, [Phrase("distinct", "distinto"), Phrase("distinct", "distintos")], lang);
    let name = facet(chosen, passwords, lang);
    say!(lang, "Values of {name} · {distinct}", "Valores de {name} · {distinct}")
}

pub fn partial(lang: Lang) -> String {
    let limit = lang.number(MAX_DISTINCT);
    say!(
        lang,
        "This list is partial. Past {limit} distinct values or 24 MB of them, new ones are not counted. A filter narrows it.",
        "Esta lista es parcial. Pasados {limit} valores distintos o 24 MB de ellos, los nuevos no se cuentan. Un filtro la acota."
    )
}

/// Why reading stopped, and where. `line` is the number of the last line or entry that was read.
pub fn stop(stop: Stop, line: usize, is_in_entries: bool, lang: Lang) -> String {
    let [gigabytes, megabytes, records] =
        [(MAX_BYTES / 1_000_000_000) as usize, (MAX_HAR_BYTES / 1_000_000) as usize, MAX_RECORDS]
            .map(|limit| lang.number(limit));
    let cause = match stop {
        Stop::Empty => return say!(lang, "This file is empty.", "Este archivo está vacío."),
        Stop::NoLinks => {
            return say!(
                lang,
                "No link was found in this file.",
                "No se ha encontrado ningún enlace en este archivo."
            );
        }
        Stop::Binary => {
            return say!(
                lang,
                "This is a binary file, not text. Unpack a ZIP, or save a spreadsheet as CSV.",
                "Es un archivo binario, no texto. Descomprime un ZIP, o guarda una hoja de cálculo como CSV."
            );
        }
        Stop::TooLarge => say!(
            lang,
            "This file is over the limit of {gigabytes} GB.",
            "Este archivo supera el límite de {gigabytes} GB."
        ),
        Stop::HarTooLarge => say!(
            lang,
            "This HAR is over the limit of {megabytes} MB.",
            "Este HAR supera el límite de {megabytes} MB."
        ),
        Stop::TooManyRecords => say!(
            lang,
            "This file is over the limit of {records} requests.",
            "Este archivo supera el límite de {records} peticiones."
        ),
        Stop::OutOfMemory => say!(
            lang,
            "The browser has no more memory for this file.",
            "El navegador no tiene más memoria para este archivo."
        ),
        Stop::BadGzip => {
            say!(lang, "This gzip is cut off or damaged.", "Este gzip está cortado o dañado.")
        }
        Stop::CutJson => say!(
            lang,
            "This file is cut off before the end of its JSON.",
            "Este archivo está cortado antes del final de su JSON."
        ),
        Stop::OpenQuote => {
            say!(lang, "A quoted cell is never closed.", "Hay una celda con comillas sin cerrar.")
        }
        Stop::Unreadable => say!(
            lang,
            "The browser could not read this file. It may have changed.",
            "El navegador no ha podido leer este archivo. Puede que haya cambiado."
        ),
        Stop::Cancelled => say!(lang, "Cancelled.", "Cancelado."),
    };
    let number = lang.number(line);
    match (line, is_in_entries) {
        (0, _) => say!(lang, "{cause} Nothing was read.", "{cause} No se ha leído nada."),
        (_, true) => say!(
            lang,
            "{cause} Reading stopped after entry {number}.",
            "{cause} La lectura se detuvo tras la entrada {number}."
        ),
        (_, false) => say!(
            lang,
            "{cause} Reading stopped after line {number}.",
            "{cause} La lectura se detuvo tras la línea {number}."
        ),
    }
}
