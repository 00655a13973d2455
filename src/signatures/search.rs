//! Looks for the way in which a secret gives a signature.

use super::attempt::{Attempt, Mistake};
use super::inputs::{Given, Keys};
use super::scheme::FoundSignature;

/// Mistakes are looked for only in a signed text of up to this many bytes.
pub const MAX_TRIED_LENGTH: usize = 32_000;
/// How many guesses a text past [`MAX_TRIED_LENGTH`] gets. Each builds the text anew, so only the
/// likeliest are tried, such as GET and PUT.
const GUESSES_IN_LONG_TEXT: usize = 2;
/// How many of the last parameters are each tried as added later.
const MAX_TRIED_PARAMS: usize = 40;

/// A guess at what the text does not hold, and the fewest mistakes that give the signature with it.
pub struct Fit<'a> {
    pub guess: &'a Given,
    pub mistakes: Vec<Mistake>,
}

/// Finds the guess and the mistakes with which `keys` give the signature. `length` is how many
/// bytes one attempt goes through.
pub fn find<'a>(
    found: &FoundSignature,
    guesses: &'a [Given],
    keys: &Keys,
    length: usize,
) -> Option<Fit<'a>> {
    let trimmed =
        Keys { secret: keys.secret.trim().into(), token_secret: keys.token_secret.trim().into() };
    let guess_count = if length > MAX_TRIED_LENGTH { GUESSES_IN_LONG_TEXT } else { guesses.len() };
    let without_mistakes = guesses.iter().take(guess_count).find_map(|guess| {
        let fits = key_checker(found, Attempt::correct(guess));
        if fits(keys) {
            return Some(Fit { guess, mistakes: Vec::new() });
        }
        (trimmed != *keys && fits(&trimmed))
            .then(|| Fit { guess, mistakes: vec![Mistake::SecretHasSpace] })
    });
    // The guesses share the limit, so that several take no longer than one long text.
    let mut affordable = guesses.iter().take(MAX_TRIED_LENGTH / length.max(1));
    without_mistakes.or_else(|| {
        affordable
            .find_map(|guess| Some(Fit { guess, mistakes: mistakes(found, guess, &trimmed)? }))
    })
}

fn mistakes(found: &FoundSignature, guess: &Given, keys: &Keys) -> Option<Vec<Mistake>> {
    let fits = key_checker(found, Attempt::correct(guess));
    if with_spaces(keys).any(|keys| fits(&keys)) {
        return Some(vec![Mistake::SecretHadSpace]);
    }
    let mut names = found.scheme.other_params();
    names.dedup();
    let last_names = &names[names.len().saturating_sub(MAX_TRIED_PARAMS)..];
    let mut attempts =
        Attempt::all(guess, found.scheme.protocol_mistakes(), last_names).into_iter();
    attempts
        .find(|attempt| key_checker(found, attempt.clone())(keys))
        .map(|attempt| attempt.mistakes)
}

/// A function that tells whether keys give the signature in `attempt`. The signed text is built
/// only once.
fn key_checker(found: &FoundSignature, attempt: Attempt) -> impl Fn(&Keys) -> bool {
    let text = found.scheme.canonical(&attempt).text;
    move |keys| found.scheme.sign(&text, keys, &attempt) == found.signature
}

/// Variants of `keys` with white space around them, as they come out of a file or a careless copy.
fn with_spaces(keys: &Keys) -> impl Iterator<Item = Keys> {
    let around =
        [("", "\n"), ("", "\r\n"), ("", "\r"), ("", " "), ("", "\t"), (" ", ""), (" ", " ")];
    around.into_iter().flat_map(move |(before, after)| {
        let [secret, token_secret] =
            [&keys.secret, &keys.token_secret].map(|key| [before, key, after].concat());
        [
            Keys { secret: secret.clone(), ..keys.clone() },
            Keys { token_secret: token_secret.clone(), ..keys.clone() },
            Keys { secret, token_secret },
        ]
    })
}
