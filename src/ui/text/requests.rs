//! The words for requests.

use urlens::tree::Remark;
use urlens::workbench::breakdown::Topic;

use super::lang::{Lang, Phrase};

pub const VARIABLE: Phrase =
    Phrase("shell variable, not known", "variable de la shell, desconocida");
pub const FILE: Phrase = Phrase("a file, not read", "un archivo, sin leer");
pub const STANDARD_INPUT: Phrase = Phrase("standard input, not read", "entrada estándar, sin leer");
pub const BODY: Phrase = Phrase("Body", "Cuerpo");
pub const RESOLVE: Phrase = Phrase("Resolve against a base", "Resolver con una base");
pub const BASE: Phrase =
    Phrase("The page that this link is on", "La página en la que está este enlace");
pub const NO_BASE: Phrase = Phrase("A base needs a host.", "Una base necesita un host.");

pub fn heading(topic: Topic, count: usize, lang: Lang) -> String {
    let title = match topic {
        Topic::Response => return Phrase("Response", "Respuesta").of(lang).to_owned(),
        Topic::Body => return BODY.of(lang).to_owned(),
        Topic::Query => Phrase("Query", "Consulta"),
        Topic::Fragment => Phrase("Fragment", "Fragmento"),
        Topic::Headers => Phrase("Headers", "Cabeceras"),
        Topic::More => Phrase("Other parts", "Otras partes"),
        Topic::Cookies => Phrase("Cookies", "Cookies"),
        Topic::Form => Phrase("Body · form", "Cuerpo · formulario"),
        Topic::Multipart => Phrase("Body · multipart", "Cuerpo · multipart"),
        Topic::Rest => Phrase("Nothing to decode", "Nada que decodificar"),
    };
    format!("{} · {}", title.of(lang), lang.number(count))
}

pub fn remark(remark: Remark, at: &str, lang: Lang) -> String {
    let sentence = match remark {
        Remark::OpenQuote => Phrase(
            "The quote at {at} is never closed, so the command is cut off.",
            "Las comillas en {at} no se cierran, así que el comando está cortado.",
        ),
        Remark::Typography => Phrase(
            "Reading stopped at {at}: a shell needs plain quotes and hyphens, not a word processor's.",
            "La lectura se detuvo en {at}: una shell necesita comillas y guiones simples, no tipográficos.",
        ),
        Remark::SecondCommand => Phrase(
            "Another command starts at {at}. Put it on a line of its own to read it.",
            "En {at} empieza otro comando. Ponlo en su propia línea para leerlo.",
        ),
        Remark::SpaceAfterMark => Phrase(
            "The spaces after {at} were skipped. A shell would end the command on that line.",
            "Los espacios tras {at} se han omitido. Una shell terminaría el comando en esa línea.",
        ),
        Remark::Unquoted => Phrase(
            "The shell ends the command at {at}, so the rest is never sent. Put that word in quotes.",
            "La shell termina el comando en {at}, así que el resto no se envía. Pon esa palabra entre comillas.",
        ),
        Remark::CutCommand => {
            Phrase("The command is cut off after {at}.", "El comando está cortado tras {at}.")
        }
        Remark::BrokenContinuation => Phrase(
            "The option at {at} was read, but a shell needs a \\ and a line break before it, or neither.",
            "La opción en {at} se ha leído, pero una shell necesita antes una \\ y un salto de línea, o nada.",
        ),
        Remark::NoUrl => {
            Phrase("The command at {at} has no URL.", "El comando en {at} no tiene URL.")
        }
        Remark::SpaceInUrl => Phrase(
            "curl refuses a URL with a raw space, like the one at {at}.",
            "curl rechaza una URL con un espacio sin codificar, como el que hay en {at}.",
        ),
        Remark::BadHeader => Phrase(
            "The headers stop at {at}, with a line that is no header and no blank line before it.",
            "Las cabeceras se cortan en {at}, con una línea que no es una cabecera ni sigue a una en blanco.",
        ),
        Remark::CutBody => Phrase(
            "The body stops at {at}, before its Content-Length or its last boundary.",
            "El cuerpo se corta en {at}, antes de su Content-Length o de su último separador.",
        ),
        Remark::CutLine => Phrase(
            "The log line is cut off at {at}, inside its request.",
            "La línea del registro se corta en {at}, dentro de su petición.",
        ),
        Remark::Expansion => Phrase(
            "The brackets at {at} are a pattern to curl or the shell. It is shown unexpanded.",
            "Los corchetes o llaves en {at} son un patrón para curl o la shell. Se muestra sin expandir.",
        ),
        Remark::SeveralUrls => Phrase(
            "The word at {at} is taken for another URL. Only one is broken down.",
            "La palabra en {at} se toma por otra URL. Solo se desglosa una.",
        ),
        Remark::Code => Phrase(
            "What stands at {at} is code, so that part of the request is not known.",
            "Lo que hay en {at} es código, así que esa parte de la petición no se conoce.",
        ),
        Remark::LostCharacter => Phrase(
            "The browser left out a character at {at} when it copied this for cmd. Copy it for Bash instead.",
            "El navegador omitió un carácter en {at} al copiar esto para cmd. Cópialo para Bash.",
        ),
        Remark::Unmodelled => Phrase(
            "What stands at {at} changes the request in a way that Urlens does not model.",
            "Lo que hay en {at} cambia la petición de un modo que Urlens no modela.",
        ),
    };
    sentence.of(lang).replace("{at}", at)
}
