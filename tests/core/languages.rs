//! The function rows and the symbol map.

use urlens::codec::Rule;
use urlens::inspect::symbols::{SYMBOLS, is_changed};
use urlens::languages::{Baseline, ENCODERS, Encoder, SHOWN_CHARACTERS};

fn encoder(id: &str) -> &'static Encoder {
    ENCODERS.iter().find(|encoder| encoder.id == id).unwrap()
}

#[test]
fn each_encoder_has_its_own_habits() {
    for (id, expected) in [
        ("js.encodeURIComponent", "%20~*!%2F%26%C3%B1"),
        ("js.encodeURI", "%20~*!/&%C3%B1"),
        ("js.URLSearchParams", "+%7E*%21%2F%26%C3%B1"),
        ("js.escape", "%20%7E*%21/%26%F1"),
        ("python.quote", "%20~%2A%21/%26%C3%B1"),
        ("python.quote_safe_empty", "%20~%2A%21%2F%26%C3%B1"),
        ("python.quote_plus", "+~%2A%21%2F%26%C3%B1"),
        ("php.rawurlencode", "%20~%2A%21%2F%26%C3%B1"),
        ("php.urlencode", "+%7E%2A%21%2F%26%C3%B1"),
        ("java.URLEncoder", "+%7E*%21%2F%26%C3%B1"),
    ] {
        assert_eq!(encoder(id).encode(" ~*!/&ñ"), expected, "{id}");
    }
    assert_eq!(encoder("js.escape").encode("😀"), "%uD83D%uDE00");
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
