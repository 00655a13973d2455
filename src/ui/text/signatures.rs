//! The sentences of the Signature tab.

use urlens::signatures::{
    CanonicalPart, CheckResult, MAX_TRIED_LENGTH, Mistake, Obstacle, Protocol, SignatureVerdict,
    SignedInput, UncheckedBody,
};
use urlens::text::shortened;

use super::lang::{Lang, Phrase};

pub const SIGNATURE: Phrase = Phrase("Signature", "Firma");
pub const TOKEN_SECRET: Phrase = Phrase("Token secret", "Secreto del token");
pub const ASSUMED: Phrase = Phrase("assumed", "supuesto");
pub const NEEDED: Phrase = Phrase("needed", "falta");
pub const STRING_TO_SIGN: Phrase = Phrase("String to sign", "Cadena que se firma");
pub const NOT_EXPIRY: Phrase = Phrase(
    "That says nothing of expiry or rights.",
    "Eso no dice nada de la caducidad ni de los permisos.",
);
pub const SERVER_VERSION: Phrase = Phrase(
    "No secret? Paste the server's error, or the signed text from a log",
    "¿Sin secreto? Pega el error del servidor o el texto firmado de un registro",
);
pub const SERVER_AGREES: Phrase = Phrase(
    "That is the same text, but for any spaces around its lines. If it is the server's, compare the signer's too, and then the secret.",
    "Es el mismo texto, salvo los espacios en torno a sus líneas. Si es el del servidor, compara también el del firmante, y luego el secreto.",
);
pub const NOT_FOUND: Phrase = Phrase(
    "That has no canonical request, string to sign or base string. The error may not be about the signature.",
    "Ahí no hay petición canónica, cadena que se firma ni cadena base. Puede que el error no sea de la firma.",
);
pub const HERE: Phrase = Phrase("Here", "Aquí");
pub const THEIRS: Phrase = Phrase("Pasted", "Pegado");

const LONGEST_NAME: usize = 60;

pub fn title(protocol: Protocol, algorithm: &str) -> String {
    let name = match protocol {
        Protocol::SigV4 => "Signature V4",
        Protocol::SigV2 => "Signature V2",
        Protocol::OAuth1 => "OAuth 1.0",
        Protocol::Jwt => "JWT",
    };
    if algorithm.is_empty() {
        name.to_owned()
    } else {
        format!("{name} · {}", shortened(algorithm, LONGEST_NAME))
    }
}

pub fn secret(protocol: Option<Protocol>) -> Phrase {
    match protocol {
        Some(Protocol::SigV4 | Protocol::SigV2) => Phrase("Secret access key", "Clave secreta"),
        Some(Protocol::OAuth1) => Phrase("Consumer secret", "Secreto del cliente"),
        Some(Protocol::Jwt) | None => Phrase("Secret", "Secreto"),
    }
}

pub fn canonical(protocol: Protocol) -> Phrase {
    match protocol {
        Protocol::SigV4 => Phrase("Canonical request", "Petición canónica"),
        Protocol::SigV2 => STRING_TO_SIGN,
        Protocol::OAuth1 => Phrase("Base string", "Cadena base"),
        Protocol::Jwt => Phrase("Signed text", "Texto firmado"),
    }
}

pub fn input(input: &SignedInput, lang: Lang) -> String {
    match input {
        SignedInput::Method => say!(lang, "Method", "Método"),
        SignedInput::Scheme => say!(lang, "Scheme", "Esquema"),
        SignedInput::Header(name) => shortened(name, LONGEST_NAME),
        SignedInput::PayloadHash => say!(lang, "SHA-256 of the body", "SHA-256 del cuerpo"),
    }
}

pub fn check_result(result: &CheckResult, lang: Lang) -> String {
    let assumed = result.assumed.iter().filter_map(|(input, value)| match input {
        SignedInput::Method => Some(say!(lang, "the method {value}", "el método {value}")),
        SignedInput::Scheme => Some(say!(lang, "the scheme {value}", "el esquema {value}")),
        SignedInput::Header(_) | SignedInput::PayloadHash => None,
    });
    let assumed = assumed.collect::<Vec<_>>().join(Phrase(" and ", " y ").of(lang));
    let sentence = verdict(&result.verdict, lang);
    if assumed.is_empty() {
        sentence
    } else if result.verdict == SignatureVerdict::Matches {
        say!(lang, "The signature matches for {assumed}.", "La firma coincide para {assumed}.")
    } else {
        say!(lang, "{sentence} This assumes {assumed}.", "{sentence} Se ha supuesto {assumed}.")
    }
}

