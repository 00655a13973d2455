//! What the core's enums are called.

use urlens::charset::Charset;
use urlens::codec::{Rule, Side};
use urlens::compare::Row;
use urlens::link::browser::Rejection;
use urlens::repairs::Repair;
use urlens::text::first_chars;
use urlens::workbench::Example;
use urlens::workbench::breakdown::{Part, PartKind};

use super::lang::{Lang, Phrase};

pub fn rule(rule: Rule) -> Phrase {
    match rule {
        Rule::Value => Phrase("Value", "Valor"),
        Rule::Url => Phrase("Whole URL", "URL entera"),
        Rule::Form => Phrase("Form +", "Formulario +"),
        Rule::Strict => Phrase("Strict", "Estricta"),
    }
}

/// What follows the rule's name and a colon.
pub fn rule_purpose(rule: Rule) -> Phrase {
    match rule {
        Rule::Value => Phrase(
            "for one query value, file name or redirect target.",
            "para un valor, un nombre de archivo o un destino de redirección.",
        ),
        Rule::Url => Phrase(
            "for a complete link, whose delimiters stay.",
            "para un enlace completo, que conserva sus separadores.",
        ),
        Rule::Form => Phrase(
            "for what a form sends, where a space is +.",
            "para lo que envía un formulario, donde el espacio es +.",
        ),
        Rule::Strict => Phrase(
            "for OAuth 1.0 and AWS SigV4 signatures.",
            "para firmas de OAuth 1.0 y AWS SigV4.",
        ),
    }
}

pub fn charset(charset: Charset) -> String {
    charset.name().replace("windows", "Windows")
}

/// With its language, for someone who cannot read the script.
pub fn charset_with_language(own: Charset, lang: Lang) -> String {
    let language = match own.name() {
        "windows-1250" => Phrase("Central European", "centroeuropeo"),
        "windows-1251" | "KOI8-R" => Phrase("Cyrillic", "cirílico"),
        "windows-1253" => Phrase("Greek", "griego"),
        "windows-1254" => Phrase("Turkish", "turco"),
        "windows-1255" => Phrase("Hebrew", "hebreo"),
        "windows-1256" => Phrase("Arabic", "árabe"),
        "windows-874" => Phrase("Thai", "tailandés"),
        "Shift_JIS" | "EUC-JP" => Phrase("Japanese", "japonés"),
        "GBK" | "Big5" => Phrase("Chinese", "chino"),
        "EUC-KR" => Phrase("Korean", "coreano"),
        _ => return charset(own),
    };
    format!("{} ({})", charset(own), language.of(lang))
}

pub fn charset_in_menu(choice: Charset) -> String {
    charset(choice).replace("1252", "1252 (ISO-8859-1)")
}

pub fn automatic(guess: Option<Charset>, lang: Lang) -> String {
    match guess.map(charset) {
        Some(name) => say!(lang, "Automatic ({name})", "Automático ({name})"),
        None => say!(lang, "Automatic charset", "Codificación automática"),
    }
}

pub fn invisible(character: char) -> Phrase {
    match character {
        '\u{A0}' | '\u{2007}' | '\u{202F}' => {
            Phrase("a no-break space", "un espacio de no separación")
        }
        '\t' => Phrase("a tab", "un tabulador"),
        '\n' => Phrase("a line feed", "un salto de línea"),
        '\r' => Phrase("a carriage return", "un retorno de carro"),
        '\0' => Phrase("a null character", "un carácter nulo"),
        '\u{3000}' => Phrase("an ideographic space", "un espacio ideográfico"),
        '\u{FE00}'..='\u{FE0F}' | '\u{E0100}'..='\u{E01EF}' => {
            Phrase("a variation selector", "un selector de variante")
        }
        '\u{E0000}'..='\u{E007F}' => Phrase("a tag character", "un carácter de etiqueta"),
        '\u{AD}' => Phrase("a soft hyphen", "un guion discrecional"),
        '\u{200B}' => Phrase("a zero-width space", "un espacio de anchura cero"),
        '\u{200C}' => Phrase("a zero-width non-joiner", "un separador de anchura cero"),
        '\u{200D}' => Phrase("a zero-width joiner", "un unidor de anchura cero"),
        '\u{2060}' => Phrase("a word joiner", "un unidor de palabras"),
        '\u{FEFF}' => Phrase("a byte order mark (BOM)", "una marca de orden de bytes (BOM)"),
        '\u{61C}' => Phrase("an Arabic letter mark", "una marca de letra árabe"),
        '\u{200E}' => Phrase("a left-to-right mark", "una marca de izquierda a derecha"),
        '\u{200F}' => Phrase("a right-to-left mark", "una marca de derecha a izquierda"),
        '\u{202A}' => Phrase("a left-to-right embedding", "un tramo de izquierda a derecha"),
        '\u{202B}' => Phrase("a right-to-left embedding", "un tramo de derecha a izquierda"),
        '\u{202C}' => {
            Phrase("the end of a change of direction", "el fin de un cambio de dirección")
        }
        '\u{202D}' => Phrase("a left-to-right override", "una inversión de izquierda a derecha"),
        '\u{202E}' => Phrase("a right-to-left override", "una inversión de derecha a izquierda"),
        '\u{2066}' => Phrase("a left-to-right isolate", "un aislante de izquierda a derecha"),
        '\u{2067}' => Phrase("a right-to-left isolate", "un aislante de derecha a izquierda"),
        '\u{2068}' => Phrase("a first-strong isolate", "un aislante de dirección automática"),
        '\u{2069}' => {
            Phrase("the end of a direction isolate", "el fin de un aislante de dirección")
        }
        '\u{2028}' => Phrase("a line separator", "un separador de línea"),
        '\u{2029}' => Phrase("a paragraph separator", "un separador de párrafo"),
        _ if character.is_control() => Phrase("a control character", "un carácter de control"),
        _ if character.is_whitespace() => Phrase("an unusual space", "un espacio poco común"),
        _ => Phrase("an invisible character", "un carácter invisible"),
    }
}

