//! How long choices hold, Undo, and the limits.

use urlens::charset::Choice;
use urlens::codec::{Rule, Side};
use urlens::findings::{Cure, Finding, Level};
use urlens::workbench::breakdown::{Breakdown, ROWS_AT_A_TIME, Settings};
use urlens::workbench::{Action, Caret, Example, Focus, MAX_CHARACTERS, Scope, Typing};

use crate::support::{User, fixed};

#[test]
fn a_rule_picked_while_decoding_holds_until_clear() {
    let mut user = User::pasting("a+b");
    assert_eq!(
        user.act(Action::ChooseRule(Rule::Strict)).paste("https://example.com/").rule(),
        "strict"
    );
    assert_eq!(user.write("new text").rule(), "strict");
    assert_eq!(user.act(Action::Clear).paste("a+b").rule(), "form");
}

#[test]
fn a_rule_picked_while_encoding_yields_to_a_paste_but_not_to_a_keystroke() {
    let mut user = User::typing("a b");
    user.act(Action::ChooseRule(Rule::Strict));
    assert_eq!(user.edit(Side::Encoded, "%20", "+").rule(), "strict");
    assert_eq!(user.paste("c+d").rule(), "form");
}

#[test]
fn automatic_line_mode_ends_with_its_text() {
    let mut user = User::pasting("a%0A\r\nb");
    assert_eq!(user.plain(), "a%0A\r\nb");
    assert_eq!(user.write("c\nd").encoded(), "c%0Ad");
    assert_eq!(user.act(Action::LineByLine(true)).write("e\nf g").encoded(), "e\nf%20g");
}

#[test]
fn choosing_a_rule_encodes_an_edited_text_afresh_and_can_be_undone() {
    let mut user = User::pasting("%61%2f1");
    assert_eq!(user.edit(Side::Plain, "1", "2").encoded(), "%61%2f2");
    assert_eq!(user.act(Action::ChooseRule(Rule::Strict)).encoded(), "a%2F2");
    assert_eq!(user.act(Action::Undo).encoded(), "%61%2f2");
}

#[test]
fn a_space_typed_at_the_end_of_a_link_is_encoded_once_more_follows() {
    let mut user = User::pasting("https://example.com/%7e");
    assert_eq!(user.edit(Side::Plain, "~", "~ ").encoded(), "https://example.com/%7e ");
    assert_eq!(user.edit(Side::Plain, "~ ", "~ b").encoded(), "https://example.com/%7e%20b");
}

#[test]
fn a_value_deleted_and_typed_anew_keeps_its_charset() {
    let mut user = User::pasting("https://example.com/%f1/x");
    user.act(Action::ChooseCharset(fixed("latin1"))).edit(Side::Plain, "ñ", "");
    assert_eq!(user.edit(Side::Plain, "//x", "/é/x").encoded(), "https://example.com/%E9/x");
}

#[test]
fn every_example_can_be_undone() {
    for &example in Example::IN_MENU {
        let mut user = User::typing("mine");
        assert_ne!(user.act(Action::Load(example)).plain(), "mine");
        assert_eq!(user.act(Action::Undo).plain(), "mine");
    }
}

#[test]
fn too_long_a_text_is_refused_and_kept_whole() {
    let most = "ñ".repeat(MAX_CHARACTERS);
    assert_eq!(User::pasting(&most).plain(), most);

    let too_long = most + "a";
    let mut user = User::pasting("old");
    user.paste(&too_long);
    assert_eq!(user.0.notices(), [Finding::TooLong.into()]);
    assert_eq!((&*user.0.drawn(Side::Plain), &*user.0.drawn(Side::Encoded)), ("", &*too_long));
    assert_eq!(*user.act(Action::Clear).act(Action::Undo).0.text(Side::Encoded), too_long);
}

#[test]
fn too_long_a_result_can_only_be_copied() {
    let user = User::typing(&"&".repeat(700_000));
    assert_eq!(&*user.0.drawn(Side::Encoded), "");
    assert_eq!(user.0.text(Side::Encoded).len(), 2_100_000);
    assert!(user.notice("result-not-drawn").is_some());
}

#[test]
fn long_links_are_told_apart_by_limit() {
    let finding = |length: usize| {
        User::pasting(&format!("/{}", "a".repeat(length - 1)))
            .notice("long-url")
            .map(|notice| notice.finding)
    };
    assert_eq!(finding(2_000), None);
    assert_eq!(
        finding(2_001),
        Some(Finding::LongUrl { length: 2_001, passes_server_limit: false })
    );
    assert_eq!(finding(8_001), Some(Finding::LongUrl { length: 8_001, passes_server_limit: true }));
}

