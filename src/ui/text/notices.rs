//! The sentences and buttons of the status line.

use super::breaks;
use super::editing;
use super::lang::{Lang, Phrase};
use super::names;
use super::notation::{code_point, hex};
use super::requests;
use urlens::charset::Charset;
use urlens::codec::Rule;
use urlens::edit::LeftOut;
use urlens::findings::hosts::{Disguise, Lookalike};
use urlens::findings::{Cure, Finding, Notice, StrayCause};
use urlens::percent::Fault;
use urlens::repairs::Repair;
use urlens::text::{Position, first_chars};
use urlens::workbench::MAX_CHARACTERS;

pub fn sentence(notice: &Notice, lang: Lang) -> String {
    let at = notice.places.as_ref().map(|places| position(places.first, lang)).unwrap_or_default();
    let text = describe(&notice.finding, &at, lang);
    let is_counted = matches!(
        notice.finding,
        Finding::StrayPercent(_)
            | Finding::Fault(_)
            | Finding::InvalidBytes(_)
            | Finding::Invisible(_)
            | Finding::NotAUrl
    );
    match notice.places.as_ref().map(|places| places.spans.count()) {
        Some(count @ 2..) if is_counted => {
            let count = lang.number(count);
            say!(lang, "{text} {count} in all.", "{text} {count} en total.")
        }
        _ => text,
    }
}

pub fn position(position: Position, lang: Lang) -> String {
    let character = lang.number(position.character);
    match position.line.map(|line| lang.number(line)) {
        Some(line) => say!(
            lang,
            "character {character} of line {line}",
            "el carácter {character} de la línea {line}"
        ),
        None => say!(lang, "character {character}", "el carácter {character}"),
    }
}

