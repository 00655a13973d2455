//! Writes changes into a word of a command, with the quoting of each place.

use super::error::EditError;
use super::splices::{Replacement, Splice, apply, difference};
use crate::text::{Span, splice};
use crate::tree::Node;
use crate::tree::shell::{Dialect, Shell};
use crate::tree::spelling::{Alignment, shell};

/// Turns the ordered `splices` of `word`'s text into ones of its spelling.
pub fn lift(word: Node, dialect: Dialect, splices: &[Splice]) -> Result<Vec<Splice>, EditError> {
    let (raw, start, wanted) = (word.raw(), Shell::new(dialect), apply(word.text(), splices));
    let has_variables = !word.variables().is_empty();
    // A word that had no quotes gets them around all of it.
    let is_bare = raw == word.text() && !has_variables;
    let needs_quotes =
        || wanted.is_empty() || splices.iter().any(|splice| is_quoted(start, splice));
    // New text can run into the old, as letters do behind a `$`.
    let is_sound = |in_raw: &Vec<Splice>| {
        let written = apply(raw, in_raw);
        let count = |raw| shell::variables(dialect, raw).len();
        !written.is_empty() && start.read(&written) == wanted && count(&written) <= count(raw)
    };
    let in_place =
        word.alignment().and_then(|alignment| in_place(word, dialect, &alignment, splices));
    match in_place.filter(is_sound) {
        Some(in_raw) if !(is_bare && dialect != Dialect::Cmd && needs_quotes()) => Ok(in_raw),
        // If the word were rewritten whole, its variables would become text.
        _ if has_variables && !wanted.is_empty() => Err(EditError::BreaksRequest),
        _ => Ok(difference(raw, &start.word(&wanted))),
    }
}

fn is_quoted(shell: Shell, (_, replacement): &Splice) -> bool {
    matches!(replacement, Replacement::Text(text) if shell.spell(text) != *text)
}

fn in_place(
    word: Node,
    dialect: Dialect,
    alignment: &Alignment,
    splices: &[Splice],
) -> Option<Vec<Splice>> {
    let raw = word.raw();
    if let [(first, Replacement::Moved(_)), (second, Replacement::Moved(_))] = splices {
        return Some(swapped(raw, dialect, [first, second].map(|span| alignment.to_raw(span))));
    }
    // A change to any of a variable makes text of all of it.
    let widened = |(span, _): &Splice| alignment.to_text(&alignment.to_raw(span));
    let groups = splices.chunk_by(|left, right| widened(right).start < widened(left).end);
    let replacements = groups.map(|group| {
        let wide = widened(group.first()?).start..widened(group.last()?).end;
        let texts = group.iter().map(|(span, replacement)| {
            (span.start - wide.start..span.end - wide.start, replacement.text_in(word.text()))
        });
        Some((alignment.to_raw(&wide), splice(&word.text()[wide.clone()], texts)))
    });
    let quoted = shell::quoted_in_place(dialect, raw, replacements.collect::<Option<_>>()?)?;
    Some(quoted.into_iter().map(|(span, text)| (span, Replacement::Text(text))).collect())
}

/// Two stretches of `raw` change places, and each takes its own quoting along.
fn swapped(raw: &str, dialect: Dialect, [first, second]: [Span; 2]) -> Vec<Splice> {
    let at = |offset: usize| Shell::new(dialect).after(&raw[..offset]);
    let put = |from: &Span, to: &Span| {
        let marks = [at(to.start).marks_to(at(from.start)), at(from.end).marks_to(at(to.end))];
        (to.clone(), Replacement::Text([&marks[0], &raw[from.clone()], &marks[1]].concat()))
    };
    vec![put(&second, &first), put(&first, &second)]
}