pub fn side(side: Side) -> Phrase {
    match side {
        Side::Plain => Phrase("Plain text", "Texto legible"),
        Side::Encoded => Phrase("Encoded", "Codificado"),
    }
}

pub fn copy_side(side: Side) -> Phrase {
    match side {
        Side::Plain => Phrase("Copy the plain text", "Copiar el texto legible"),
        Side::Encoded => Phrase("Copy the encoded text", "Copiar el texto codificado"),
    }
}

/// What an empty box says. It may stand for a result that is too long to draw.
pub fn invitation(side: Side, hides_result: bool) -> Phrase {
    match side {
        _ if hides_result => Phrase(
            "Too long to draw. Copy gives all of it.",
            "Demasiado largo para mostrarlo. Copiar lo da entero.",
        ),
        Side::Plain => {
            Phrase("Type text here to encode it", "Escribe aquí un texto para codificarlo")
        }
        Side::Encoded => Phrase(
            "Paste a link, a curl command or a log line",
            "Pega un enlace, un comando curl o una línea de registro",
        ),
    }
}

pub fn example(example: Example) -> Phrase {
    match example {
        Example::EncodedLink => Phrase("Read an encoded link", "Leer un enlace codificado"),
        Example::Value => Phrase("Encode one value", "Codificar un valor"),
        Example::LinkToMend => Phrase(
            "Mend a link with spaces and accents",
            "Arreglar un enlace con espacios y tildes",
        ),
        Example::FormData => Phrase("Read form data", "Leer datos de un formulario"),
        Example::DoubleEncoded => Phrase("A link encoded twice", "Un enlace codificado dos veces"),
        Example::LegacyCharset => Phrase("Encode in Shift_JIS", "Codificar en Shift_JIS"),
        Example::Wrapped => Phrase(
            "A link wrapped by a mail gateway",
            "Un enlace envuelto por una pasarela de correo",
        ),
        Example::OAuth => Phrase("An OAuth request", "Una petición OAuth"),
        Example::Signed => Phrase("A signed URL", "Una URL firmada"),
        Example::BadSignature => {
            Phrase("A signature that fails (secret: demo)", "Una firma que falla (secreto: demo)")
        }
        Example::UnknownCharset => Phrase(
            "A link in an unknown charset",
            "Un enlace en un juego de caracteres desconocido",
        ),
        Example::Damaged => Phrase("A damaged link", "Un enlace dañado"),
        Example::LogLine => {
            Phrase("A line from an access log", "Una línea de un registro de accesos")
        }
        Example::Curl => Phrase("A curl command", "Un comando curl"),
        Example::Exchange => {
            Phrase("An HTTP request and its redirect", "Una petición HTTP y su redirección")
        }
        Example::RawPlus => Phrase(
            "Leaving the `+` of a mail address raw",
            "Dejar sin codificar el `+` de una dirección de correo",
        ),
        Example::ConnectionString => Phrase("A connection string", "Una cadena de conexión"),
        Example::RawAmpersand => Phrase(
            "Encoding one value as if it were a whole URL, so that its `&` splits it",
            "Codificar un valor como si fuera una URL entera, con lo que su `&` lo parte",
        ),
        Example::EncodingAgain => Phrase(
            "Encoding text that is already encoded",
            "Codificar un texto que ya está codificado",
        ),
        Example::RawNestedUrl => Phrase(
            "Putting a raw URL into a parameter",
            "Poner una URL sin codificar en un parámetro",
        ),
        Example::RawBase64 => {
            Phrase("Leaving the `+` of Base64 raw", "Dejar sin codificar el `+` de un Base64")
        }
        Example::RawPercent => {
            Phrase("Leaving a percent sign raw", "Dejar sin codificar un signo de porcentaje")
        }
        Example::Lines => Phrase("Several lines at once", "Varias líneas a la vez"),
    }
}

