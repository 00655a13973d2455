//! The sentences of the Servers and JSON tabs.

use urlens::json::Syntax;
use urlens::servers::conventions::{Cause, Convention, MAX_NESTING, MAX_VALUES, Problem};
use urlens::servers::grid;
use urlens::servers::{Loss, MAX_PARAMS, ParserGroup};

use super::lang::{Lang, Phrase};
use super::notices;

pub const MASK_MISLEADS: Phrase = Phrase(
    "The parsers disagree about a masked password. Reveal it to see how.",
    "Los analizadores discrepan sobre una contraseña oculta. Revélala para ver en qué.",
);

pub fn agreement(groups: &[ParserGroup], lang: Lang) -> String {
    let count = groups.iter().filter(|group| group.reading.is_some()).count();
    match count {
        0 => say!(
            lang,
            "This query is too long to model.",
            "Esta consulta es demasiado larga para simularla."
        ),
        1 if groups.len() == 1 => say!(
            lang,
            "All nine parsers read this query alike.",
            "Los nueve analizadores leen igual esta consulta."
        ),
        1 => say!(
            lang,
            "The parsers that can be modelled here agree.",
            "Los analizadores que se pueden simular coinciden."
        ),
        _ => say!(
            lang,
            "This query is read in {count} different ways.",
            "Esta consulta se lee de {count} maneras distintas."
        ),
    }
}

pub fn not_modelled(lang: Lang) -> String {
    let limit = lang.number(MAX_PARAMS);
    say!(
        lang,
        "This goes beyond what Urlens models (over {limit} parameters, or very long or irregular names), so it does not guess.",
        "Esto va más allá de lo que Urlens simula (más de {limit} parámetros o nombres muy largos o irregulares), así que no lo adivina."
    )
}

pub fn tomcat_refuses(character: char, lang: Lang) -> String {
    say!(
        lang,
        "Tomcat answers 400 to the raw {character} before it reads the query. Its column holds once that is escaped.",
        "Tomcat responde 400 al {character} sin codificar antes de leer la consulta. Su columna vale una vez codificado."
    )
}

pub fn cause(cause: &grid::Disagreement, has_values: bool, lang: Lang) -> String {
    let phrase = match cause {
        grid::Disagreement::Lost(Loss::Blank) if has_values => {
            Phrase("drops those with no value", "descarta los que no tienen valor")
        }
        grid::Disagreement::Merged => Phrase("merged with another name", "se une con otro nombre"),
        grid::Disagreement::NumberedKeys => Phrase(
            "numbers make an object, not a list",
            "los números crean un objeto, no una lista",
        ),
        grid::Disagreement::Lost(lost) => return loss(lost, lang),
        grid::Disagreement::Raises(error) => return say!(lang, "raises {error}", "lanza {error}"),
        grid::Disagreement::Refused => {
            Phrase("lost with the whole query", "se pierde con toda la consulta")
        }
        grid::Disagreement::NoValue => Phrase("without =, it is nil", "sin =, vale nil"),
        grid::Disagreement::Semicolon => {
            Phrase("a ; ends the parameter", "un ; termina el parámetro")
        }
        grid::Disagreement::NotReached => Phrase("stops reading before it", "deja de leer antes"),
        grid::Disagreement::BracketsNest => {
            Phrase("brackets make a list or object", "los corchetes crean una lista o un objeto")
        }
        grid::Disagreement::BracketsStay => {
            Phrase("brackets stay in the name", "los corchetes se quedan en el nombre")
        }
        grid::Disagreement::RawBytes => {
            Phrase("passes on bytes that are not UTF-8", "entrega bytes que no son UTF-8")
        }
        grid::Disagreement::Replaced => {
            Phrase("replaces bytes that are not UTF-8", "sustituye los bytes que no son UTF-8")
        }
        grid::Disagreement::Undecoded => Phrase(
            "a bad escape leaves it undecoded",
            "un escape incorrecto lo deja sin decodificar",
        ),
    };
    phrase.of(lang).to_owned()
}