fn describe(finding: &Finding, at: &str, lang: Lang) -> String {
    let limit = lang.number(MAX_CHARACTERS);
    match *finding {
        Finding::TooLong => too_long(lang),
        Finding::LeftOut(LeftOut { error, is_partial }) => {
            let reason = editing::error(error).of(lang);
            if is_partial {
                say!(lang, "Done in part. {reason}", "Hecho en parte. {reason}")
            } else {
                reason.to_owned()
            }
        }
        Finding::PartlyRead => say!(
            lang,
            "This text has too many parts to open them all. What lies past the limit is checked less closely, and a redacted copy hides it whole.",
            "Este texto tiene demasiadas partes para abrirlas todas. Lo que pasa del límite se revisa con menos detalle, y una copia sin secretos lo oculta entero."
        ),
        Finding::ResultNotDrawn => say!(
            lang,
            "The result has over {limit} characters, so it is not drawn. Copy gives all of it.",
            "El resultado tiene más de {limit} caracteres, así que no se muestra. Copiar lo da entero."
        ),
        Finding::Request(remark) => requests::remark(remark, at, lang),
        Finding::StrayPercent(cause) => stray_percent(cause, at, lang),
        Finding::Fault(kind) => fault(kind, at, lang),
        Finding::InvalidBytes(ref bytes) => {
            format!(
                "{} ({})",
                fault(Fault::InvalidBytes, at, lang).trim_end_matches('.'),
                hex(bytes)
            ) + "."
        }
        Finding::Repairable(repair) => damage(repair).of(lang).to_owned(),
        Finding::Invisible(' ') => say!(
            lang,
            "There is a space after the link, at {at}.",
            "Hay un espacio tras el enlace, en {at}."
        ),
        Finding::Invisible(character) => {
            let (name, code) = (names::invisible(character).of(lang), code_point(character));
            say!(lang, "There is {name} ({code}) at {at}.", "Hay {name} ({code}) en {at}.")
        }
        Finding::CharsetDetected(ref guess) => {
            charset_detected(guess.chosen, guess.is_declared, !finding.cures().is_empty(), lang)
        }
        Finding::BreaksValue(ref value) => breaks::sentence(value, at, lang),
        Finding::Decomposed => say!(
            lang,
            "The accent at {at} is a character of its own (NFD), as macOS writes names. To a server, the composed letter is another name.",
            "El acento en {at} es un carácter aparte (NFD), como escribe macOS los nombres. Para un servidor, la letra compuesta es otro nombre."
        ),
        Finding::PathAsValue => say!(
            lang,
            "This looks like a path, and its slashes are encoded too.",
            "Parece una ruta, y sus barras también se codifican."
        ),
        Finding::Utf8Misread(charset) => {
            let name = names::charset(charset);
            say!(
                lang,
                "This is valid UTF-8, but it is being read as {name}.",
                "Es UTF-8 válido, pero se está leyendo como {name}."
            )
        }
        Finding::CharsetKept { kept, likelier } => {
            let [kept, likelier] = [kept, likelier].map(names::charset);
            say!(
                lang,
                "This looks like {likelier}, but it is read as {kept}, which you picked for an earlier text.",
                "Parece {likelier}, pero se lee como {kept}, que elegiste para un texto anterior."
            )
        }
        Finding::CharsetChanged(charset) => {
            let name = names::charset(charset);
            say!(
                lang,
                "This is encoded as UTF-8. The text that it replaced was in {name}.",
                "Se codifica como UTF-8. El texto al que sustituye estaba en {name}."
            )
        }
        Finding::OuterLineBreak => say!(
            lang,
            "The text starts or ends with a line break, which is encoded as %0A.",
            "El texto empieza o termina con un salto de línea, que se codifica como %0A."
        ),
        Finding::JoinedLines(count) => {
            let count = lang.number(count);
            say!(
                lang,
                "These {count} lines are encoded as one value, with %0A between them.",
                "Estas {count} líneas se codifican como un solo valor, con %0A entre ellas."
            )
        }
        Finding::MayBeColumns(b' ') => say!(
            lang,
            "What follows the space on each line is read as part of the link. It may be other columns.",
            "Lo que sigue al espacio en cada línea se lee como parte del enlace. Puede que sean otras columnas."
        ),
        Finding::MayBeColumns(mark) => {
            let mark = char::from(mark);
            say!(
                lang,
                "What follows the “{mark}” on each line is read as part of the link. It may be other columns.",
                "Lo que sigue a «{mark}» en cada línea se lee como parte del enlace. Puede que sean otras columnas."
            )
        }
        Finding::DoubleEncoded { layers } => say!(
            lang,
            "This looks encoded {layers} times, from {at}, unless a real “%20” or the like was meant.",
            "Parece codificado {layers} veces, desde {at}, salvo que se quisiera un «%20» literal o similar."
        ),
        Finding::NestedEscapes { doubtful: None } => say!(
            lang,
            "Each %25 here is in a URL inside a value, whose own escapes are encoded with it.",
            "Cada %25 está en una URL dentro de un valor, cuyos escapes se codifican con ella."
        ),
        Finding::NestedEscapes { doubtful: Some(delimiter) } => {
            let escape = format!("%{:02X}", u32::from(delimiter));
            say!(
                lang,
                "The URL inside a value has {escape}. If that should be a real {delimiter}, it was encoded once too often.",
                "La URL que hay dentro de un valor lleva {escape}. Si debía ser un {delimiter} de verdad, se codificó una vez de más."
            )
        }
        Finding::AlreadyEncoded => say!(
            lang,
            "This text already has an escape at {at}, so it is now encoded twice.",
            "Este texto ya tiene un escape en {at}, así que queda codificado dos veces."
        ),
        Finding::UrlAsValue => say!(
            lang,
            "This is a whole URL. Encoding all of it is right only if it goes inside another link.",
            "Es una URL entera. Codificarla toda solo es correcto si va dentro de otro enlace."
        ),
        Finding::NotAUrl => say!(
            lang,
            "The text at {at} is not a link, and Whole URL leaves its & and + raw.",
            "El texto en {at} no es un enlace, y URL entera deja sus & y + sin codificar."
        ),
        Finding::UnencodedNestedUrl => say!(
            lang,
            "The URL at {at} is not encoded, so the parameters after it go to the outer link.",
            "La URL en {at} no está codificada, así que los parámetros que la siguen van al enlace exterior."
        ),
        Finding::Credentials => say!(
            lang,
            "This holds a password or token. If it was shared, change it.",
            "Esto contiene una contraseña o un token. Si se ha compartido, cámbialo."
        ),
        Finding::DisguisedHost { disguise, ref host } => {
            disguised_host(disguise, first_chars(host, 255), lang)
        }
        Finding::SlashInHost => say!(
            lang,
            "The host at {at} has %2F, an escaped slash, so no client can reach it.",
            "El host en {at} lleva %2F, una barra codificada, así que ningún cliente puede llegar a él."
        ),
        Finding::IllegalCharacter(' ') => say!(
            lang,
            "Browsers accept the space at {at}, but Java, Tomcat and other strict parsers refuse it.",
            "Los navegadores aceptan el espacio en {at}, pero Java, Tomcat y otros analizadores estrictos lo rechazan."
        ),
        Finding::IllegalCharacter(character) => say!(
            lang,
            "Browsers accept the {character} at {at}, but Java, Tomcat and other strict parsers refuse it.",
            "Los navegadores aceptan el {character} en {at}, pero Java, Tomcat y otros analizadores estrictos lo rechazan."
        ),
        Finding::PlusInBase64 => say!(
            lang,
            "The + at {at} is part of Base64, but a server will read it as a space.",
            "El + en {at} es parte de un Base64, pero un servidor lo leerá como espacio."
        ),
        Finding::Plus { other_rule: Rule::Form, .. } => {
            say!(
                lang,
                "+ was kept as a plus. Read as a space, it gives",
                "El + se ha conservado. Leído como espacio, da"
            )
        }
        Finding::Plus { .. } => {
            say!(
                lang,
                "+ was read as a space. Kept as a plus, it gives",
                "El + se ha leído como espacio. Si se conserva, da"
            )
        }
        Finding::LongUrl { length, passes_server_limit } => {
            long_url(length, passes_server_limit, lang)
        }
        Finding::KeptEscapes { rule, count } => kept_escapes(rule, count, lang),
    }
}

