//! The words for a file of many requests.

use urlens::records::{
    Facet, FileFormat, MAX_BYTES, MAX_DISTINCT, MAX_HAR_BYTES, MAX_RECORDS, Numbering, Passwords,
    Pick, Problem, Skip, Stop, Table, Term, shown,
};
use urlens::repairs::Repair;
use urlens::text::{first_chars, shortened};

use super::labels;
use super::lang::{Lang, Phrase};

pub const OPEN_FILE: Phrase = Phrase("Open file", "Abrir archivo");
pub const SHOW_TABLE: Phrase = Phrase("Show all as a table", "Ver todo en una tabla");
pub const TABLE: Phrase = Phrase("Many links", "Muchos enlaces");
pub const FILTER: Phrase = Phrase("Filter", "Filtrar");
pub const FILTER_HINT: Phrase = Phrase("Find text, a link or 404", "Busca texto, un enlace o 404");
pub const FILTER_SCOPE: Phrase = Phrase(
    "The filter looks in the link, the form, the method and the status.",
    "El filtro busca en el enlace, el formulario, el método y el estado.",
);
pub const ENCODING: Phrase = Phrase("The file’s encoding", "Codificación del archivo");
pub const CHECKING: Phrase = Phrase("Looking for problems…", "Buscando problemas…");
pub const COMPARE_ROWS: Phrase = Phrase("Compare with another row", "Comparar con otra fila");
pub const PICK_OTHER_ROW: Phrase =
    Phrase("Pick the row to compare with.", "Elige la fila con la que comparar.");
pub const ALL_BUT_THESE: Phrase = Phrase("All but these", "Los demás");
pub const WITHOUT_IT: Phrase = Phrase("without it", "sin él");
pub const DROP_FILTER: Phrase = Phrase("Drop this filter", "Quitar este filtro");
pub const READING: Phrase = Phrase("Reading", "Leyendo");
pub const SAVE_CSV: Phrase = Phrase("Save as CSV", "Guardar CSV");
pub const COPY_ROWS: Phrase = Phrase("Copy rows", "Copiar filas");
pub const SAVE_COUNTS: Phrase = Phrase("Save counts", "Guardar recuento");
pub const COPY_COUNTS: Phrase = Phrase("Copy counts", "Copiar recuento");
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
pub const COUNT_BY: Phrase = Phrase("Columns, and their values", "Columnas y sus valores");
pub const STATUS: Phrase = Phrase("Status", "Estado");
pub const PATHS: Phrase = Phrase("Paths", "Rutas");
pub const HOSTS: Phrase = Phrase("Hosts", "Hosts");
pub const REQUESTS: Phrase = Phrase("Requests", "Peticiones");
pub const PARAMETERS: Phrase = Phrase("Parameters", "Parámetros");
pub const OTHER_PARAMETERS: Phrase = Phrase("Other parameters", "Otros parámetros");

/// The card's title for the files with these `names`. Pasted text has an empty one.
pub fn title(names: &[String], lang: Lang) -> String {
    match names {
        [name] if name.is_empty() => say!(lang, "Pasted text", "Texto pegado"),
        [first, _, _, ..] => {
            let others = lang.number(names.len() - 1);
            say!(lang, "{first} and {others} more files", "{first} y {others} archivos más")
        }
        _ => names.join(", "),
    }
}

/// The heading of a column, or a word in a saved table.
pub fn term(term: Term, numbering: Numbering, lang: Lang) -> String {
    let phrase = match (term, numbering) {
        (Term::Problem(found), _) => return problem(found, lang),
        (Term::Column(number), _) => return column(number, lang),
        (Term::Number, Numbering::Lines) => Phrase("Line", "Línea"),
        (Term::Number, Numbering::Rows) => Phrase("Row", "Fila"),
        (Term::Number, Numbering::Entries) => Phrase("Entry", "Entrada"),
        (Term::File, _) => Phrase("File", "Archivo"),
        (Term::Time, _) => Phrase("Time", "Hora"),
        (Term::Status, _) => STATUS,
        (Term::Method, _) => Phrase("Method", "Método"),
        (Term::Host, _) => Phrase("Host", "Host"),
        (Term::Path, _) => Phrase("Path", "Ruta"),
        (Term::Link, _) => Phrase("Link", "Enlace"),
        (Term::Form, _) => Phrase("Form", "Formulario"),
        (Term::Requests, _) => REQUESTS,
        (Term::Problems, _) => Phrase("Problem", "Problema"),
    };
    phrase.of(lang).to_owned()
}

/// `count` followed by the singular or the plural phrase.
fn counted(count: usize, [one, many]: [Phrase; 2], lang: Lang) -> String {
    format!("{} {}", lang.number(count), if count == 1 { one } else { many }.of(lang))
}

/// The formats of the files that have requests.
pub fn formats(table: &Table, lang: Lang) -> String {
    let mut names = Vec::new();
    for name in
        table.reports().filter_map(|report| report.format).map(|known| format(known).of(lang))
    {
        if !names.contains(&name) {
            names.push(name);
        }
    }
    names.join(", ")
}

