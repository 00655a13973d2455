//! The words for changing a link, and for building one.

use urlens::edit::EditError;
use urlens::tree::spelling::Unwritable;
use urlens::workbench::drafts::{Field, Template};

use super::lang::{Lang, Phrase};

pub const NAME: Phrase = Phrase("Name", "Nombre");
pub const VALUE: Phrase = Phrase("Value", "Valor");
pub const HINT: Phrase =
    Phrase("Enter to keep, Esc to cancel", "Intro para guardar, Esc para cancelar");
pub const MORE: Phrase = Phrase("More actions", "Más acciones");
pub const RENAME: Phrase = Phrase("Rename", "Cambiar el nombre");
pub const MOVE_UP: Phrase = Phrase("Move up", "Subir");
pub const MOVE_DOWN: Phrase = Phrase("Move down", "Bajar");
pub const REMOVE: Phrase = Phrase("Remove", "Quitar");
pub const SET_IN_ALL: Phrase = Phrase("Set in all links…", "Fijar en todos los enlaces…");
pub const RENAME_IN_ALL: Phrase = Phrase("Rename in all links…", "Cambiar el nombre en todos…");
pub const REMOVE_FROM_ALL: Phrase =
    Phrase("Remove from all links…", "Quitar de todos los enlaces…");
pub const SET_IN: Phrase = Phrase("Set in", "Fijar en");
pub const RENAME_IN: Phrase = Phrase("Rename in", "Cambiar el nombre en");
pub const REMOVE_FROM: Phrase = Phrase("Remove from", "Quitar de");
pub const SOME_ARE_SIGNED: Phrase = Phrase(
    "Some of the links are signed. A change can break their signatures.",
    "Algunos enlaces están firmados. Un cambio puede invalidar sus firmas.",
);
pub const ADD: Phrase = Phrase("Add", "Añadir");
pub const ADD_PARAM: Phrase = Phrase("Add a parameter", "Añadir un parámetro");
pub const ADD_INSIDE: Phrase = Phrase("Add a parameter inside", "Añadir un parámetro dentro");
pub const SHOW_INDENTED: Phrase = Phrase("Show as indented text", "Ver como texto con sangría");
pub const COPY_INSIDE: Phrase = Phrase("Copy what is inside", "Copiar su contenido");
pub const CANCEL: Phrase = Phrase("Cancel", "Cancelar");
pub const READ_ONLY: Phrase = Phrase(
    "Read-only: its encoding cannot be written back.",
    "Solo lectura: su codificación no se puede volver a escribir.",
);
pub const SIGNATURE_WARNING: Phrase = Phrase(
    "This is signed. A change can break the signature.",
    "Esto está firmado. Un cambio puede invalidar la firma.",
);
pub const CHANGE_ANYWAY: Phrase = Phrase("Change it anyway", "Cambiarlo de todos modos");
pub const BUILD_LINK: Phrase = Phrase("Build a link", "Crear un enlace");
pub const TEMPLATE: Phrase = Phrase("Kind of link", "Tipo de enlace");
pub const BUILD: Phrase = Phrase("Build", "Crear");

/// `verb` followed by the number of links that it is done to.
pub fn in_links(verb: Phrase, count: usize, lang: Lang) -> String {
    let links = if count == 1 { Phrase("link", "enlace") } else { Phrase("links", "enlaces") };
    format!("{} {} {}", verb.of(lang), lang.number(count), links.of(lang))
}

pub fn template(template: Template) -> Phrase {
    match template {
        Template::Link => Phrase("Any link", "Enlace"),
        Template::Mail => Phrase("Mail", "Correo"),
        Template::WhatsApp => Phrase("WhatsApp", "WhatsApp"),
        Template::Sms => Phrase("SMS", "SMS"),
        Template::Campaign => Phrase("Campaign", "Campaña"),
    }
}