pub fn too_long(lang: Lang) -> String {
    let limit = lang.number(MAX_CHARACTERS);
    say!(
        lang,
        "This text is over the limit of {limit} characters, so it was not read. Nothing was cut off.",
        "Este texto supera el límite de {limit} caracteres, así que no se ha leído. No se ha recortado nada."
    )
}

fn disguised_host(disguise: Disguise, host: &str, lang: Lang) -> String {
    let how = match disguise {
        Disguise::Lookalike(Lookalike::MixedScripts) => {
            Phrase("A host name here mixes alphabets.", "Un nombre de host mezcla alfabetos.")
        }
        Disguise::Lookalike(Lookalike::ImitatesPunctuation) => Phrase(
            "A host name here has a character that only looks like a slash, a dot or a hyphen.",
            "Un nombre de host tiene un carácter que solo parece una barra, un punto o un guion.",
        ),
        Disguise::Lookalike(Lookalike::ImitatesAscii) => Phrase(
            "A host name here has letters that only look like ASCII.",
            "Un nombre de host tiene letras que solo parecen ASCII.",
        ),
        Disguise::HostAsUser => Phrase(
            "What stands before the @ is a user name, not the host.",
            "Lo que precede a la @ es un usuario, no el host.",
        ),
        Disguise::OtherHostInLabel => Phrase(
            "This link shows one host and leads to another.",
            "Este enlace muestra un host y lleva a otro.",
        ),
        Disguise::BackslashAt => Phrase(
            "Programs disagree on a host with \\@ in it.",
            "Los programas discrepan sobre un host con \\@.",
        ),
        Disguise::OddAddress => Phrase(
            "The host is an IP address in disguise.",
            "El host es una dirección IP disfrazada.",
        ),
    }
    .of(lang);
    say!(
        lang,
        "{how} A browser would contact {host}.",
        "{how} Un navegador contactaría con {host}."
    )
}

fn stray_percent(cause: StrayCause, at: &str, lang: Lang) -> String {
    let cause = match cause {
        StrayCause::AtEnd => Phrase("has nothing after it", "no tiene nada detrás"),
        StrayCause::OneDigit => {
            Phrase("has only one hex digit after it", "solo tiene un dígito hexadecimal detrás")
        }
        StrayCause::NotHex => {
            Phrase("has no hex digits after it", "no tiene dígitos hexadecimales detrás")
        }
    }
    .of(lang);
    say!(
        lang,
        "The % at {at} {cause}, so it was left as it is.",
        "El % en {at} {cause}, así que se ha dejado igual."
    )
}