fn format(format: FileFormat) -> Phrase {
    match format {
        FileFormat::Links => Phrase("List of links", "Lista de enlaces"),
        FileFormat::AccessLog => Phrase("Access log", "Registro de accesos"),
        FileFormat::Iis => Phrase("IIS log", "Registro de IIS"),
        FileFormat::CloudFront => Phrase("CloudFront log", "Registro de CloudFront"),
        FileFormat::JsonLines => Phrase("JSON Lines", "JSON Lines"),
        FileFormat::JsonArray => Phrase("JSON", "JSON"),
        FileFormat::Sitemap => Phrase("Sitemap", "Mapa del sitio"),
        FileFormat::Har => Phrase("HAR", "HAR"),
        FileFormat::Csv => Phrase("CSV", "CSV"),
        FileFormat::Tsv => Phrase("TSV", "TSV"),
    }
}

pub fn requests(count: usize, lang: Lang) -> String {
    counted(count, [Phrase("request", "petición"), Phrase("requests", "peticiones")], lang)
}

pub fn skipped(table: &Table, lang: Lang) -> String {
    let count = |cause| table.reports().map(|report| report.count(cause)).sum::<usize>();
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
    let present = kinds.into_iter().filter(|&(cause, _)| count(cause) > 0);
    present
        .map(|(cause, phrases)| counted(count(cause), phrases, lang))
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

/// The tag of a row that has `problem`.
pub fn problem(problem: Problem, lang: Lang) -> String {
    let phrase = match problem {
        Problem::StrayPercent => labels::STRAY,
        Problem::NotText => labels::NOT_TEXT,
        Problem::PercentU => Phrase("%u escape", "escape %u"),
        Problem::DoubleEncoded => Phrase("encoded twice", "codificado dos veces"),
        Problem::PlusAsSpace => labels::PLUS_AS_SPACE,
        Problem::Breaks(byte) => {
            let mark = char::from(byte);
            return say!(lang, "misplaced {mark}", "{mark} fuera de lugar");
        }
        Problem::UnencodedLink => Phrase("unencoded link", "enlace sin codificar"),
        Problem::Repairable(Repair::Html | Repair::EatenEntity) => {
            Phrase("HTML entity", "entidad HTML")
        }
        Problem::Repairable(Repair::Json | Repair::Log | Repair::Shell | Repair::Mail) => {
            Phrase("foreign escapes", "escapes ajenos")
        }
        Problem::Repairable(Repair::Mojibake) => Phrase("garbled letters", "letras estropeadas"),
        Problem::Repairable(Repair::Scheme) => Phrase("mistyped scheme", "esquema mal escrito"),
        Problem::Repairable(Repair::Refang) => Phrase("defanged", "desactivado"),
        Problem::Repairable(Repair::Wrap) => Phrase("in brackets", "entre ángulos"),
        Problem::Invisible => Phrase("invisible character", "carácter invisible"),
        Problem::Host => Phrase("suspect host", "host sospechoso"),
        Problem::CutOff => Phrase("cut off", "cortada"),
    };
    phrase.of(lang).to_owned()
}

pub fn problems(count: usize, lang: Lang) -> String {
    counted(count, [Phrase("with a problem", "con un problema"); 2], lang)
}

pub fn failures(count: usize, lang: Lang) -> String {
    counted(count, [Phrase("failed", "fallida"), Phrase("failed", "fallidas")], lang)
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
    let heading = match facet {
        Facet::Param(name) => {
            return first_chars(&passwords.on_screen().apply(name), 60).to_owned();
        }
        Facet::Host => Term::Host,
        Facet::Path => Term::Path,
        Facet::Status => Term::Status,
    };
    term(heading, Numbering::default(), lang)
}

/// The picked values of one facet, as in `utm_source ≠ news, without it`.
///
/// Away from its request, a password may not be recognised. So a table that `has_masks` gives only their number.
pub fn pick(pick: &Pick, passwords: Passwords, has_masks: bool, lang: Lang) -> String {
    let value = |value: &Option<String>| match value {
        Some(text) => {
            shortened(&shown(&pick.facet, first_chars(text, 2_000), passwords.on_screen()), 40)
        }
        None => WITHOUT_IT.of(lang).to_owned(),
    };
    let values = if has_masks
        && passwords == Passwords::Masked
        && matches!(pick.facet, Facet::Param(_))
    {
        counted(pick.values.len(), [Phrase("value", "valor"), Phrase("values", "valores")], lang)
    } else {
        pick.values.iter().map(value).collect::<Vec<_>>().join(", ")
    };
    let sign = if pick.is_inverted { '≠' } else { '=' };
    format!("{} {sign} {}", facet(&pick.facet, passwords, lang), values)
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

/// Why reading stopped, and where. `line` is the number of the last line, row or entry that was read.
pub fn stop(stop: Stop, line: usize, numbering: Numbering, lang: Lang) -> String {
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
    if line == 0 {
        return say!(lang, "{cause} Nothing was read.", "{cause} No se ha leído nada.");
    }
    let (unit, number) = (term(Term::Number, numbering, lang).to_lowercase(), lang.number(line));
    say!(
        lang,
        "{cause} Reading stopped after {unit} {number}.",
        "{cause} La lectura se detuvo tras la {unit} {number}."
    )
}
