//! The function rows and the symbol map.

use urlens::codec::Rule;
use urlens::languages::{
    Baseline, DECODERS, Decoder, ENCODERS, Encoder, Expectation, Hazard, Language, Place,
    SHOWN_CHARACTERS,
};
use urlens::percent::{Plus, decode_faultless};
use urlens::workbench::symbols::{SYMBOLS, is_changed};

fn encoder(id: &str) -> &'static Encoder {
    ENCODERS.iter().find(|encoder| encoder.function.id == id).unwrap()
}

fn decoder(id: &str) -> &'static Decoder {
    DECODERS.iter().find(|decoder| decoder.function.id == id).unwrap()
}

#[test]
fn a_decoders_marks_cover_what_differs_from_the_pages_reading() {
    let marks = |id| {
        let marked =
            Expectation::new("a+b+c%2Fdef%C3%B1o", "a b c%2Fdefño").compare(decoder(id), 80);
        marked.marks.iter().map(|mark| marked.text[mark.clone()].to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(marks("js.decodeURI"), ["+", "+"]);
    assert_eq!(marks("php.urldecode"), ["/"]);
    assert_eq!(marks("js.unescape"), ["+", "+", "/", "Ã±"]);
}

#[test]
fn a_row_of_a_long_text_is_the_start_of_the_real_result() {
    for end in ["", "%", "%F1", "%uD83D"] {
        let text = "a+%F0%9F%98%80%2Fñ".repeat(2_000) + end;
        for decoder in DECODERS {
            let (row, real) =
                (Expectation::new(&text, "").compare(decoder, 80), decoder.decode(&text));
            assert_eq!(row.kind, real.kind());
            assert_eq!(row.text, real.text().chars().take(SHOWN_CHARACTERS).collect::<String>());
            assert_eq!(row.is_cut, row.text != real.text());
        }
    }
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
        Baseline::new("a (b)*ñ", Rule::Form.into()).compare(encoder("js.encodeURIComponent"), 80);
    let marks: Vec<_> = marked.marks.iter().map(|mark| &marked.text[mark.clone()]).collect();
    assert_eq!(marks, ["%20(", ")"]);
}

#[test]
fn a_row_shows_a_bounded_start() {
    let row = |length| {
        Baseline::new(&"a".repeat(length), Rule::Value.into()).compare(encoder("python.quote"), 80)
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

#[test]
fn each_language_has_one_right_call_for_a_place_where_it_has_any() {
    for place in [Place::Value(Plus::Space), Place::Segment] {
        for language in Language::ALL {
            let encoders = ENCODERS
                .iter()
                .filter(|own| own.function.language == language && own.is_meant_for(place));
            let decoders = DECODERS
                .iter()
                .filter(|own| own.function.language == language && own.is_meant_for(place));
            assert_eq!(
                encoders.count(),
                usize::from((language, place) != (Language::Java, Place::Segment))
            );
            assert!(decoders.count() <= 1, "{language:?}");
        }
    }
}

#[test]
fn a_value_in_a_mail_link_needs_an_encoder_that_escapes_ampersands_and_spaces() {
    let is_meant = |id| encoder(id).is_meant_for(Place::Value(Plus::Literal));
    assert_eq!(
        ["swift.URLComponents", "go.PathEscape", "go.QueryEscape"].map(is_meant),
        [true, false, false]
    );
}

#[test]
fn a_row_has_a_hazard_exactly_where_its_result_does_not_come_back() {
    let texts = (' '..='~').chain(['ñ', '€']).map(|found| format!("a{found}b"));
    for (encoder, text) in
        texts.flat_map(|text| ENCODERS.iter().map(move |own| (own, text.clone())))
    {
        let url = |link: String| url::Url::parse(&link).unwrap();
        let query = url(format!("https://e.example/?v={}", encoder.encode(&text)));
        let value = query.query_pairs().next().unwrap().1;
        let path = url(format!("https://e.example/{}", encoder.encode(&text)));
        let segment =
            decode_faultless(path.path_segments().unwrap().next().unwrap(), Plus::Literal);
        let is_safe = [Place::Value(Plus::Space), Place::Segment]
            .map(|place| encoder.hazard(place, &text).is_none());
        assert_eq!(
            is_safe,
            [value == text, segment.as_ref() == Some(&text)],
            "{} {text}",
            encoder.function.id
        );
    }
    let swift = encoder("swift.urlQueryAllowed").hazard(Place::Value(Plus::Space), "C++ & Go");
    assert_eq!(swift, Some(Hazard::LeavesRaw(vec!['&', '+'])));
}