fn verdict(verdict: &SignatureVerdict, lang: Lang) -> String {
    let limit = lang.number(MAX_TRIED_LENGTH);
    match verdict {
        SignatureVerdict::Matches => say!(lang, "The signature matches.", "La firma coincide."),
        SignatureVerdict::BodyUnchecked(why) => {
            let why = unchecked_body(*why).of(lang);
            say!(
                lang,
                "The signature is right, but the body was not checked. {why}",
                "La firma es correcta, pero el cuerpo no se ha comprobado. {why}"
            )
        }
        SignatureVerdict::Explained(mistakes) => {
            let causes =
                mistakes.iter().map(|cause| mistake(cause, lang)).collect::<Vec<_>>().join(" ");
            if mistakes.iter().all(is_refused_by_rule) {
                say!(
                    lang,
                    "The service would refuse this request. {causes}",
                    "El servicio rechazaría esta petición. {causes}"
                )
            } else {
                say!(
                    lang,
                    "The signature does not match. {causes}",
                    "La firma no coincide. {causes}"
                )
            }
        }
        SignatureVerdict::Differs => say!(
            lang,
            "The signature does not match, and no usual mistake explains it. The secret may be wrong, or the text has changed.",
            "La firma no coincide, y ningún error habitual lo explica. Puede que el secreto sea otro o que el texto haya cambiado."
        ),
        SignatureVerdict::DiffersUntried => say!(
            lang,
            "The signature does not match. No mistake is looked for in over {limit} signed bytes.",
            "La firma no coincide. No se buscan errores en más de {limit} bytes firmados."
        ),
        SignatureVerdict::NeedsSecret => say!(
            lang,
            "Type the secret to check the signature. It stays in this tab, until Clear.",
            "Escribe el secreto para comprobar la firma. Se queda en esta pestaña, hasta Limpiar."
        ),
        SignatureVerdict::NeedsTokenSecret => say!(
            lang,
            "This request has a token. Type its secret too.",
            "Esta petición lleva un token. Escribe también su secreto."
        ),
        SignatureVerdict::NeedsField => say!(
            lang,
            "The text lacks something that is signed. Fill it in above.",
            "Al texto le falta algo que va firmado. Rellénalo arriba."
        ),
        SignatureVerdict::Unchecked(cause) => obstacle(cause, lang),
    }
}

/// Whether the service refuses the request for `mistake` although the signature fits. Saying "does
/// not match" would then mislead the user.
fn is_refused_by_rule(mistake: &Mistake) -> bool {
    matches!(
        mistake,
        Mistake::BodyLength
            | Mistake::HeadersNotSigned(_)
            | Mistake::PayloadHashNotSent
            | Mistake::OtherDay
            | Mistake::AuthorizedTwice
    )
}

fn unchecked_body(why: UncheckedBody) -> Phrase {
    match why {
        UncheckedBody::NotShown => Phrase(
            "The service holds it against the signed hash, and this text does not show all of it.",
            "El servicio lo compara con el hash firmado, y este texto no lo muestra entero.",
        ),
        UncheckedBody::Streamed => Phrase(
            "It is streamed in chunks, which the service checks and Urlens does not.",
            "Se envía por trozos, que el servicio comprueba y Urlens no.",
        ),
        UncheckedBody::Checksum => Phrase(
            "Only a checksum covers it, which the service checks and Urlens does not.",
            "Solo lo cubre una suma de verificación, que el servicio comprueba y Urlens no.",
        ),
    }
}