fn fault(fault: Fault, at: &str, lang: Lang) -> String {
    match fault {
        Fault::StrayPercent => stray_percent(StrayCause::NotHex, at, lang),
        Fault::PercentU => say!(
            lang,
            "The %u escape at {at} comes from JavaScript's old escape(), and is not standard.",
            "El escape %u en {at} viene del antiguo escape() de JavaScript, y no es estándar."
        ),
        Fault::TruncatedUtf8 => say!(
            lang,
            "The UTF-8 character at {at} is cut off before its last byte.",
            "La secuencia UTF-8 en {at} está cortada antes de su último byte."
        ),
        Fault::OverlongUtf8 => say!(
            lang,
            "The bytes at {at} are overlong UTF-8, a forbidden spelling that can slip past filters.",
            "Los bytes en {at} son UTF-8 sobrelargo, una forma prohibida que puede burlar filtros."
        ),
        Fault::Surrogate => say!(
            lang,
            "There is half of a UTF-16 surrogate pair at {at}, which is not a character.",
            "Hay medio par subrogado de UTF-16 en {at}, y eso no es un carácter."
        ),
        Fault::InvalidBytes => say!(
            lang,
            "The bytes at {at} are not text in this charset.",
            "Los bytes en {at} no son texto en este juego de caracteres."
        ),
        Fault::Unmappable => say!(
            lang,
            "This charset lacks {at}, so it is written as &#number; as a form would.",
            "A este juego de caracteres le falta {at}, así que se escribe como &#número; igual que en un formulario."
        ),
        Fault::BadHost => say!(
            lang,
            "The host at {at} is not a valid name, so it was left as it is.",
            "El host en {at} no es un nombre válido, así que se ha dejado igual."
        ),
    }
}

fn damage(repair: Repair) -> Phrase {
    match repair {
        Repair::Html => Phrase(
            "This has HTML entities, like &amp; for &.",
            "Tiene entidades HTML, como &amp; en vez de &.",
        ),
        Repair::EatenEntity => Phrase(
            "HTML has swallowed the start of a name, as when &timestamp= becomes ×tamp=.",
            "HTML se ha comido el principio de un nombre, como cuando &timestamp= pasa a ser ×tamp=.",
        ),
        Repair::Json => Phrase(
            "This looks copied from JSON, with its quotes or escapes.",
            "Parece copiado de JSON, con sus comillas o escapes.",
        ),
        Repair::Log => Phrase(
            "This has a server log's escapes, like \\x22 or \\\".",
            "Tiene escapes de un registro de servidor, como \\x22 o \\\".",
        ),
        Repair::Mail => Phrase(
            "This looks like a mail's quoted-printable source.",
            "Parece el código quoted-printable de un correo.",
        ),
        Repair::Wrap => Phrase(
            "This looks like one link, broken over lines or put in <…>.",
            "Parece un solo enlace, partido en líneas o puesto entre <…>.",
        ),
        Repair::Shell => {
            Phrase("This has a shell's escapes.", "Tiene escapes de la línea de comandos.")
        }
        Repair::Mojibake => Phrase(
            "This has garbled letters, like Ã± for ñ.",
            "Tiene letras estropeadas, como Ã± en vez de ñ.",
        ),
        Repair::Scheme => Phrase(
            "The start of this link is mistyped or cut off.",
            "El principio de este enlace está mal escrito o cortado.",
        ),
        Repair::Refang => Phrase(
            "This link was defanged, so that nobody clicks it.",
            "Este enlace se ha desactivado para que nadie lo pulse.",
        ),
    }
}

fn repair_button(repair: Repair) -> Phrase {
    match repair {
        Repair::Html => Phrase("Decode the entities", "Decodificar las entidades"),
        Repair::Json | Repair::Log | Repair::Shell => Phrase("Undo them", "Deshacerlos"),
        Repair::EatenEntity => Phrase("Restore the name", "Restaurar el nombre"),
        Repair::Mail => Phrase("Decode it", "Decodificarlo"),
        Repair::Wrap => Phrase("Unwrap it", "Recomponerlo"),
        Repair::Mojibake => Phrase("Restore the letters", "Restaurar las letras"),
        Repair::Refang | Repair::Scheme => Phrase("Restore the link", "Restaurar el enlace"),
    }
}