#[test]
fn warnings_come_first_and_count_their_kind() {
    let notices = User::pasting("a+%+%+%252520").0.notices();
    assert!(notices.is_sorted_by_key(|notice| notice.finding.level()));
    assert_eq!(notices[0].finding.level(), Level::Warning);
    assert_eq!(notices[0].places.as_ref().unwrap().spans.listed(), [2..3, 4..5]);
    assert_eq!(notices[1].finding, Finding::DoubleEncoded { layers: 3 });
}

#[test]
fn the_breakdown_follows_the_caret_and_skips_blank_lines() {
    let user = User::pasting("\n/?a=1\n\n/?b=2\n");
    let name_at = |line| {
        let breakdown = Breakdown::of(
            &Focus::new(user.0.document(), Caret { side: Side::Encoded, line, column: 0 }),
            Settings::default(),
        );
        breakdown.unwrap().parts[0].name.clone().unwrap()
    };
    assert_eq!([0, 1, 2, 3, 4].map(name_at), ["a", "a", "a", "b", "b"]);
}

#[test]
fn the_breakdown_lists_a_bounded_number_of_rows() {
    let breakdown = User::pasting(&"a=1&".repeat(1_000)).breakdown();
    assert_eq!(
        (breakdown.parts.len(), breakdown.omitted),
        (ROWS_AT_A_TIME, 1_000 - ROWS_AT_A_TIME)
    );
}

#[test]
fn a_reading_picked_by_a_button_ends_with_its_text() {
    let mut user = User::pasting("/a%2Fb");
    user.act(Action::Cure(Cure::DecodeAll));
    assert_eq!(user.edit(Side::Encoded, "b", "c").rule(), "value");
    assert_eq!(user.paste("/x%2Fy").rule(), "url");
}

#[test]
fn a_line_break_typed_after_a_lone_carriage_return_counts() {
    assert_eq!(User::pasting("a%0Db").edit(Side::Plain, "b", "\nb").encoded(), "a%0D%0A%0Ab");
}

#[test]
fn each_usual_mistake_raises_its_warning() {
    let warning = |&mistake| User::default().act(Action::Load(mistake)).0.notices()[0].finding.id();
    let warnings: Vec<_> = Example::MISTAKES.iter().map(warning).collect();
    assert_eq!(
        warnings,
        [
            "not-a-url",
            "already-encoded",
            "unencoded-nested-url",
            "breaks-value",
            "plus-in-base64",
            "stray-percent"
        ]
    );
}

#[test]
fn a_charset_picked_while_encoding_ends_at_the_next_paste() {
    let mut user = User::default();
    assert_eq!(
        user.act(Action::Load(Example::LegacyCharset)).paste("?q=caf%C3%A9").plain(),
        "?q=café"
    );
    assert_eq!(
        user.write("ñ").act(Action::ChooseCharset(fixed("latin1"))).write("é").encoded(),
        "%E9"
    );
    assert_eq!(user.paste("%C3%A9").plain(), "é");
    assert_eq!(user.act(Action::ChooseCharset(fixed("koi8-r"))).paste("%C4%C1").plain(), "да");
}

#[test]
fn use_utf8_returns_to_automatic() {
    let mut user = User::typing("🔥");
    user.act(Action::ChooseCharset(fixed("euc-kr"))).act(Action::Cure(Cure::UseUtf8));
    assert_eq!(user.0.conversion().options.charset, Choice::Automatic);
}

#[test]
fn the_old_charset_is_offered_after_backspacing_key_by_key() {
    let mut user = User::pasting("%BC%AD%BF%EF");
    user.edit(Side::Plain, "울", "").edit(Side::Plain, "서", "").replace(Side::Plain, "", "부", "");
    let finding =
        user.replace(Side::Plain, "부", "산", "").notice("charset-changed").unwrap().finding;
    assert_eq!(user.act(Action::Cure(finding.cures()[0])).encoded(), "%BA%CE%BB%EA");
    assert_eq!(user.paste("a").write("부산").notice("charset-changed"), None);
}

#[test]
fn a_click_on_the_chosen_rule_keeps_an_edited_texts_bytes() {
    let mut user = User::pasting("/%7e?q=%BC%AD%BF%EF&p=1");
    user.edit(Side::Plain, "1", "2").act(Action::ChooseRule(Rule::Url));
    assert_eq!(user.encoded(), "/%7e?q=%BC%AD%BF%EF&p=2");
    assert_eq!(user.act(Action::Undo).encoded(), "/%7e?q=%BC%AD%BF%EF&p=1");
}

#[test]
fn undo_counts_what_the_panels_hold_towards_its_cap() {
    let mut user = User::default();
    for _ in 0..40 {
        user.0.panels_mut().second = "a".repeat(MAX_CHARACTERS).into();
        user.act(Action::Clear);
    }
    let steps = (0..40).take_while(|_| user.act(Action::Undo).0.can_undo()).count() + 1;
    assert_eq!(steps, 8);
}

