//! What holds for every input to the codec and the splitter.

use crate::support::{User, any_input, awkward_link, awkward_text, seeded};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use urlens::charset::{Charset, Choice};
use urlens::codec::{Conversion, Options, Rule, Side, decode, encode};
use urlens::document::Document;
use urlens::languages::{Baseline, DECODERS, ENCODERS};
use urlens::link::{Link, Shape};
use urlens::percent::{Plus, decode_bytes};
use urlens::text::span_in;
use urlens::tree::Kind;
use urlens::workbench::breakdown::{Breakdown, RowKind, Settings};
use urlens::workbench::bytes::{ByteFilter, ByteTable};
use urlens::workbench::{Action, Caret, Focus};

fn value_rule() -> impl Strategy<Value = Rule> {
    select(vec![Rule::Value, Rule::Form, Rule::Strict])
}

fn any_charset() -> impl Strategy<Value = Charset> {
    select(Charset::all().collect::<Vec<_>>())
}

fn in_utf8(rule: Rule) -> Options {
    Options { charset: Choice::Fixed(Charset::UTF_8), ..rule.into() }
}

fn decoded_parts(link: &str, charset: Choice) -> Vec<(RowKind, Option<String>, String)> {
    let document =
        Document::new(Conversion::decoding(link.into(), Options { charset, ..Rule::Url.into() }));
    let breakdown = Breakdown::of(
        &Focus::new(&document.into(), Caret::default()),
        Settings { revealed: true, ..Settings::default() },
    );
    let parts = breakdown
        .unwrap_or_default()
        .parts
        .into_iter()
        .map(std::sync::Arc::unwrap_or_clone)
        .filter(|part| part.depth == 0);
    let parts = parts
        .flat_map(|part| if part.kind == Kind::Path { part.segments } else { vec![part.into()] });
    // The whole fragment is compared through its parameters, which may differ in charset.
    let has_params = Link::parse(link).is_some_and(|link| link.fragment_query().is_some());
    parts
        .filter(|part| !(has_params && part.kind == Kind::Fragment))
        .map(|part| {
            (
                part.kind,
                part.name.clone(),
                if part.kind == Kind::Host {
                    part.value.to_lowercase()
                } else {
                    part.value.to_string()
                },
            )
        })
        .collect()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn decoding_undoes_encoding(text in any_input(), rule in value_rule(), line_by_line: bool) {
        let options = Options { line_by_line, ..rule.into() };
        let decoded = decode(&encode(&text, options).text, options);
        prop_assert_eq!(decoded.text, text);
        prop_assert!(decoded.faults.is_empty());
    }

    #[test]
    fn decoding_undoes_encoding_in_any_charset(
        text in "[ -~ñéЖж日本語カメラ한글€]{0,12}", rule in value_rule(), charset in any_charset(),
    ) {
        let options = Options { charset: Choice::Fixed(charset), ..rule.into() };
        let text: String = text.chars().filter(|character| charset.can_encode(&character.to_string())).collect();
        prop_assert_eq!(decode(&encode(&text, options).text, options).text, text);
    }

    #[test]
    fn decoding_by_unit_agrees_with_decoding_all_bytes(
        bytes in prop::collection::vec(any::<u8>(), 0..10), charset in any_charset(),
    ) {
        prop_assume!(charset.name() != "ISO-2022-JP");
        let encoding = encoding_rs::Encoding::for_label(charset.name().as_bytes()).unwrap();
        let escaped = urlens::percent::sets::STRICT.encode(&bytes);
        prop_assert_eq!(charset.percent_decode(&escaped, Plus::Literal), encoding.decode_without_bom_handling(&bytes).0);
    }

    #[test]
    fn bad_utf8_is_replaced_as_the_standard_says(text in awkward_text()) {
        let bytes = decode_bytes(&text, Plus::Literal);
        prop_assert_eq!(decode(&text, in_utf8(Rule::Value)).text, String::from_utf8_lossy(&bytes));
    }

    #[test]
    fn whole_url_encoding_is_idempotent(text in any_input()) {
        let once = encode(&text, Rule::Url.into()).text;
        prop_assert_eq!(&encode(&once, Rule::Url.into()).text, &once);
    }

    #[test]
    fn whole_url_decoding_keeps_the_parts(link in awkward_link()) {
        let link = encode(&link, Rule::Url.into()).text;
        prop_assume!(Link::parse(&link).is_some());
        let options = in_utf8(Rule::Url);
        let again = encode(&decode(&link, options).text, options).text;
        prop_assert_eq!(decoded_parts(&again, options.charset), decoded_parts(&link, options.charset), "{}", again);
    }

    #[test]
    fn an_edit_changes_only_its_own_stretch(
        spellings in prop::collection::vec(select(vec!["a", "%61", "%c3%b1", "ñ", "%20", "%2f", "/", "%E6%97%A5", "~"]), 3..12),
        cuts: [Index; 2],
        typed in "[xé <]{0,3}",
        rule in select(Rule::ALL.to_vec()),
    ) {
        let (head, tail) = ("https://example.com/?q=", "&end");
        let mut cuts = cuts.map(|cut| cut.index(spellings.len() + 1));
        cuts.sort_unstable();
        let before = format!("{head}{}", spellings[..cuts[0]].concat());
        let after = format!("{}{tail}", spellings[cuts[1]..].concat());
        // A space typed over a space is no change, so it keeps its old bytes.
        prop_assume!(!(typed.contains(' ') && spellings[cuts[0]..cuts[1]].contains(&"%20")));

        let mut user = User::pasting(&format!("{head}{}{tail}", spellings.concat()));
        user.act(Action::ChooseRule(rule));
        let read = |raw: &str| decode(raw, Rule::Value.into()).text;
        user.replace(Side::Plain, &read(&before), &typed, &read(&after));

        let written = encode(&typed, if rule == Rule::Url { Rule::Value } else { rule }.into()).text;
        prop_assert_eq!(user.encoded(), format!("{before}{written}{after}"));
    }

    #[test]
    fn edited_text_decodes_to_itself(
        pasted in awkward_text(), edits in prop::collection::vec((any::<[Index; 2]>(), awkward_text()), 1..4), rule in value_rule(),
    ) {
        let mut user = User::pasting(&pasted);
        user.act(Action::ChooseRule(rule)).act(Action::ChooseCharset(Choice::Fixed(Charset::UTF_8)));
        prop_assume!(!user.plain().contains('\u{FFFD}'));
        for (cuts, typed) in edits {
            let plain = user.plain().to_owned();
            let bounds: Vec<_> = (0..=plain.len()).filter(|&at| plain.is_char_boundary(at)).collect();
            let mut cuts = cuts.map(|cut| *cut.get(&bounds));
            cuts.sort_unstable();
            user.replace(Side::Plain, &plain[..cuts[0]], &typed, &plain[cuts[1]..]);
            prop_assert_eq!(decode(user.encoded(), in_utf8(rule)).text, user.plain());
        }
    }

    #[test]
    fn the_parts_and_delimiters_rebuild_the_link(line in awkward_link()) {
        let Some(link) = Link::parse(&line) else { return Ok(()) };
        let mut rebuilt = link.scheme.unwrap_or_default().to_owned();
        for part in link.components().map(|(_, part)| part).chain([&link.text[link.text.len()..]]) {
            let delimiters = &link.text[rebuilt.len()..span_in(link.text, part).start];
            prop_assert!(delimiters.chars().all(|delimiter| ":/\\@,?&=#\t".contains(delimiter)), "{}", delimiters);
            rebuilt.extend([delimiters, part]);
        }
        prop_assert_eq!(rebuilt, line.trim_matches([' ', '\t']));
    }

    #[test]
    fn the_host_is_the_one_a_browser_contacts(line in awkward_link()) {
        let Ok(url) = url::Url::parse(&line) else { return Ok(()) };
        let Some(expected) = url.host_str().filter(|_| url.is_special() && url.scheme() != "file") else { return Ok(()) };
        let link = Link::parse(&line).filter(|link| link.shape == Shape::Absolute).unwrap();
        let host = urlens::link::host::contacted(link.endpoints().next().unwrap().host);
        prop_assert_eq!(host.as_deref(), Some(expected));
    }

    #[test]
    fn every_input_and_button_gives_a_result(
        text in any_input(), typed in awkward_text(), is_pasted: bool, cut: Index,
        rule in prop::option::of(select(Rule::ALL.to_vec())), charset in prop::option::of(any_charset()),
    ) {
        let mut user = if is_pasted { User::pasting(&text) } else { User::typing(&text) };
        rule.into_iter().for_each(|rule| _ = user.act(Action::ChooseRule(rule)));
        user.act(Action::ChooseCharset(charset.map_or(Choice::Automatic, Choice::Fixed)));
        prop_assert_eq!(if is_pasted { user.encoded() } else { user.plain() }, &text);
        for _ in 0..2 {
            let shown = user.0.conversion().clone();
            user.breakdown();
            ByteTable::of(&shown, Default::default(), ByteFilter::All, 10);
            let baseline = Baseline::new(&shown.plain, shown.options);
            for encoder in ENCODERS {
                prop_assert_eq!(baseline.compare(encoder, 80).text, encoder.encode(&shown.plain));
            }
            DECODERS.iter().for_each(|decoder| _ = decoder.decode(&shown.encoded));
            urlens::servers::read_by_all(&shown.encoded);
            for cure in user.0.notices().iter().flat_map(|notice| notice.finding.cures()) {
                user.act(Action::Cure(cure)).act(Action::Undo);
                prop_assert_eq!(user.0.conversion(), &shown);
            }
            let plain = urlens::text::textarea_value(&shown.plain);
            let before = urlens::text::first_chars(&plain, cut.index(plain.len() + 1));
            user.replace(Side::Plain, before, &typed, &plain[before.len()..]);
        }
    }
}

#[test]
fn whole_url_does_not_make_a_link_of_a_text_by_escaping_its_tab() {
    for text in [":@:\t\\@/", ":@:\t\\@a.example/"] {
        let once = encode(text, Rule::Url.into()).text;
        assert_eq!(encode(&once, Rule::Url.into()).text, once);
    }
}

#[test]
fn whole_url_reads_an_assigned_link_alike_once_its_password_is_escaped() {
    for text in ["h=s://:?@&\"", "DB=postgres://ana:a?b@db/x&y=\"1\""] {
        let once = encode(text, Rule::Url.into()).text;
        assert_eq!(encode(&once, Rule::Url.into()).text, once);
    }
}