fn obstacle(obstacle: &Obstacle, lang: Lang) -> String {
    match obstacle {
        Obstacle::Algorithm(name) if name.eq_ignore_ascii_case("none") => {
            say!(lang, "This token is not signed.", "Este token no está firmado.")
        }
        Obstacle::Length(length, right) => say!(
            lang,
            "This signature has {length} characters and needs {right}, so it was cut off or changed.",
            "Esta firma tiene {length} caracteres y necesita {right}, así que se ha cortado o alterado."
        ),
        Obstacle::Damaged => say!(
            lang,
            "This link still has &amp; for &, or is encoded twice. Mend that first, as its notice offers.",
            "Este enlace aún lleva &amp; por &, o está codificado dos veces. Arréglalo antes, como ofrece su aviso."
        ),
        Obstacle::Algorithm(name) => {
            let name = [
                &*shortened(name, LONGEST_NAME),
                if name.starts_with("AWS4-ECDSA") { " (SigV4a)" } else { "" },
            ]
            .concat();
            say!(lang, "Urlens cannot check {name}.", "Urlens no puede comprobar {name}.")
        }
        Obstacle::Version2 => say!(
            lang,
            "Urlens does not check AWS's older Signature V2, which newer S3 regions refuse. For V4, give boto's client Config(signature_version='s3v4').",
            "Urlens no comprueba la antigua Signature V2 de AWS, que las regiones más nuevas de S3 rechazan. Para usar V4, pasa Config(signature_version='s3v4') al cliente de boto."
        ),
        Obstacle::Repeated(name) => say!(
            lang,
            "It cannot be checked, because {name} is there more than once. Keep only one.",
            "No se puede comprobar, porque {name} aparece más de una vez. Deja solo uno."
        ),
        Obstacle::Lacks(name) => say!(
            lang,
            "It cannot be checked, because its {name} is missing or malformed.",
            "No se puede comprobar, porque su {name} falta o está mal formado."
        ),
        Obstacle::Incomplete => say!(
            lang,
            "It cannot be checked: the request is cut off, or what is signed has a variable or a file.",
            "No se puede comprobar: la petición está cortada, o lo firmado lleva una variable o un archivo."
        ),
    }
}

fn mistake(mistake: &Mistake, lang: Lang) -> String {
    let phrase = match mistake {
        Mistake::Method(method) => {
            return say!(
                lang,
                "It was signed for the method {method}.",
                "Se firmó para el método {method}."
            );
        }
        Mistake::LeftRaw(marks) => {
            return say!(
                lang,
                "The signer left {marks} raw, and must escape that.",
                "El firmante dejó {marks} sin codificar, y debe codificarlo."
            );
        }
        Mistake::ParamsAdded(names) => {
            let names = shortened(&names.join(", "), 4 * LONGEST_NAME);
            return say!(
                lang,
                "Added after signing: {names}.",
                "Añadido después de firmar: {names}."
            );
        }
        Mistake::HeadersNotSigned(names) => {
            let names = shortened(&names.join(", "), 4 * LONGEST_NAME);
            return say!(
                lang,
                "These headers are sent, and must be signed too: {names}.",
                "Estas cabeceras se envían, y también deben firmarse: {names}."
            );
        }
        Mistake::Scheme(scheme) => {
            return say!(
                lang,
                "It was signed for the scheme {scheme}.",
                "Se firmó para el esquema {scheme}."
            );
        }
        Mistake::BodyChanged => Phrase(
            "The body does not have the hash that was signed.",
            "El cuerpo no tiene el hash que se firmó.",
        ),
        Mistake::BodyLength => Phrase(
            "The body does not have the length that Content-Length gives.",
            "El cuerpo no tiene la longitud que indica Content-Length.",
        ),
        Mistake::PayloadHashNotSent => Phrase(
            "S3 needs the header x-amz-content-sha256.",
            "S3 necesita la cabecera x-amz-content-sha256.",
        ),
        Mistake::OtherDay => Phrase(
            "The day in the credential is not that of the request's date. Both must be in UTC.",
            "El día de la credencial no es el de la fecha de la petición. Ambos deben ir en UTC.",
        ),
        Mistake::AuthorizedTwice => Phrase(
            "A presigned link must be sent without an Authorization header.",
            "Un enlace prefirmado debe enviarse sin cabecera Authorization.",
        ),
        Mistake::TokenEncodedTwice => Phrase(
            "The session token is encoded once too often.",
            "El token de sesión está codificado una vez de más.",
        ),
        Mistake::TokenSigned => Phrase(
            "The session token was signed, but for AWS IoT it must be added after signing.",
            "El token de sesión se firmó, pero para AWS IoT debe añadirse después de firmar.",
        ),
        Mistake::SignatureEncodedTwice => Phrase(
            "The signature itself is encoded twice.",
            "La propia firma está codificada dos veces.",
        ),
        Mistake::PathNotEncoded => Phrase(
            "The signer did not encode the path, or it was encoded again afterwards.",
            "El firmante no codificó la ruta, o se volvió a codificar después.",
        ),
        Mistake::PathEncodedOnce => Phrase(
            "The signer encoded the path once, and this service does so twice.",
            "El firmante codificó la ruta una vez, y este servicio lo hace dos.",
        ),
        Mistake::PathEncodedTwice => Phrase(
            "The signer encoded the path twice, which S3 does not.",
            "El firmante codificó la ruta dos veces, cosa que S3 no hace.",
        ),
        Mistake::PathNormalised => Phrase(
            "The signer normalised the path, but S3 keeps // and .. as they are.",
            "El firmante normalizó la ruta, pero S3 deja // y .. como están.",
        ),
        Mistake::PathNotNormalised => Phrase(
            "The path was not normalised, but this service resolves // and .. first.",
            "La ruta no se normalizó, pero este servicio resuelve antes // y ..",
        ),
        Mistake::SpaceAsPlus => Phrase(
            "The signer wrote + for a space, which must be %20.",
            "El firmante escribió + por un espacio, que debe ser %20.",
        ),
        Mistake::PlusSentRaw => Phrase(
            "A plus was sent as a raw +, which the server reads as a space. Send %2B.",
            "Un más se envió como + sin codificar, que el servidor lee como un espacio. Envía %2B.",
        ),
        Mistake::TildeEscaped => Phrase(
            "The signer escaped ~, which must stay as it is.",
            "El firmante codificó ~, que debe quedar como está.",
        ),
        Mistake::FormLeftOut => Phrase(
            "The signer left out the form's parameters.",
            "El firmante omitió los parámetros del formulario.",
        ),
        Mistake::SecretHadSpace => Phrase(
            "The signer's secret had a space or a line break around it.",
            "El secreto del firmante llevaba un espacio o un salto de línea alrededor.",
        ),
        Mistake::SecretHasSpace => Phrase(
            "It would without the space around this secret.",
            "Coincidiría sin el espacio que rodea este secreto.",
        ),
        Mistake::SecretIsBase64 => Phrase(
            "It does if this secret is first decoded from Base64.",
            "Sí coincide si antes se decodifica este secreto de Base64.",
        ),
    };
    phrase.of(lang).to_owned()
}

