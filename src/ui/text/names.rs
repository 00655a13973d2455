//! What the core's enums are called.

use super::lang::{Lang, Phrase};
use urlens::charset::Charset;
use urlens::codec::{Rule, Side};
use urlens::compare::ComparedRow;
use urlens::link::browser::Rejection;
use urlens::repairs::Repair;
use urlens::text::first_chars;
use urlens::tree::{Kind, Role, Section};
use urlens::workbench::Example;
use urlens::workbench::breakdown::{Part, RowKind};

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
    encoding(charset.name())
}

/// The Encoding Standard's `name` as people write it.
pub fn encoding(name: &str) -> String {
    name.replace("windows", "Windows")
}

/// With its language, for someone who cannot read the script.
pub fn charset_with_language(listed: Charset, lang: Lang) -> String {
    let language = match listed.name() {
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
        _ => return charset(listed),
    };
    format!("{} ({})", charset(listed), language.of(lang))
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
        Example::Wrapped => Phrase("Clean a link from a mail", "Limpiar un enlace de un correo"),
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
        Repair::Scheme => {
            Phrase("Restore a mistyped https://", "Restaurar un https:// mal escrito")
        }
        Repair::Refang => Phrase("Restore a defanged link", "Restaurar un enlace desactivado"),
    }
}

pub fn part(kind: RowKind) -> Phrase {
    match kind {
        RowKind::Node(kind) => node(kind),
        RowKind::Resolved => Phrase("resolves to", "equivale a"),
        RowKind::Summary => Phrase("summary", "resumen"),
        RowKind::Field(label) => super::formats::label(label),
    }
}

fn node(kind: Kind) -> Phrase {
    match kind {
        Kind::Scheme => Phrase("scheme", "esquema"),
        Kind::User | Kind::Request(Role::Credentials) => Phrase("user", "usuario"),
        Kind::Password => Phrase("password", "contraseña"),
        Kind::Host | Kind::Request(Role::Host) => Phrase("host", "host"),
        Kind::Port => Phrase("port", "puerto"),
        Kind::Path => Phrase("path", "ruta"),
        Kind::Segment => Phrase("segment", "segmento"),
        Kind::Param(_) | Kind::Request(Role::Field(_) | Role::Multipart) => {
            Phrase("parameter", "parámetro")
        }
        Kind::Fragment | Kind::Route => Phrase("fragment", "fragmento"),
        Kind::Destination => Phrase("leads to", "lleva a"),
        Kind::Content => Phrase("content", "contenido"),
        Kind::TokenHeader | Kind::Request(Role::Header) => Phrase("header", "cabecera"),
        Kind::Payload => Phrase("payload", "carga"),
        Kind::Cookie => Phrase("cookie", "cookie"),
        Kind::Words => Phrase("other text", "otro texto"),
        Kind::Request(Role::Method) => Phrase("request", "petición"),
        Kind::Request(Role::Status) => Phrase("status", "estado"),
        Kind::Request(Role::Form(_) | Role::Body | Role::BodyFile) => Phrase("body", "cuerpo"),
        Kind::Request(Role::Option | Role::OptionFile) => Phrase("option", "opción"),
        _ => Phrase("value", "valor"),
    }
}

/// A part's own name, or else its kind.
pub fn part_title(found: &Part, lang: Lang) -> String {
    let name = found.name.as_deref().filter(|name| !name.trim().is_empty());
    first_chars(name.unwrap_or(part(found.kind).of(lang)), 60).to_owned()
}

/// The way to a compared part: `state › region`.
pub fn compared_title(row: &ComparedRow, lang: Lang) -> String {
    let mut steps: Vec<_> =
        row.names.iter().map(String::as_str).filter(|name| !name.trim().is_empty()).collect();
    match row.kind {
        kind if steps.is_empty() => steps.push(node(kind).of(lang)),
        Kind::Cookie => steps.insert(0, node(Kind::Cookie).of(lang)),
        Kind::Param(Section::Body) | Kind::Request(Role::Multipart) => {
            steps.insert(0, node(Role::Body.into()).of(lang));
        }
        // The name says it all.
        Kind::Param(_)
        | Kind::Member
        | Kind::Item
        | Kind::Request(Role::Header | Role::Option | Role::OptionFile) => {}
        kind => steps.push(node(kind).of(lang)),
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
