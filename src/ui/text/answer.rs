//! The words of the answer card.

use urlens::workbench::answer::BetterLink;

use super::lang::{Lang, Phrase};

pub const ANSWER: Phrase = Phrase("In short", "En resumen");
pub const LEADS_TO: Phrase = Phrase("Leads to", "Lleva a");
pub const COPY_CLEAN: Phrase = Phrase("Copy clean link", "Copiar enlace limpio");
pub const SEE_PARTS: Phrase = Phrase("See its parts", "Ver sus partes");
pub const SIGN_IN_FAILED: Phrase = Phrase("Sign-in error", "Error de inicio de sesión");
pub const ERROR: Phrase = Phrase("Error", "Error");
pub const SIGNED_LINK: Phrase = Phrase("This signed link", "Este enlace firmado");

/// What was done to the link: "Without Proofpoint and 2 trackers".
pub fn changes(link: &BetterLink, lang: Lang) -> String {
    let mut removed: Vec<_> = link.wrappers.iter().map(|&name| name.to_owned()).collect();
    removed.dedup();
    match link.trackers.len() {
        0 => {}
        1 => removed.push(say!(lang, "1 tracker", "1 rastreador")),
        count => removed.push(say!(lang, "{count} trackers", "{count} rastreadores")),
    }
    let Some(last) = removed.pop() else {
        return say!(lang, "Decoded, it reads", "Decodificado, dice");
    };
    match removed.join(", ") {
        others if others.is_empty() => say!(lang, "Without {last}", "Sin {last}"),
        others => say!(lang, "Without {others} and {last}", "Sin {others} y sin {last}"),
    }
}