pub fn first_difference(byte: usize, part: &CanonicalPart, lang: Lang) -> String {
    let named = |phrase: Phrase, name: &str| {
        format!("{} {}", phrase.of(lang), shortened(name, LONGEST_NAME))
    };
    let plain = |phrase: Phrase| phrase.of(lang).to_owned();
    let part = match part {
        CanonicalPart::Param(name) => named(Phrase("the parameter", "el parámetro"), name),
        CanonicalPart::Header(name) => named(Phrase("the header", "la cabecera"), name),
        CanonicalPart::Method => plain(Phrase("the method", "el método")),
        CanonicalPart::Origin => {
            plain(Phrase("the scheme, host or port", "el esquema, el host o el puerto"))
        }
        CanonicalPart::Path => plain(Phrase("the path", "la ruta")),
        CanonicalPart::Query => plain(Phrase(
            "the query, where one side has a parameter more",
            "la consulta, donde a un lado le sobra un parámetro",
        )),
        CanonicalPart::SignedHeaders => {
            plain(Phrase("the list of signed headers", "la lista de cabeceras firmadas"))
        }
        CanonicalPart::PayloadHash => plain(Phrase("the hash of the body", "el hash del cuerpo")),
        CanonicalPart::Algorithm => plain(Phrase(
            "the algorithm of the string to sign",
            "el algoritmo de la cadena que se firma",
        )),
        CanonicalPart::Time => {
            plain(Phrase("the time of the string to sign", "la hora de la cadena que se firma"))
        }
        CanonicalPart::Scope => plain(Phrase(
            "the day, region or service of the string to sign",
            "el día, la región o el servicio de la cadena que se firma",
        )),
        CanonicalPart::RequestHash => {
            plain(Phrase("the hash of the canonical request", "el hash de la petición canónica"))
        }
        CanonicalPart::Token => plain(Phrase("the token", "el token")),
    };
    let byte = lang.number(byte);
    say!(
        lang,
        "They first differ at byte {byte}, in {part}.",
        "La primera diferencia está en el byte {byte}, en {part}."
    )
}