fn charset_detected(chosen: Charset, is_declared: bool, has_others: bool, lang: Lang) -> String {
    let name = names::charset_with_language(chosen, lang);
    let guess = match chosen == Charset::UTF_8 {
        true => say!(
            lang,
            "Read as UTF-8, but the letters are improbable.",
            "Leído como UTF-8, pero las letras son improbables."
        ),
        false if is_declared => say!(
            lang,
            "Read as {name}, which the text declares.",
            "Leído como {name}, que es lo que declara el texto."
        ),
        false => say!(
            lang,
            "The charset is a guess: {name}.",
            "El juego de caracteres es una suposición: {name}."
        ),
    };
    if has_others {
        say!(lang, "{guess} It could also be", "{guess} También podría ser")
    } else {
        guess
    }
}

fn long_url(length: usize, passes_server_limit: bool, lang: Lang) -> String {
    let length = lang.number(length);
    let consequence = match passes_server_limit {
        true => Phrase(
            "Many servers refuse more than 8,000.",
            "Muchos servidores rechazan más de 8000.",
        ),
        false => Phrase(
            "Old clients stop at about 2,000.",
            "Los clientes antiguos no pasan de unos 2000.",
        ),
    }
    .of(lang);
    say!(
        lang,
        "The link has {length} characters. {consequence}",
        "El enlace tiene {length} caracteres. {consequence}"
    )
}

fn kept_escapes(rule: Rule, count: usize, lang: Lang) -> String {
    let number = lang.number(count);
    let kept = match count {
        1 => say!(lang, "1 escape stays encoded", "1 escape sigue codificado"),
        _ => say!(lang, "{number} escapes stay encoded", "{number} escapes siguen codificados"),
    };
    let reason = match rule {
        Rule::Url => Phrase("so that the link loses nothing", "para que el enlace no pierda nada"),
        _ => Phrase("so that the lines match", "para que las líneas coincidan"),
    };
    format!("{kept} {}.", reason.of(lang))
}

pub fn cure(cure: Cure, Notice { finding, places }: &Notice, lang: Lang) -> String {
    if let (Finding::BreaksValue(value), Some(places)) = (finding, places) {
        return breaks::cure(value, places.spans.count(), lang);
    }
    let to_form = matches!(finding, Finding::Plus { other_rule: Rule::Form, .. });
    match cure {
        Cure::EscapePercent => Phrase("Write it as %25", "Escribirlo como %25"),
        Cure::OtherPlus if to_form => Phrase("Read + as a space", "Leer + como espacio"),
        Cure::OtherPlus => Phrase("Keep the +", "Conservar el +"),
        Cure::Peel => Phrase("Decode one more layer", "Decodificar una capa más"),
        Cure::DecodeInstead => Phrase("Decode it instead", "Mejor decodificarlo"),
        Cure::UseUrl => Phrase("Use Whole URL", "Usar URL entera"),
        Cure::UseValue => Phrase("Use Value", "Usar Valor"),
        Cure::EncodeNested => Phrase("Encode the inner URL", "Codificar la URL interior"),
        Cure::UseUtf8 => Phrase("Use UTF-8", "Usar UTF-8"),
        Cure::UseCharset(charset) => {
            let name = names::charset(charset);
            return say!(lang, "Use {name}", "Usar {name}");
        }
        Cure::TrimLineBreaks => Phrase("Remove it", "Quitarlo"),
        Cure::LineByLine => Phrase("Encode line by line", "Codificar línea a línea"),
        Cure::ReadColumns(_) => Phrase("Read it as columns", "Leerlo como columnas"),
        Cure::DecodeAll => {
            let count = if let Finding::KeptEscapes { count, .. } = finding {
                lang.number(*count)
            } else {
                String::new()
            };
            return say!(lang, "Decode {count} more", "Decodificar {count} más");
        }
        Cure::RepairPercentU => Phrase("Write it as UTF-8", "Escribirlo en UTF-8"),
        Cure::EscapePlus => Phrase("Write it as %2B", "Escribirlo como %2B"),
        Cure::EscapeBreaks | Cure::EscapeIllegal => Phrase("Escape it", "Escaparlo"),
        Cure::Compose => Phrase("Compose it", "Componerla"),
        Cure::KeepSlashes => Phrase("Keep the slashes", "Conservar las barras"),
        Cure::KeepPercent => Phrase("A literal %", "Un % literal"),
        Cure::Repair(repair) => repair_button(repair),
        Cure::ReadAs(charset) => return names::charset(charset),
    }
    .of(lang)
    .to_owned()
}
