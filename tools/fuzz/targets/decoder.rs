//! Decoding undoes encoding, agrees with the standard, and an untouched draft keeps every byte.

#![no_main]

use urlens::charset::{Charset, Choice};
use urlens::codec::{Draft, Options, Rule, decode, encode};
use urlens::percent::{Plus, decode_bytes};
use urlens::text::{Change, first_chars};

libfuzzer_sys::fuzz_target!(|input: (u8, u8, &str)| {
    let (choices, cut, text) = input;
    let rule = Rule::ALL[usize::from(choices % 4)];
    let charset =
        Charset::all().nth(usize::from(choices / 4)).map_or(Choice::Automatic, Choice::Fixed);
    let options = Options { rule, charset, line_by_line: cut % 2 == 1, ..Options::default() };

    let decoded = decode(text, options);
    for span in decoded.faults.iter().flat_map(|(_, spans)| spans.listed()) {
        assert!(text[span.clone()].starts_with('%'));
    }
    let mut draft = Draft::new(text.into(), options);
    assert_eq!(draft.plain(), decoded.text);
    if rule != Rule::Url {
        assert_eq!(draft.encode().text, text);
        assert_eq!(decode(&encode(text, rule.into()).text, rule.into()).text, text);
    }
    let at = first_chars(draft.plain(), usize::from(cut / 2)).len();
    draft.apply(&Change { removed: at..at, inserted: "ñ" });
    draft.encode();

    let as_utf8 = Options { charset: Choice::Fixed(Charset::UTF_8), ..Options::default() };
    assert_eq!(
        decode(text, as_utf8).text,
        String::from_utf8_lossy(&decode_bytes(text, Plus::Literal))
    );
});
