//! What recognised formats and their fields are called.

use urlens::inspect::breakdown::Bound;
use urlens::inspect::formats::{Label, LayerKind, Role};
use urlens::inspect::wrappers::MOST_DEPTH;

use super::{Lang, Phrase};

pub fn layer(kind: LayerKind) -> Phrase {
    match kind {
        LayerKind::Url => Phrase("URL", "URL"),
        LayerKind::Query => Phrase("query", "consulta"),
        LayerKind::Json => Phrase("JSON", "JSON"),
        LayerKind::Base64 => Phrase("Base64", "Base64"),
        LayerKind::Jwt => Phrase("JWT: decoded, not verified", "JWT: decodificado, no verificado"),
        LayerKind::Saml => {
            Phrase("SAML: decoded, not verified", "SAML: decodificado, no verificado")
        }
        LayerKind::Time => Phrase("time", "fecha"),
        LayerKind::Signed => Phrase("signed URL, not verified", "URL firmada, no verificada"),
        LayerKind::OAuth => Phrase("OAuth request", "petición OAuth"),
        LayerKind::Data => Phrase("embedded data", "datos incrustados"),
        LayerKind::Mailto => Phrase("mail", "correo"),
        LayerKind::TextFragment => Phrase("passage of text", "pasaje de texto"),
    }
}

pub fn label(label: Label) -> Phrase {
    match label {
        Label::Content => Phrase("content", "contenido"),
        Label::MediaType => Phrase("type", "tipo"),
        Label::Header => Phrase("header", "cabecera"),
        Label::Payload => Phrase("payload", "carga"),
        Label::Recipient => Phrase("to", "para"),
        Label::Prefix => Phrase("after", "tras"),
        Label::Start => Phrase("text", "texto"),
        Label::End => Phrase("up to", "hasta"),
        Label::Suffix => Phrase("before", "antes de"),
        Label::Signer => Phrase("signed by", "firmada por"),
        Label::Service => Phrase("service", "servicio"),
        Label::Resource => Phrase("resource", "recurso"),
        Label::Permissions => Phrase("allows", "permite"),
        Label::AllowedAddress => Phrase("only from", "solo desde"),
        Label::ValidFrom => Phrase("valid from", "válida desde"),
        Label::ValidUntil => Phrase("valid until", "válida hasta"),
        Label::Client => Phrase("client", "cliente"),
        Label::AsksFor => Phrase("asks for", "solicita"),
        Label::Scope => Phrase("scopes", "ámbitos"),
        Label::ReturnsTo => Phrase("returns to", "vuelve a"),
    }
}

/// Azure's letters. Those that differ between its services are left as they are.
pub fn permissions(letters: &str, lang: Lang) -> String {
    let word = |letter: &str| {
        let phrase = match letter {
            "r" => Phrase("read", "leer"),
            "a" => Phrase("add", "añadir"),
            "c" => Phrase("create", "crear"),
            "w" => Phrase("write", "escribir"),
            "d" => Phrase("delete", "borrar"),
            "l" => Phrase("list", "listar"),
            "u" => Phrase("update", "actualizar"),
            "t" => Phrase("tags", "etiquetas"),
            _ => return letter.to_owned(),
        };
        phrase.of(lang).to_owned()
    };
    letters.split_inclusive(|_| true).take(20).map(word).collect::<Vec<_>>().join(", ")
}

pub fn through(wrappers: &[&str], lang: Lang) -> String {
    let chain = wrappers.join(" → ");
    say!(lang, "through {chain}", "a través de {chain}")
}

pub fn stopped(bound: Bound, lang: Lang) -> String {
    match bound {
        Bound::Depth => say!(
            lang,
            "stopped at the limit of {MOST_DEPTH} layers",
            "detenido en el límite de {MOST_DEPTH} capas"
        ),
        Bound::Inflation => {
            say!(lang, "inflates past the limit of 1 MB", "descomprimido supera el límite de 1 MB")
        }
        Bound::Size => {
            say!(lang, "not opened: past the size limit", "sin abrir: supera el límite de tamaño")
        }
    }
}

/// For a time that is `ahead` seconds from now.
pub fn relative_time(ahead: i64, role: Role, lang: Lang) -> String {
    const UNITS: [(u64, Phrase, Phrase); 6] = [
        (31_557_600, Phrase("year", "año"), Phrase("years", "años")),
        (2_629_800, Phrase("month", "mes"), Phrase("months", "meses")),
        (86_400, Phrase("day", "día"), Phrase("days", "días")),
        (3_600, Phrase("hour", "hora"), Phrase("hours", "horas")),
        (60, Phrase("minute", "minuto"), Phrase("minutes", "minutos")),
        (1, Phrase("second", "segundo"), Phrase("seconds", "segundos")),
    ];
    let distance = ahead.unsigned_abs();
    let (seconds, one, many) =
        UNITS.into_iter().find(|(seconds, ..)| distance >= *seconds).unwrap_or(UNITS[5]);
    let count = distance / seconds;
    let span = format!("{count} {}", if count == 1 { one } else { many }.of(lang));
    match (role, ahead > 0) {
        (Role::Expiry, true) => say!(lang, "expires in {span}", "caduca dentro de {span}"),
        (Role::Expiry, false) => say!(lang, "expired {span} ago", "caducó hace {span}"),
        (Role::Other, true) => say!(lang, "in {span}", "dentro de {span}"),
        (Role::Other, false) => say!(lang, "{span} ago", "hace {span}"),
    }
}
