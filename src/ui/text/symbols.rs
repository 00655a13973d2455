//! Each symbol's name, and why it is or is not escaped.

use urlens::workbench::symbols::SymbolClass;

use super::lang::{Lang, Phrase};

pub fn key_label(symbol: char, is_changed: bool, lang: Lang) -> String {
    let name = name(symbol).of(lang);
    match is_changed {
        true => say!(lang, "{name}, encoded", "{name}, se codifica"),
        false => say!(lang, "{name}, kept", "{name}, se conserva"),
    }
}

pub fn class(class: SymbolClass) -> Phrase {
    match class {
        SymbolClass::Unreserved => Phrase("RFC 3986: unreserved", "RFC 3986: no reservado"),
        SymbolClass::GeneralDelimiter => {
            Phrase("RFC 3986: reserved, gen-delim", "RFC 3986: reservado, gen-delim")
        }
        SymbolClass::SubDelimiter => {
            Phrase("RFC 3986: reserved, sub-delim", "RFC 3986: reservado, sub-delim")
        }
        SymbolClass::Escape => Phrase("RFC 3986: starts an escape", "RFC 3986: inicia un escape"),
        SymbolClass::Excluded => Phrase("RFC 3986: not allowed", "RFC 3986: no permitido"),
    }
}

pub fn name(symbol: char) -> Phrase {
    match symbol {
        ' ' => Phrase("Space", "Espacio"),
        '!' => Phrase("Exclamation mark", "Signo de exclamación"),
        '"' => Phrase("Double quote", "Comillas dobles"),
        '#' => Phrase("Hash", "Almohadilla"),
        '$' => Phrase("Dollar sign", "Dólar"),
        '%' => Phrase("Percent sign", "Porcentaje"),
        '&' => Phrase("Ampersand", "Ampersand"),
        '\'' => Phrase("Apostrophe", "Apóstrofo"),
        '(' => Phrase("Opening parenthesis", "Paréntesis de apertura"),
        ')' => Phrase("Closing parenthesis", "Paréntesis de cierre"),
        '*' => Phrase("Asterisk", "Asterisco"),
        '+' => Phrase("Plus sign", "Signo más"),
        ',' => Phrase("Comma", "Coma"),
        '-' => Phrase("Hyphen", "Guion"),
        '.' => Phrase("Full stop", "Punto"),
        '/' => Phrase("Slash", "Barra"),
        ':' => Phrase("Colon", "Dos puntos"),
        ';' => Phrase("Semicolon", "Punto y coma"),
        '<' => Phrase("Less-than sign", "Menor que"),
        '=' => Phrase("Equals sign", "Signo igual"),
        '>' => Phrase("Greater-than sign", "Mayor que"),
        '?' => Phrase("Question mark", "Signo de interrogación"),
        '@' => Phrase("At sign", "Arroba"),
        '[' => Phrase("Opening bracket", "Corchete de apertura"),
        '\\' => Phrase("Backslash", "Barra invertida"),
        ']' => Phrase("Closing bracket", "Corchete de cierre"),
        '^' => Phrase("Caret", "Circunflejo"),
        '_' => Phrase("Underscore", "Guion bajo"),
        '`' => Phrase("Backtick", "Acento grave"),
        '{' => Phrase("Opening brace", "Llave de apertura"),
        '|' => Phrase("Vertical bar", "Barra vertical"),
        '}' => Phrase("Closing brace", "Llave de cierre"),
        '~' => Phrase("Tilde", "Virgulilla"),
        '\n' => Phrase("Line break", "Salto de línea"),
        _ => Phrase("Anything beyond ASCII", "Todo lo que no es ASCII"),
    }
}

