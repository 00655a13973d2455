//! The parameter editor, and Compare.

use std::sync::Arc;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use urlens::inspect::breakdown::Part;
use urlens::inspect::compare::{Verdict, compare, first_text};
use urlens::inspect::edit::{Edit, Operation, Step};
use urlens::percent::sets;
use urlens::workbench::Action;

use crate::support::{User, awkward_link, awkward_text, seeded};

fn at(indices: &[usize], operation: Operation) -> Action {
    let address = indices.iter().map(|&index| Step { in_fragment: false, index }).collect();
    Action::EditLink(0, Edit { address, operation })
}

fn part_at(user: &User, indices: &[usize]) -> Option<Part> {
    let is_there = |part: &Part| {
        part.address.iter().flatten().map(|step| step.index).eq(indices.iter().copied())
    };
    user.breakdown().parts.into_iter().map(Arc::unwrap_or_clone).find(is_there)
}

/// Encodes in lower-case hex, which Urlens never writes, so that a needless rewrite shows.
fn oddly_encoded(text: &str, times: usize) -> String {
    let once = |text: String, _| {
        text.bytes()
            .map(|byte| {
                if byte.is_ascii_alphanumeric() {
                    char::from(byte).to_string()
                } else {
                    format!("%{byte:02x}")
                }
            })
            .collect()
    };
    (0..times).fold(text.to_owned(), once)
}

const AROUND: &[&str] =
    &["", "", " ", "\r\n", "\t", "\u{FEFF}", "\u{200B}", "\"", "<", "see ", "."];

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn an_edit_at_any_depth_touches_only_its_part(
        depth in 0..4_usize, old in select(vec!["", "1", "a+b", "%c3%b1%7e", "50%", "a%f1o", "%ff%00"]), typed in awkward_text(), renames: bool,
    ) {
        let (mut before, mut after) = (String::new(), String::new());
        for level in 0..depth {
            before += &oddly_encoded("https://example.com/%7e?a=%7e&next=", level);
            after.insert_str(0, &oddly_encoded("&z=%7e+#f", level));
        }
        before += &oddly_encoded("https://example.com/?a=%7e&", depth);
        after.insert_str(0, &oddly_encoded("&z=%7e", depth));
        let mut user = User::pasting(&format!("{before}{}{after}", oddly_encoded(&format!("{old}={old}"), depth)));
        let address = vec![1; depth + 1];
        let unedited = part_at(&user, &address).unwrap();
        // A lone legacy letter may be guessed anew, as another charset.
        prop_assume!(old != "a%f1o" || !typed.chars().any(|found| ('\u{A0}'..='ÿ').contains(&found)) );

        user.act(at(&address, if renames { Operation::Rename(typed.clone()) } else { Operation::SetValue(typed.clone()) }));

        prop_assert!(user.encoded().starts_with(&before) && user.encoded().ends_with(&after), "{}", user.encoded());
        let edited = part_at(&user, &address).unwrap();
        let expected = if renames { (typed.as_str(), &*unedited.value) } else { (unedited.name.as_deref().unwrap(), typed.as_str()) };
        prop_assume!(!edited.raw.contains('•'));
        prop_assert_eq!((edited.name.as_deref().unwrap(), &*edited.value), expected);
    }

    #[test]
    fn moving_and_removing_keep_the_other_parameters_bytes(
        mut params in prop::collection::vec(select(vec!["a=%7e", "b", "=", "c=x+y", "d=%f1", "e=1;2"]), 2..6), chosen: Index, depth in 0..2_usize, moves: bool,
    ) {
        let write = |params: &[&str]| {
            let inner = format!("https://example.com/?{}#f", params.join("&"));
            if depth == 0 { inner } else { format!("/?u={}&z", oddly_encoded(&inner, 1)) }
        };
        let mut user = User::pasting(&write(&params));
        let index = 1 + chosen.index(params.len() - 1);
        user.act(at(&[0, index][1 - depth..], if moves { Operation::MoveUp } else { Operation::Remove }));
        if moves { params.swap(index - 1, index) } else { _ = params.remove(index) }
        prop_assert_eq!(user.encoded(), write(&params));
    }

    #[test]
    fn only_equal_texts_are_the_same(text in prop_oneof![awkward_link(), awkward_text()], before in select(AROUND), after in select(AROUND)) {
        let other = format!("{before}{text}{after}");
        let comparison = compare(&text, &other);
        prop_assert_eq!(comparison.verdict == Verdict::Identical, text == other);
        prop_assert_eq!(comparison.first_difference.is_none(), text == other);
    }

    #[test]
    fn the_verdict_is_symmetric(first in awkward_link(), other in awkward_link(), kind in 0..3) {
        let second = match kind {
            0 => other,
            1 => first.replace('a', "%61").replace("%C3%B1", "ñ"),
            _ => first.split_once('?').map_or(other, |(start, query)| format!("{start}?{}", query.rsplit('&').collect::<Vec<_>>().join("&"))),
        };
        let (there, back) = (compare(&first, &second), compare(&second, &first));
        prop_assert_eq!((there.verdict, there.first_difference), (back.verdict, back.first_difference));
    }
}