pub fn field(field: Field) -> Phrase {
    match field {
        Field::Base => Phrase("Base address", "Dirección base"),
        Field::To => Phrase("To", "Para"),
        Field::Subject => Phrase("Subject", "Asunto"),
        Field::Message => Phrase("Message", "Mensaje"),
        Field::Number => Phrase("Number, with its country code", "Número, con prefijo de país"),
        Field::Source => Phrase("Source (utm_source)", "Fuente (utm_source)"),
        Field::Medium => Phrase("Medium (utm_medium)", "Medio (utm_medium)"),
        Field::Campaign => Phrase("Campaign (utm_campaign)", "Campaña (utm_campaign)"),
        Field::Name(_) | Field::AddedName => NAME,
        Field::Value(_) | Field::AddedValue => VALUE,
    }
}

pub fn edit_named(name: &str, lang: Lang) -> String {
    say!(lang, "Edit {name}", "Editar {name}")
}

pub fn error(error: EditError) -> Phrase {
    match error {
        EditError::Unwritable(Unwritable::Sealed) => READ_ONLY,
        EditError::Unwritable(Unwritable::Scheme) => Phrase(
            "A scheme starts with a letter, and has only letters, digits, +, - and dots.",
            "Un esquema empieza por una letra, y solo lleva letras, cifras, +, - y puntos.",
        ),
        EditError::Unwritable(Unwritable::Host) => Phrase(
            "Type the host alone, with no port, path or spaces. An IPv6 address goes in brackets.",
            "Escribe solo el host, sin puerto, ruta ni espacios. Una dirección IPv6 va entre corchetes.",
        ),
        EditError::Unwritable(Unwritable::Port) => {
            Phrase("A port is a number from 0 to 65535.", "Un puerto es un número de 0 a 65535.")
        }
        EditError::Unwritable(Unwritable::Method) => {
            Phrase("A method is one word, such as PUT.", "Un método es una palabra, como PUT.")
        }
        EditError::BreaksRequest => Phrase(
            "Not changed: nothing can escape this text here, so the request would be read in another way.",
            "Sin cambios: aquí no hay forma de escapar este texto, y la petición se leería de otro modo.",
        ),
        EditError::Misread => Phrase(
            "Not changed: nothing can escape this text here, so what surrounds it would be read in another way.",
            "Sin cambios: aquí no hay forma de escapar este texto, y lo que lo rodea se leería de otro modo.",
        ),
        EditError::Chunked => Phrase(
            "Not changed: the body is sent in chunks, and each states its own length.",
            "Sin cambios: el cuerpo se envía por fragmentos, y cada uno indica su propia longitud.",
        ),
        EditError::NothingToChange => Phrase(
            "Not changed: the places that it would change lie outside the links of this text.",
            "Sin cambios: lo que habría que cambiar queda fuera de los enlaces de este texto.",
        ),
        EditError::NoSuchPart => {
            Phrase("The link no longer has this part.", "El enlace ya no tiene esta parte.")
        }
        EditError::NoBase => Phrase(
            "Start with an address such as https://example.com/search.",
            "Empieza por una dirección como https://example.com/buscar.",
        ),
        EditError::NoMailAddress => Phrase(
            "Each recipient needs an address such as ana@example.com.",
            "Cada destinatario necesita una dirección como ana@example.com.",
        ),
        EditError::NoPhoneNumber => Phrase(
            "Type one phone number, of at most 15 digits.",
            "Escribe un solo número de teléfono, de 15 cifras como mucho.",
        ),
        EditError::NoCountryCode => Phrase(
            "WhatsApp needs the country code first, such as +44.",
            "WhatsApp necesita primero el prefijo del país, como +34.",
        ),
        EditError::Masked => Phrase(
            "This change would lose a masked password. Press Reveal first, or replace all of it.",
            "Este cambio perdería una contraseña oculta. Pulsa antes Revelar, o sustitúyela entera.",
        ),
        EditError::TooLong => Phrase(
            "Not changed: the result would pass the limit of 2,000,000 characters.",
            "Sin cambios: el resultado superaría el límite de 2\u{A0}000\u{A0}000 de caracteres.",
        ),
    }
}
