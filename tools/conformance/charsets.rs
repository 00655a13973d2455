//! The accuracy of charset detection on short words, beside chardetng's.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use urlens::codec::{Conversion, Rule};
use urlens::document::Document;
use urlens::findings::{Finding, Guess, notices};
use urlens::percent::{Plus, decode_bytes};

const ALL: &str = "all";

/// A list of words, with the least share of them that must be read right, in percent.
pub struct WordList {
    file: &'static str,
    right: &'static [(&'static str, f64)],
    among_three: f64,
}

#[rustfmt::skip]
pub const WORD_LISTS: [WordList; 2] = [
    WordList {
        file: "charset-words.tsv",
        right: &[(ALL, 97.0), ("windows-1252", 99.0), ("Shift_JIS", 99.0), ("EUC-KR", 98.0)],
        among_three: 99.5,
    },
    WordList {
        file: "charset-words-more.tsv",
        right: &[
            ("windows-1253", 95.0), ("windows-1255", 95.0), ("windows-1256", 95.0), ("windows-874", 95.0),
            ("KOI8-R", 95.0), ("windows-1250", 96.5), ("windows-1254", 92.5),
        ],
        among_three: 99.0,
    },
];

#[derive(Default)]
struct Tally {
    words: u32,
    right: u32,
    among_three: u32,
    right_by_chardetng: u32,
}

impl Tally {
    fn percent(&self, count: u32) -> f64 {
        100.0 * f64::from(count) / f64::from(self.words)
    }
}

/// Each line of the file has a charset, percent-encoded bytes and the right text, between tabs.
pub fn run(data: &Path, list: &WordList) -> Result<bool, Box<dyn Error>> {
    let path = data.join(list.file);
    let words =
        std::fs::read_to_string(&path).map_err(|error| format!("{}: {error}", path.display()))?;
    let mut tallies = BTreeMap::<&str, Tally>::new();
    for line in words.lines().filter(|line| !line.trim().is_empty()) {
        let [charset, encoded, text] = line.split('\t').collect::<Vec<_>>()[..] else {
            return Err(format!("expected three fields in {line:?}").into());
        };
        let place = readings(encoded).iter().position(|reading| reading == text);
        let is_right_by_chardetng = read_by_chardetng(encoded) == text;
        for name in [charset, ALL] {
            let tally = tallies.entry(name).or_default();
            tally.words += 1;
            tally.right += u32::from(place == Some(0));
            tally.among_three += u32::from(place.is_some_and(|place| place < 3));
            tally.right_by_chardetng += u32::from(is_right_by_chardetng);
        }
    }
    println!(
        "\n{:<14}{:>7}{:>9}{:>13}{:>11}",
        "charset", "words", "right", "among three", "chardetng"
    );
    let mut holds = list.right.iter().all(|(name, _)| tallies.contains_key(name));
    for (name, tally) in &tallies {
        let [right, among_three, rival] =
            [tally.right, tally.among_three, tally.right_by_chardetng]
                .map(|count| tally.percent(count));
        let misses = list.right.iter().any(|&(charset, target)| charset == *name && right < target)
            || (*name == ALL && among_three < list.among_three);
        let verdict = if misses { "  BELOW TARGET" } else { "" };
        println!(
            "{name:<14}{:>7}{right:>8.1}%{among_three:>12.1}%{rival:>10.1}%{verdict}",
            tally.words
        );
        holds &= !misses;
    }
    Ok(holds)
}

/// What the page shows in the plain box, then what its notice offers.
fn readings(encoded: &str) -> Vec<String> {
    let conversion = Conversion::decoding(encoded.into(), Rule::Value.into());
    let offered = notices(&Document::new(conversion.clone())).into_iter().flat_map(|notice| {
        match notice.finding {
            Finding::CharsetDetected(Guess { others, .. }) => others,
            _ => Vec::new(),
        }
    });
    [conversion.plain.to_string()].into_iter().chain(offered.map(|other| other.reading)).collect()
}

fn read_by_chardetng(encoded: &str) -> String {
    let bytes = decode_bytes(encoded, Plus::Literal);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes, true);
    detector.guess(None, Utf8Detection::Allow).decode_without_bom_handling(&bytes).0.into_owned()
}