#[test]
fn an_examples_charset_ends_with_its_text() {
    assert_eq!(
        User::default().act(Action::Load(Example::LegacyCharset)).write("é").encoded(),
        "%C3%A9"
    );
}

#[test]
fn a_preview_is_what_the_button_gives() {
    let user = User::pasting("/a%2520b%2Fc");
    assert_eq!(user.0.preview(Cure::Peel).unwrap(), "/a b%2Fc");
    assert_eq!(user.0.preview(Cure::DecodeAll).unwrap(), "/a%20b/c");
}

#[test]
fn clean_input_has_no_notice() {
    assert_eq!(User::pasting("https://example.com/a%20b?q=1").0.notices(), []);
    assert_eq!(User::typing("a b").0.notices(), []);
}

#[test]
fn the_breakdown_follows_the_plain_box_through_decoded_line_breaks() {
    let mut user = User::pasting("a%0Ab%0Ac\nhttps://b.example/\nhttps://c.example/");
    user.act(Action::ChooseRule(Rule::Value)).act(Action::LineByLine(false));
    let link_at = |line| {
        Focus::new(user.0.document(), Caret { side: Side::Plain, line, column: 0 })
            .subject()
            .map(|link| link.text().to_owned())
    };
    assert_eq!(
        [1, 3, 4].map(|line| link_at(line).unwrap()),
        ["https://b.example/", "https://b.example/", "https://c.example/"]
    );
}

#[test]
fn a_line_past_the_budget_is_still_shown_edited_and_warned_of() {
    let list = "/?a=1&b=2&c=3\n".repeat(100_000);
    let mut user = User::pasting(&format!("{list}https://xn--pple-43d.com/?z=1"));
    assert!(user.notice("partly-read").is_some() && user.notice("lookalike-host").is_some());
    let focus =
        Focus::new(user.0.document(), Caret { side: Side::Encoded, line: 100_000, column: 0 });
    let tree = &focus.document.tree;
    let edited =
        urlens::edit::Edit::Set(tree.named("z").unwrap().id(), "2".into()).apply(tree).unwrap();
    user.act(user.0.rewriting(&focus, &edited).unwrap().unwrap());
    assert!(user.encoded() == format!("{list}https://xn--pple-43d.com/?z=2"));
}

#[test]
fn a_preview_shows_no_password() {
    let preview = User::pasting("/?q=a%2520b&pwd=a%26x%3DWinter").0.preview(Cure::Peel).unwrap();
    assert_eq!(preview, "/?q=a b&pwd=••••••");
}

#[test]
fn a_pasted_carriage_return_stays_one_through_later_typing() {
    let paste = |value: &str, caret, scope, pasted: &str| {
        let typing = Typing { caret, scope, pasted: Some(pasted.into()), ..Typing::paste(value) };
        Action::Type(Side::Plain, typing)
    };
    let mut user = User::default();
    assert_eq!(user.act(paste("key\n", 4, Scope::Whole, "key\r")).encoded(), "key%0D");
    assert_eq!(user.replace(Side::Plain, "k", "ñ", "y\n").encoded(), "k%C3%B1y%0D");
    assert_eq!(user.act(paste("a\nñy\n", 2, Scope::Part, "a\r\n")).encoded(), "a%0D%0A%C3%B1y%0D");

    user.paste("x%20y");
    assert_eq!(user.act(paste("x\n y", 2, Scope::Part, "\r")).encoded(), "x%0D%20y");
}

#[test]
fn a_charset_that_was_picked_for_another_text_is_questioned() {
    let mut user = User::pasting("?q=%BC%AD%BF%EF");
    user.act(Action::ChooseCharset(fixed("EUC-KR")));
    assert_eq!(user.paste("?q=%BA%CE%BB%EA+%B3%AF%BE%BE").notice("charset-kept"), None);

    let cure = user.paste("?q=%93%8C%8B%9E").notice("charset-kept").unwrap().finding.cures()[0];
    assert_eq!(user.act(Action::Cure(cure)).plain(), "?q=東京");

    user.act(Action::ChooseCharset(fixed("EUC-KR")));
    assert_eq!(user.notice("charset-kept"), None, "it was picked for this very text");
}

#[test]
fn the_old_charset_is_used_in_the_path_too() {
    let mut user = User::pasting("https://a.example/%BC%AD%BF%EF?q=%BC%AD%BF%EF");
    user.act(Action::ChooseRule(Rule::Url));
    assert_eq!(user.write("https://부산.example/").notice("charset-changed"), None);

    let notice = user.write("https://a.example/부산?q=부산").notice("charset-changed").unwrap();
    user.act(Action::Cure(notice.finding.cures()[0]));
    assert_eq!(user.encoded(), "https://a.example/%BA%CE%BB%EA?q=%BA%CE%BB%EA");
    assert_eq!(user.plain(), "https://a.example/부산?q=부산");
}
