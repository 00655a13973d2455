//! The words of the sheet that shows the copy for sharing.

use super::lang::{Lang, Phrase};

pub const HINT: Phrase = Phrase(
    "Press a value to hide it or bring it back.",
    "Pulsa un valor para ocultarlo o recuperarlo.",
);
pub const COPY_AGAIN: Phrase = Phrase("Copy again", "Copiar de nuevo");

/// The sheet's title. `is_copied` is false once it shows another text than the one that was copied.
pub fn title(hidden: usize, is_copied: bool, lang: Lang) -> String {
    let count = lang.number(hidden);
    let values = match hidden {
        0 => say!(lang, "nothing hidden", "ningún valor oculto"),
        1 => say!(lang, "1 value hidden", "1 valor oculto"),
        _ => say!(lang, "{count} values hidden", "{count} valores ocultos"),
    };
    match (is_copied, hidden) {
        (true, 0) => say!(lang, "Copied with {values}", "Copiado sin {values}"),
        (true, _) => say!(lang, "Copied with {values}", "Copiado con {values}"),
        (false, _) => say!(lang, "Not copied yet: {values}", "Aún sin copiar: {values}"),
    }
}
