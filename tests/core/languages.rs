//! The function rows and the symbol map.

use urlens::codec::Rule;
use urlens::inspect::symbols::{SYMBOLS, is_changed};
use urlens::languages::{Baseline, ENCODERS, Encoder, SHOWN_CHARACTERS};

fn encoder(id: &str) -> &'static Encoder {
    ENCODERS.iter().find(|encoder| encoder.function.id == id).unwrap()
}

#[test]
fn made_by_names_exactly_the_encoders_that_fit() {
    let makers = |text| {
        ENCODERS
            .iter()
            .filter(|found| found.could_have_made(text))
            .map(|found| found.function.id)
            .collect::<Vec<_>>()
    };
    assert_eq!(makers("a+%7E%2A"), ["php.urlencode"]);
    assert_eq!(makers("a%c3%b1o"), ["csharp.HttpUtility.UrlEncode"]);
    assert_eq!(makers("a%F1o%u20AC"), ["js.escape"]);
    assert_eq!(makers("/a%20b%2A"), ["python.quote"]);
    assert_eq!(makers("%61"), [""; 0]);
    assert_eq!(makers("a").len(), ENCODERS.len());
}

#[test]
fn marks_cover_what_differs_from_the_rule() {
    let marked =
        Baseline::new("a (b)*ñ", Rule::Form.into(), 8).compare(encoder("js.encodeURIComponent"));
    let marks: Vec<_> = marked.marks.iter().map(|mark| &marked.text[mark.clone()]).collect();
    assert_eq!(marks, ["%20(", ")"]);
}

#[test]
fn a_row_shows_a_bounded_start() {
    let row = |length| {
        Baseline::new(&"a".repeat(length), Rule::Value.into(), 8).compare(encoder("python.quote"))
    };
    assert!(!row(SHOWN_CHARACTERS).is_cut);
    let cut = row(SHOWN_CHARACTERS + 1);
    assert_eq!((cut.text.len(), cut.is_cut), (SHOWN_CHARACTERS, true));
}

#[test]
fn the_map_marks_the_symbols_that_a_rule_changes() {
    let kept = |rule: Rule| {
        SYMBOLS.chars().filter(|&symbol| !is_changed(symbol, rule.into())).collect::<String>()
    };
    assert_eq!(SYMBOLS.chars().count(), 35);
    assert_eq!(kept(Rule::Value), "!'()*-._~");
    assert_eq!(kept(Rule::Form), "*-._");
    assert_eq!(kept(Rule::Strict), "-._~");
    assert_eq!(kept(Rule::Url), "!#$%&()*+,-./:;=?@[\\]^_`{|}~\n");
}