pub fn reason(symbol: char) -> Phrase {
    match symbol {
        ' ' => Phrase(
            "It would end the link in most text; only forms write it as +.",
            "Cortaría el enlace en casi cualquier texto; solo los formularios lo escriben como +.",
        ),
        '!' | '(' | ')' | '*' => Phrase(
            "An older standard left it unreserved, so encoders disagree on it, and signatures break.",
            "Una norma anterior no lo reservaba, así que los codificadores discrepan y las firmas fallan.",
        ),
        '"' | '<' | '>' => Phrase(
            "It marks where a link ends in HTML and mail, so every rule escapes it.",
            "Marca el final de un enlace en HTML y en el correo, así que todas las reglas lo codifican.",
        ),
        '#' => Phrase(
            "It starts the fragment, and nothing after it reaches the server.",
            "Inicia el fragmento, y nada de lo que sigue llega al servidor.",
        ),
        '$' | ',' => Phrase(
            "Some applications give it a meaning, so it is escaped where it is only data.",
            "Algunas aplicaciones le dan un significado, así que se codifica donde solo es un dato.",
        ),
        '%' => Phrase(
            "It starts every escape, so a real percent sign is written %25.",
            "Inicia cada escape, así que un porcentaje de verdad se escribe %25.",
        ),
        '&' => Phrase(
            "It separates parameters, so a raw one cuts a value in two.",
            "Separa los parámetros, así que sin codificar parte un valor en dos.",
        ),
        '\'' => Phrase(
            "It can end an HTML attribute, so browsers escape it in a query.",
            "Puede cerrar un atributo HTML, así que los navegadores lo codifican en la consulta.",
        ),
        '+' => Phrase(
            "Servers read it as a space in a query, so a real plus is written %2B.",
            "Los servidores lo leen como espacio en la consulta, así que un más de verdad se escribe %2B.",
        ),
        '-' | '_' => Phrase(
            "It has no special meaning, so no rule changes it.",
            "No tiene un significado especial, así que ninguna regla lo cambia.",
        ),
        '.' => Phrase(
            "No rule changes it, though . and .. as whole segments move through the path.",
            "Ninguna regla lo cambia, aunque . y .. como segmentos enteros se mueven por la ruta.",
        ),
        '/' => Phrase(
            "It separates path segments, so one inside a segment is written %2F.",
            "Separa los segmentos de la ruta, así que dentro de uno se escribe %2F.",
        ),
        ':' => Phrase(
            "It ends the scheme and starts a port or a password.",
            "Cierra el esquema e inicia el puerto o la contraseña.",
        ),
        ';' => Phrase(
            "Some servers split paths or queries on it.",
            "Algunos servidores lo usan para dividir la ruta o la consulta.",
        ),
        '=' => Phrase(
            "The first one ends a parameter's name.",
            "El primero cierra el nombre de un parámetro.",
        ),
        '?' => Phrase("The first one starts the query.", "El primero inicia la consulta."),
        '@' => Phrase(
            "Before the path, it turns all that precedes it into a user name.",
            "Antes de la ruta, convierte en usuario todo lo que la precede.",
        ),
        '[' | ']' => Phrase(
            "Brackets enclose an IPv6 host, and some servers read them as arrays.",
            "Los corchetes encierran un host IPv6, y algunos servidores los leen como listas.",
        ),
        '\\' => Phrase(
            "Browsers read it as / before the query.",
            "Los navegadores la leen como / antes de la consulta.",
        ),
        '^' | '`' | '{' | '|' | '}' => Phrase(
            "Browsers send it raw in a query, but strict servers refuse it.",
            "Los navegadores lo envían tal cual en la consulta, pero los servidores estrictos lo rechazan.",
        ),
        '~' => Phrase(
            "It is safe today, but form encoding is older and still escapes it.",
            "Hoy es segura, pero la codificación de formularios es anterior y aún la codifica.",
        ),
        '\n' => Phrase(
            "It cannot stand in a link; line by line, it separates values instead.",
            "No puede ir en un enlace; línea a línea, sirve para separar valores.",
        ),
        _ => Phrase(
            "Each of its bytes becomes an escape, except in a host, which uses Punycode.",
            "Cada uno de sus bytes pasa a ser un escape, salvo en el host, que usa Punycode.",
        ),
    }
}
