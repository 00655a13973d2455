//! Labels that pass for others, after UTS 39 and Chromium's rules for showing Punycode.

use unicode_script::{Script, UnicodeScript};

use super::confusables::{LIKE_LETTERS, LIKE_PUNCTUATION};
use crate::text::is_listed;

/// How a label passes for another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lookalike {
    /// It mixes scripts.
    MixedScripts,
    /// It is made of letters that pass for ASCII.
    ImitatesAscii,
    /// One of its characters passes for a `/`, a `.` or the like.
    ImitatesPunctuation,
}

/// Unicode pairs these with small capitals or with nothing, but in a link they pass as well.
const ALSO_LIKE_LETTERS: &str = "кпъьηκτχωəĸɢɪɴʀʙʜʟᴀᴅᴇᴊᴋᴍᴘᴛ";
const ALSO_LIKE_PUNCTUATION: &str = "ソゾンー一";

/// The endings under which a script is the local one. An ending written in the script is one too.
const HOMES_OF_SCRIPTS: &[(Script, &str)] = &[
    (Script::Armenian, "am"),
    (Script::Cyrillic, "bg by kg kz mk mn rs ru su tj ua uz"),
    (Script::Ethiopic, "er et"),
    (Script::Georgian, "ge"),
    (Script::Greek, "cy gr"),
    (Script::Hebrew, "il"),
    (Script::Myanmar, "mm"),
    (Script::Thai, "th"),
];

/// Latin is at home everywhere, so its look-alikes go by letter.
const HOMES_OF_LETTERS: &[(char, &str)] = &[('ı', "az tr"), ('ə', "az"), ('þ', "fo is")];

/// How `host`, in its Unicode form, passes for another.
pub fn find(host: &str) -> Option<Lookalike> {
    let ending = host.trim_end_matches('.').rsplit('.').next()?;
    host.split('.').filter(|label| !label.is_ascii()).find_map(|label| {
        if has_false_punctuation(label) {
            Some(Lookalike::ImitatesPunctuation)
        } else if mixes_scripts(label) {
            Some(Lookalike::MixedScripts)
        } else if passes_for_ascii(label, ending) {
            Some(Lookalike::ImitatesAscii)
        } else {
            None
        }
    })
}

/// `ノ` is a letter among kana, and a slash among ASCII.
fn has_false_punctuation(label: &str) -> bool {
    label.char_indices().any(|(at, character)| {
        let is_like =
            LIKE_PUNCTUATION.contains(character) || ALSO_LIKE_PUNCTUATION.contains(character);
        let before = label[..at].chars().next_back();
        let after = label[at + character.len_utf8()..].chars().next();
        let neighbours = || before.iter().chain(&after);
        let is_among_ascii =
            neighbours().all(char::is_ascii) && neighbours().any(char::is_ascii_alphabetic);
        is_like && is_among_ascii
    })
}

/// The script of a letter. Han stands for all that are written together with it.
fn script_of(character: char) -> Option<Script> {
    match character.script() {
        Script::Common | Script::Inherited => None,
        Script::Bopomofo | Script::Hangul | Script::Hiragana | Script::Katakana => {
            Some(Script::Han)
        }
        script => Some(script),
    }
}

fn mixes_scripts(label: &str) -> bool {
    let mut scripts = label.chars().filter_map(script_of);
    // Chinese, Japanese and Korean are written with Latin as a matter of course.
    if scripts.clone().all(|script| matches!(script, Script::Han | Script::Latin)) {
        return false;
    }
    let first = scripts.next();
    scripts.any(|script| Some(script) != first)
}

fn passes_for_ascii(label: &str, ending: &str) -> bool {
    let is_like = |letter| LIKE_LETTERS.contains(letter) || ALSO_LIKE_LETTERS.contains(letter);
    let mut foreign = label.chars().filter(|letter| !letter.is_ascii());
    // One Han character can be a whole name.
    let is_han_alone = label.chars().all(|letter| script_of(letter) == Some(Script::Han));
    !is_han_alone
        && foreign.clone().all(is_like)
        && !foreign.all(|letter| is_at_home(letter, ending))
}

fn is_at_home(letter: char, ending: &str) -> bool {
    match letter.script() {
        Script::Latin => {
            HOMES_OF_LETTERS.iter().any(|&(own, homes)| own == letter && is_listed(ending, homes))
        }
        script => {
            ending.chars().any(|own| own.script() == script)
                || HOMES_OF_SCRIPTS
                    .iter()
                    .any(|&(own, homes)| own == script && is_listed(ending, homes))
        }
    }
}
