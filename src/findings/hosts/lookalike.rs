//! Labels that pass for others, after UTS 39 and Chromium's rules for showing Punycode.

use unicode_script::{Script, UnicodeScript};

use super::confusables::{LIKE_LETTERS, LIKE_PUNCTUATION};
use crate::text::is_listed;

/// How a label passes for another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lookalike {
    /// The label mixes scripts.
    MixedScripts,
    /// The label is made of letters that pass for ASCII.
    ImitatesAscii,
    /// One of the label's characters passes for a `/`, a `.` or the like.
    ImitatesPunctuation,
}

/// Letters that pass for ASCII in a link, though Unicode pairs them with small capitals or nothing.
const ALSO_LIKE_LETTERS: &str = "кпъьηκτχωəĸɢɪɴʀʙʜʟᴀᴅᴇᴊᴋᴍᴘᴛ";
const ALSO_LIKE_PUNCTUATION: &str = "ソゾンー一";

/// The top-level domains under which each script is the local one.
const SCRIPT_TLDS: &[(Script, &str)] = &[
    (Script::Armenian, "am"),
    (Script::Cyrillic, "bg by kg kz mk mn rs ru su tj ua uz"),
    (Script::Ethiopic, "er et"),
    (Script::Georgian, "ge"),
    (Script::Greek, "cy gr"),
    (Script::Hebrew, "il"),
    (Script::Myanmar, "mm"),
    (Script::Thai, "th"),
];

/// The top-level domains under which a Latin look-alike is a local letter.
const LETTER_TLDS: &[(char, &str)] = &[('ı', "az tr"), ('ə', "az"), ('þ', "fo is")];

/// How `host`, in its Unicode form, passes for another.
pub fn find(host: &str) -> Option<Lookalike> {
    let tld = host.trim_end_matches('.').rsplit('.').next()?;
    host.split('.').filter(|label| !label.is_ascii()).find_map(|label| {
        if has_false_punctuation(label) {
            Some(Lookalike::ImitatesPunctuation)
        } else if mixes_scripts(label) {
            Some(Lookalike::MixedScripts)
        } else if passes_for_ascii(label, tld) {
            Some(Lookalike::ImitatesAscii)
        } else {
            None
        }
    })
}

/// Whether a character passes for punctuation: `ノ` is a letter among kana, and a slash among ASCII.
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

fn passes_for_ascii(label: &str, tld: &str) -> bool {
    let is_like = |letter| LIKE_LETTERS.contains(letter) || ALSO_LIKE_LETTERS.contains(letter);
    let mut foreign = label.chars().filter(|letter| !letter.is_ascii());
    // One Han character can be a whole name.
    let is_han_alone = label.chars().all(|letter| script_of(letter) == Some(Script::Han));
    !is_han_alone && foreign.clone().all(is_like) && !foreign.all(|letter| is_local(letter, tld))
}

/// Whether `letter` is in ordinary use under the top-level domain `tld`.
fn is_local(letter: char, tld: &str) -> bool {
    match letter.script() {
        Script::Latin => {
            LETTER_TLDS.iter().any(|&(local, tlds)| local == letter && is_listed(tld, tlds))
        }
        script => {
            tld.chars().any(|character| character.script() == script)
                || SCRIPT_TLDS.iter().any(|&(local, tlds)| local == script && is_listed(tld, tlds))
        }
    }
}