pub fn repair(repair: Repair) -> Phrase {
    match repair {
        Repair::Html => Phrase("Decode HTML entities", "Decodificar las entidades HTML"),
        Repair::EatenEntity => {
            Phrase("Restore a name that HTML swallowed", "Restaurar un nombre que HTML se comió")
        }
        Repair::Json => {
            Phrase("Undo JSON's quotes and escapes", "Deshacer las comillas y los escapes de JSON")
        }
        Repair::Log => Phrase("Undo a log's escapes", "Deshacer los escapes de un registro"),
        Repair::Mail => Phrase("Decode quoted-printable", "Decodificar quoted-printable"),
        Repair::Wrap => Phrase("Join the lines into one link", "Unir las líneas en un solo enlace"),
        Repair::Shell => {
            Phrase("Undo a shell's escapes", "Deshacer los escapes de la línea de comandos")
        }
        Repair::Mojibake => Phrase("Restore garbled letters", "Restaurar las letras estropeadas"),
        Repair::Refang => Phrase("Restore a defanged link", "Restaurar un enlace desactivado"),
    }
}

pub fn part(kind: PartKind) -> Phrase {
    match kind {
        PartKind::Scheme => Phrase("scheme", "esquema"),
        PartKind::User => Phrase("user", "usuario"),
        PartKind::Password => Phrase("password", "contraseña"),
        PartKind::Host => Phrase("host", "host"),
        PartKind::Port => Phrase("port", "puerto"),
        PartKind::Path => Phrase("path", "ruta"),
        PartKind::Segment => Phrase("segment", "segmento"),
        PartKind::Param | PartKind::FragmentParam | PartKind::BodyParam => {
            Phrase("parameter", "parámetro")
        }
        PartKind::Destination => Phrase("leads to", "lleva a"),
        PartKind::Summary => Phrase("summary", "resumen"),
        PartKind::Value | PartKind::Member => Phrase("value", "valor"),
        PartKind::Content => Phrase("content", "contenido"),
        PartKind::Method => Phrase("request", "petición"),
        PartKind::Status => Phrase("status", "estado"),
        PartKind::Cookie => Phrase("cookie", "cookie"),
        PartKind::Body => Phrase("body", "cuerpo"),
        PartKind::Option => Phrase("option", "opción"),
        PartKind::Words => Phrase("other text", "otro texto"),
        PartKind::Resolved => Phrase("resolves to", "equivale a"),
        PartKind::Header | PartKind::TokenHeader => Phrase("header", "cabecera"),
        PartKind::Payload => Phrase("payload", "carga"),
        PartKind::Field(label) => super::formats::label(label),
        PartKind::Fragment => Phrase("fragment", "fragmento"),
    }
}

/// A part's own name, or else its kind.
pub fn part_title(found: &Part, lang: Lang) -> String {
    let name = found.name.as_deref().filter(|name| !name.trim().is_empty());
    first_chars(name.unwrap_or(part(found.kind).of(lang)), 60).to_owned()
}

/// The way to a compared part: `state › region`.
pub fn compared_title(row: &Row, lang: Lang) -> String {
    let mut steps: Vec<_> =
        row.names.iter().map(String::as_str).filter(|name| !name.trim().is_empty()).collect();
    let kind = PartKind::from(row.kind);
    if !steps.is_empty() && matches!(kind, PartKind::Cookie | PartKind::BodyParam) {
        steps
            .insert(0, part(if kind == PartKind::Cookie { kind } else { PartKind::Body }).of(lang));
    } else if steps.is_empty()
        || !matches!(kind, PartKind::Param | PartKind::Member | PartKind::Header | PartKind::Option)
    {
        steps.push(part(kind).of(lang));
    }
    steps.join(" › ")
}

pub fn rejection(reason: Rejection) -> Phrase {
    match reason {
        Rejection::NoHost => Phrase(
            "A browser would reject this link: it has no host.",
            "Un navegador rechazaría este enlace: no tiene host.",
        ),
        Rejection::BadName => Phrase(
            "A browser would reject this link: its host is not a valid name.",
            "Un navegador rechazaría este enlace: su host no es un nombre válido.",
        ),
        Rejection::LongName => Phrase(
            "A browser could not open this link: DNS allows a host 253 characters, and 63 between dots.",
            "Un navegador no podría abrir este enlace: el DNS admite hosts de 253 caracteres, y 63 entre puntos.",
        ),
        Rejection::BadAddress => Phrase(
            "A browser would reject this link: its host is not an IP address that browsers accept.",
            "Un navegador rechazaría este enlace: su host no es una dirección IP que los navegadores acepten.",
        ),
        Rejection::BadPort => Phrase(
            "A browser would reject this link: its port is not a number up to 65535.",
            "Un navegador rechazaría este enlace: su puerto no es un número hasta 65535.",
        ),
    }
}