fn loss(loss: &Loss, lang: Lang) -> String {
    let phrase = match loss {
        Loss::Renamed(name) => return say!(lang, "renamed to {name}", "pasa a llamarse {name}"),
        Loss::Overwritten => Phrase("the last value wins", "gana el último valor"),
        Loss::Blank => Phrase("dropped: it has no value", "se descarta: no tiene valor"),
        Loss::Nameless => Phrase("dropped: it has no name", "se descarta: no tiene nombre"),
        Loss::Reserved => Phrase(
            "dropped: JavaScript reserves the name",
            "se descarta: JavaScript reserva ese nombre",
        ),
        Loss::Semicolon => {
            Phrase("dropped with an error: it has a ;", "se descarta con un error: tiene un ;")
        }
        Loss::BadEscape => Phrase("dropped: it has a stray %", "se descarta: tiene un % suelto"),
    };
    phrase.of(lang).to_owned()
}

/// The convention's name, and a sample.
pub fn convention(convention: Convention) -> (Phrase, &'static str) {
    match convention {
        Convention::Repeated => (Phrase("Repeated", "Repetidas"), "a=1&a=2"),
        Convention::Brackets => (Phrase("Brackets", "Corchetes"), "a[]=1&b[c]=2"),
        Convention::Dots => (Phrase("Dots", "Puntos"), "a.0=1&b.c=2"),
        Convention::Commas => (Phrase("Commas", "Comas"), "a=1,2"),
    }
}

pub fn problem(problem: Problem, is_in_query: bool, lang: Lang) -> String {
    let at = notices::position(problem.position, lang);
    let text = if is_in_query {
        Phrase("the query", "la consulta")
    } else {
        Phrase("the JSON", "el JSON")
    }
    .of(lang);
    let [most, values] = [MAX_PARAMS, MAX_VALUES].map(|limit| lang.number(limit));
    let cause = match problem.cause {
        Cause::Syntax(found) => syntax(found),
        Cause::NotAnObject => Phrase("a query needs an object, in { }", "una consulta necesita un objeto, entre { }"),
        Cause::Nested => Phrase("this convention cannot nest; use Brackets or Dots", "esta convención no admite anidar; usa Corchetes o Puntos"),
        Cause::Empty => Phrase("a query cannot hold an empty list or object", "una consulta no puede llevar una lista o un objeto vacíos"),
        Cause::AmbiguousKey => Phrase("this value's key is empty or has the convention's separator", "la clave de este valor está vacía o lleva el separador de la convención"),
        Cause::NullInList => Phrase("a list with commas cannot hold null", "una lista con comas no puede llevar null"),
        Cause::Clash => Phrase("one name is used for both a value and an object", "un mismo nombre se usa para un valor y para un objeto"),
        Cause::TooLarge => {
            return say!(
                lang,
                "At {at}, {text} passes the limit of {MAX_NESTING} levels, {most} parameters, {values} values or 8 MB.",
                "En {at}, {text} supera el límite de {MAX_NESTING} niveles, {most} parámetros, {values} valores u 8 MB."
            );
        }
    }
    .of(lang);
    say!(lang, "In {text}, at {at}: {cause}.", "En {text}, en {at}: {cause}.")
}

fn syntax(syntax: Syntax) -> Phrase {
    match syntax {
        Syntax::Unfinished => Phrase("it ends too early", "termina antes de tiempo"),
        Syntax::Key => {
            Phrase("expected a key in double quotes", "se esperaba una clave entre comillas dobles")
        }
        Syntax::Colon => Phrase("expected a colon", "se esperaban dos puntos"),
        Syntax::Comma => {
            Phrase("expected a comma or a closing bracket", "se esperaba una coma o un cierre")
        }
        Syntax::String => Phrase(
            "a string has a bad escape or a raw line break",
            "una cadena tiene un escape incorrecto o un salto de línea",
        ),
        Syntax::Value => Phrase("expected a value", "se esperaba un valor"),
        Syntax::Trailing => Phrase("something follows the end", "hay algo después del final"),
    }
}