#[test]
fn a_parameter_is_added_to_either_link() {
    let append = || Operation::Append { name: "a b".into(), value: "&".into() };
    let mut user = User::pasting("https://example.com/?u=https%3a%2f%2fb.example%23top#f");
    user.act(at(&[0], append())).act(at(&[], append()));
    assert_eq!(
        user.encoded(),
        "https://example.com/?u=https%3a%2f%2fb.example%3Fa%2520b%3D%2526%23top&a%20b=%26#f"
    );
}

#[test]
fn typing_in_one_field_is_one_step_to_undo() {
    let mut user = User::pasting("/?a=1");
    user.act(at(&[0], Operation::SetValue("12".into())))
        .act(at(&[0], Operation::SetValue("123".into())));
    assert_eq!(user.act(Action::Undo).encoded(), "/?a=1");
}

#[test]
fn a_link_inside_other_text_is_edited_in_place() {
    let mut user = User::pasting("GET /?a=1 HTTP/1.1");
    assert_eq!(
        user.act(at(&[0], Operation::SetValue("x y".into()))).encoded(),
        "GET /?a=x%20y HTTP/1.1"
    );
    let mut user = User::pasting("[x](https://example.com/?a=1) now");
    assert_eq!(
        &*part_at(user.act(at(&[0], Operation::SetValue("a) b.".into()))), &[0]).unwrap().value,
        "a) b."
    );
    let mut user = User::pasting("https%3a%2f%2fexample.com%2f%3fa%3d1");
    assert_eq!(
        user.act(at(&[0], Operation::SetValue("2".into()))).encoded(),
        "https%3a%2f%2fexample.com%2f%3fa%3d2"
    );
}

#[test]
fn a_legacy_value_stays_in_its_charset_while_it_can() {
    let mut user = User::pasting("/?q=a%f1o");
    assert_eq!(
        user.act(at(&[0], Operation::SetValue("año pequeño".into()))).encoded(),
        "/?q=a%f1o%20peque%F1o"
    );
    assert_eq!(
        user.act(at(&[0], Operation::SetValue("añ😀".into()))).encoded(),
        "/?q=a%C3%B1%F0%9F%98%80"
    );
}

#[test]
fn each_verdict_has_its_cases() {
    let link = "https://españa.example/a%2Fb?x=1+2&y";
    for (other, verdict) in [
        (link, Verdict::Identical),
        ("HTTPS://xn--espaa-rta.example/%61%2fb?x=1%202&y", Verdict::EncodingOnly),
        (&sets::COMPONENT.encode(link), Verdict::EncodingOnly),
        ("https://españa.example/a%2Fb?y&x=1%202", Verdict::OrderOnly),
        ("https://españa.example/a/b?x=1+2&y", Verdict::Different),
        ("https://españa.example/a%2Fb?x=1%2B2&y", Verdict::Different),
        ("https://españa.example/a%2Fb?x=1+2&y=", Verdict::Different),
        ("https://españa.example/a%2Fb?x=1+2&y&y", Verdict::Different),
    ] {
        assert_eq!(compare(link, other).verdict, verdict, "{other}");
    }
    assert_eq!(compare("See /a?b=1 now", "See /a?b=1 now").verdict, Verdict::Identical);
    assert_eq!(compare("/a", "/a?").verdict, Verdict::Different);
    let slash = compare("https://example.com", "https://example.com/");
    assert_eq!((slash.verdict, slash.first_difference), (Verdict::Different, Some(19)));
}

#[test]
fn a_difference_around_the_link_is_named_as_such() {
    let spaced = compare("https://a.example/cb", "https://a.example/cb\r\n");
    assert_eq!(
        (spaced.verdict, spaced.inner_verdict),
        (Verdict::Different, Some(Verdict::Identical))
    );
    assert_eq!(spaced.first_difference, Some(20));
    assert_eq!(compare("/?a=%41", " /?a=A").inner_verdict, Some(Verdict::EncodingOnly));
}

#[test]
fn one_line_of_a_list_is_compared_with_one_line() {
    let user = User::pasting("/a\n/b\n");
    assert_eq!(first_text(user.0.conversion(), 2, "/b"), ("/b", Some(1)));
    assert_eq!(first_text(user.0.conversion(), 2, "/a\n/b"), ("/a\n/b\n", None));
}
