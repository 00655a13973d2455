//! What recognised formats and their fields are called.

use urlens::tree::summaries::{Fact, Label, Right, SasScope, SummaryKind};
use urlens::tree::{Bound, Layer, MAX_DEPTH};
use urlens::workbench::breakdown::Format;

use super::lang::{Lang, Phrase};

/// The name of `format`. Most layers go by their proper name, which needs no translation.
pub fn format(format: Format, lang: Lang) -> String {
    match format {
        Format::Summary(kind) => summary(kind).of(lang).to_owned(),
        Format::Layer(Layer::Query) => Phrase("query", "consulta").of(lang).to_owned(),
        Format::Layer(Layer::Log) => Phrase("log line", "línea de registro").of(lang).to_owned(),
        Format::Layer(Layer::Attributes) => Phrase("attributes", "atributos").of(lang).to_owned(),
        Format::Layer(layer) => {
            let name = layer.name().unwrap_or_default();
            if !layer.is_signed() {
                return name.to_owned();
            }
            say!(lang, "{name}: decoded, not verified", "{name}: decodificado, no verificado")
        }
    }
}

fn summary(kind: SummaryKind) -> Phrase {
    match kind {
        SummaryKind::Signed => Phrase("signed URL, not verified", "URL firmada, no verificada"),
        SummaryKind::OAuth => Phrase("OAuth request", "petición OAuth"),
        SummaryKind::Data => Phrase("embedded data", "datos incrustados"),
        SummaryKind::Mailto => Phrase("mail", "correo"),
        SummaryKind::TextFragment => Phrase("passage of text", "pasaje de texto"),
    }
}

pub fn label(label: Label) -> Phrase {
    match label {
        Label::MediaType => Phrase("type", "tipo"),
        Label::Recipient => Phrase("to", "para"),
        Label::Prefix => Phrase("after", "tras"),
        Label::Start => Phrase("text", "texto"),
        Label::End => Phrase("up to", "hasta"),
        Label::Suffix => Phrase("before", "antes de"),
        Label::Signer => Phrase("signed by", "firmada por"),
        Label::Service => Phrase("service", "servicio"),
        Label::Resource => Phrase("resource", "recurso"),
        Label::Permissions => Phrase("allows", "permite"),
        Label::Policy => Phrase("policy", "directiva"),
        Label::Method => Phrase("method", "método"),
        Label::Lifetime => Phrase("lifetime", "duración"),
        Label::AllowedAddress => Phrase("only from", "solo desde"),
        Label::ValidFrom => Phrase("valid from", "válida desde"),
        Label::ValidUntil => Phrase("valid until", "válida hasta"),
        Label::Client => Phrase("client", "cliente"),
        Label::AsksFor => Phrase("asks for", "solicita"),
        Label::Scope => Phrase("scopes", "ámbitos"),
        Label::ReturnsTo => Phrase("returns to", "vuelve a"),
    }
}

pub fn facts(facts: &[Fact], lang: Lang) -> String {
    facts.iter().map(|&fact| fact_text(fact, lang)).collect::<Vec<_>>().join(", ")
}

fn fact_text(fact: Fact, lang: Lang) -> String {
    let phrase = match fact {
        Fact::Right(granted) => right(granted),
        Fact::Scope(covered) => scope(covered),
        Fact::UnknownLetter(letter) => {
            let letter = letter.escape_debug();
            return say!(lang, "unknown “{letter}”", "«{letter}» desconocida");
        }
        Fact::MethodNotInLink => Phrase(
            "not in the link, though the signature holds for only one",
            "no va en el enlace, aunque la firma solo vale para uno",
        ),
        Fact::LifetimeRefused => Phrase(
            "refused: the server takes 1 to 604,800 seconds (7 days)",
            "rechazada: el servidor admite de 1 a 604\u{A0}800 segundos (7 días)",
        ),
        Fact::DatesDiffer => Phrase(
            "refused: the credential's date is another day",
            "rechazada: la fecha de la credencial es de otro día",
        ),
        Fact::EndsBeforeStart => Phrase(
            "never valid: it ends before it starts",
            "nunca es válida: termina antes de empezar",
        ),
        Fact::EndsWithCredentials => Phrase(
            "or sooner, with its temporary credentials",
            "o antes, con sus credenciales temporales",
        ),
        Fact::KeyEndsFirst => Phrase(
            "when its delegation key ends (ske), before se",
            "cuando caduca su clave de delegación (ske), antes que se",
        ),
        Fact::PolicyOnServer => Phrase(
            "on the server, which can set times and rights",
            "en el servidor, que puede fijar plazos y permisos",
        ),
    };
    phrase.of(lang).to_owned()
}

fn right(right: Right) -> Phrase {
    match right {
        Right::Read => Phrase("read", "leer"),
        Right::Add => Phrase("add", "añadir"),
        Right::Create => Phrase("create", "crear"),
        Right::Write => Phrase("write", "escribir"),
        Right::Delete => Phrase("delete", "borrar"),
        Right::DeleteVersion => Phrase("delete versions", "borrar versiones"),
        Right::DeletePermanently => Phrase("delete permanently", "borrar definitivamente"),
        Right::List => Phrase("list", "listar"),
        Right::Update => Phrase("update", "actualizar"),
        Right::Process => Phrase("process messages", "procesar mensajes"),
        Right::Tags => Phrase("tags", "etiquetas"),
        Right::FindByTags => Phrase("find by tags", "buscar por etiquetas"),
        Right::Move => Phrase("move", "mover"),
        Right::Execute => Phrase("execute", "ejecutar"),
        Right::SetOwner => Phrase("set ownership", "cambiar el propietario"),
        Right::SetPermissions => Phrase("set permissions", "cambiar los permisos"),
        Right::SetImmutability => Phrase("set immutability policy", "fijar la inmutabilidad"),
    }
}

fn scope(scope: SasScope) -> Phrase {
    match scope {
        SasScope::Blob => Phrase("blob", "blob"),
        SasScope::BlobVersion => Phrase("blob version", "versión de blob"),
        SasScope::BlobSnapshot => Phrase("blob snapshot", "instantánea de blob"),
        SasScope::Container => Phrase("container", "contenedor"),
        SasScope::Directory => Phrase("directory", "directorio"),
        SasScope::File => Phrase("file", "archivo"),
        SasScope::Share => Phrase("share", "recurso compartido"),
        SasScope::Queue => Phrase("queue", "cola"),
        SasScope::Table => Phrase("table", "tabla"),
        SasScope::Service => Phrase("service", "servicio"),
        SasScope::Object => Phrase("object", "objeto"),
    }
}

pub fn through(wrappers: &[&str], lang: Lang) -> String {
    let chain = wrappers.join(" → ");
    say!(lang, "through {chain}", "a través de {chain}")
}

pub fn stopped(bound: Bound, lang: Lang) -> String {
    match bound {
        Bound::Depth => say!(
            lang,
            "stopped at the limit of {MAX_DEPTH} layers",
            "detenido en el límite de {MAX_DEPTH} capas"
        ),
        Bound::Inflation => {
            say!(lang, "inflates past the limit of 1 MB", "descomprimido supera el límite de 1 MB")
        }
        Bound::Size => {
            say!(lang, "not opened: past the size limit", "sin abrir: supera el límite de tamaño")
        }
    }
}
