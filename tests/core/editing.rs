//! Editing in place, and the JSON tab.

use crate::support::{User, awkward_text, seeded, tree};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use urlens::edit::{Edit, EditError, Shift, build, is_under_signature, is_writable, takes_params};
use urlens::servers::conventions::Convention;
use urlens::tree::spelling::Unwritable;
use urlens::tree::{Node, Tree};
use urlens::workbench::{Action, MAX_CHARACTERS};

/// The parameter that these indices lead to, through nested links.
fn param_at<'a>(tree: &'a Tree, indices: &[usize]) -> Node<'a> {
    let link = tree.urls().next().unwrap().node;
    indices.iter().fold(link, |holder, &index| {
        holder.children().filter(|child| child.is_param()).nth(index).unwrap()
    })
}

/// Encodes in lower-case hex, and more than is needed, so that a needless rewrite shows.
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
        // In Windows-1252 these two are the start of a UTF-8 character, and are read as that.
        prop_assume!(old != "a%f1o" || !typed.contains("ñ\u{A0}"));
        let document = user.0.document().clone();
        let unedited = param_at(&document.tree, &address);
        let name = unedited.name().unwrap();

        user.apply(Edit::Set(if renames { name } else { unedited }.id(), typed.clone()));

        prop_assert!(user.encoded().starts_with(&before) && user.encoded().ends_with(&after), "{}", user.encoded());
        let edited = param_at(&user.0.document().tree, &address);
        let expected = if renames { (typed.as_str(), unedited.text()) } else { (name.text(), typed.as_str()) };
        prop_assert_eq!((edited.name().unwrap().text(), edited.text()), expected, "{}", user.encoded());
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
        let param = param_at(&user.0.document().tree, &[0, index][1 - depth..]).id();
        user.apply(if moves { Edit::Move(param, Shift::Up) } else { Edit::Remove(param) });
        if moves { params.swap(index - 1, index) } else { _ = params.remove(index) }
        prop_assert_eq!(user.encoded(), write(&params));
    }
}

fn append(user: &mut User, holder: Option<&str>) {
    let to = holder.map_or_else(|| user.focus().url().unwrap().node.id(), |name| user.row(name));
    user.apply(Edit::Append { to, name: "a b".into(), value: "&".into() });
}

#[test]
fn a_parameter_is_added_to_either_link() {
    let mut user = User::pasting("https://example.com/?u=https%3a%2f%2fb.example%23top#f");
    append(&mut user, Some("u"));
    append(&mut user, None);
    assert_eq!(
        user.encoded(),
        "https://example.com/?u=https%3a%2f%2fb.example%3fa%2520b%3d%2526%23top&a%20b=%26#f"
    );
}

#[test]
fn a_parameter_is_added_to_an_empty_query_but_not_to_data() {
    for (link, expected) in [
        ("https://h.example", "https://h.example?a%20b=%26"),
        ("https://h.example/?#f", "https://h.example/?a%20b=%26#f"),
        ("curl https://h.example/?x=1 -v", "curl 'https://h.example/?x=1&a%20b=%26' -v"),
    ] {
        let mut user = User::pasting(link);
        append(&mut user, None);
        assert_eq!(user.encoded(), expected);
    }
    assert!(!takes_params(User::pasting("data:text/plain,hi").focus().subject().unwrap()));
}

#[test]
fn each_edit_is_one_step_to_undo() {
    let mut user = User::pasting("/?a=1");
    user.set("a", "12").set("a", "12").set("a", "123");
    assert_eq!(user.act(Action::Undo).encoded(), "/?a=12");
    assert_eq!(user.act(Action::Undo).encoded(), "/?a=1");
}

#[test]
fn each_layer_is_written_back_as_it_was_found() {
    for (text, name, value, expected) in [
        ("GET /?a=1 HTTP/1.1", "a", "x y", "GET /?a=x%20y HTTP/1.1"),
        (
            "[x](https://h.example/?a=1) now",
            "a",
            "a) b.",
            "[x](https://h.example/?a=a%29%20b%2E) now",
        ),
        ("curl 'https://h.example/?a=1' -v", "a", "it's", "curl 'https://h.example/?a=it%27s' -v"),
        ("https%3a%2f%2fexample.com%2f%3fa%3d1", "a", "2", "https%3a%2f%2fexample.com%2f%3fa%3d2"),
        ("/?a=x+y", "a", "x y z", "/?a=x+y+z"),
        ("curl 'https://h.example/b'", ":path", "/it's", "curl 'https://h.example/it%27s'"),
        ("/?m=a%00%FF%FEb", "m", "Xa\0\u{FFFD}\u{FFFD}bY", "/?m=Xa%00%FF%FEbY"),
        ("/?ids=1,2,3,4", "ids", "0,2,3,5", "/?ids=0,2,3,5"),
        ("https://h.example:80/a", ":port", "", "https://h.example/a"),
        ("/?a", "a", "1", "/?a=1"),
        (r#"{ "n" : 1, "s":"1" }"#, "n", "2.50", r#"{ "n" : 2.50, "s":"1" }"#),
        (r#"{ "n" : 1, "s":"1" }"#, "n", "two", r#"{ "n" : "two", "s":"1" }"#),
        (r#"{ "n" : 1, "s":"1" }"#, "s", "2", r#"{ "n" : 1, "s":"2" }"#),
        (r#"{"s":"a\/b"}"#, "s", "a/b/\"", r#"{"s":"a\/b\/\""}"#),
        ("/?s=eyJuIjoiYSJ9fQ", "s", "x", "/?s=x"),
        ("/?s=eyJuIjoiYWIifQ%3D%3D", "n", "abc", "/?s=eyJuIjoiYWJjIn0%3D"),
        ("/?s=eyJuIjoiYWIifQ", "n", "abc", "/?s=eyJuIjoiYWJjIn0"),
        ("https://h.example:80/a%7e#top", ":port", "8080", "https://h.example:8080/a%7e#top"),
        (
            "https://h.example/a%7e#top",
            ":host",
            "españa.example",
            "https://xn--espaa-rta.example/a%7e#top",
        ),
        ("https://h.example/a%7e#top", ":path", "b c?/a%7e", "https://h.example/b%20c%3F/a%7e#top"),
        ("https://h.example/a%7e#top", ":fragment", "/a b", "https://h.example/a%7e#/a%20b"),
    ] {
        assert_eq!(User::pasting(text).set(name, value).encoded(), expected);
    }
}

#[test]
fn a_legacy_value_stays_in_its_charset_while_it_can() {
    let mut user = User::pasting("/?q=a%f1o");
    assert_eq!(user.set("q", "año pequeño").encoded(), "/?q=a%f1o%20peque%f1o");
    assert_eq!(user.set("q", "").set("q", "Ñàü").encoded(), "/?q=%D1%E0%FC");
    assert_eq!(user.plain(), "/?q=Ñàü");
    assert_eq!(user.set("q", "añ😀").encoded(), "/?q=a%C3%B1%F0%9F%98%80");
}

#[test]
fn what_does_not_fit_is_refused_and_changes_nothing() {
    const LINK: &str = "https://h.example:80/?a=1";
    let mut user = User::pasting(LINK);
    for (name, value, error) in [
        (":host", "a/b".to_owned(), Unwritable::Host.into()),
        (":port", "65536".to_owned(), Unwritable::Port.into()),
        ("a", "ñ".repeat(MAX_CHARACTERS / 2), EditError::TooLong),
    ] {
        assert_eq!(user.try_apply(Edit::Set(user.row(name), value)).err(), Some(error));
        assert_eq!(user.encoded(), LINK);
    }
}

#[test]
fn a_sealed_layer_is_read_only_and_a_token_is_signed() {
    let wrapped = tree("https://urldefense.com/v2/url?u=https-3A__b.example_-3Fa-3D1");
    assert!(!is_writable(wrapped.named("a").unwrap()) && is_writable(wrapped.named("u").unwrap()));
    let token = tree("/?t=eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiJhbmEifQ.c2ln");
    assert!(
        is_under_signature(token.named("sub").unwrap())
            && !is_under_signature(token.named("t").unwrap())
    );
}

#[test]
fn the_way_back_from_a_nested_link_outlasts_an_edit() {
    const OUTER: &str = "/?u=https%3A%2F%2Fb.example%2F%3Fa%3D1";
    let mut user = User::pasting(OUTER);
    user.act(Action::OpenNested("https://b.example/?a=1".into())).set("a", "2");
    assert!(user.0.is_nested());
    assert_eq!(user.act(Action::Back).encoded(), OUTER);
}

#[test]
fn the_json_tab_writes_only_what_changed() {
    use Convention::{Brackets, Commas, Repeated};
    for (text, convention, old, new, expected) in [
        ("/?a=x&b=y&a=z", Repeated, "y", "w", "/?a=x&b=w&a=z"),
        ("/?a=x&b=%7e&a=z", Repeated, r#""x", "#, "", "/?b=%7e&a=z"),
        ("/?k=%ff%00&b=1", Repeated, r#""b""#, r#""c""#, "/?k=%ff%00&c=1"),
        ("/?a=%7e", Repeated, "{", r#"{"n": "a b","#, "/?a=%7e&n=a%20b"),
        ("/?password=a%26b&n=1", Repeated, "1", "2", "/?password=a%26b&n=2"),
        (
            "curl 'https://h.example/?a=1' -v",
            Repeated,
            "1",
            "it's",
            "curl 'https://h.example/?a=it%27s' -v",
        ),
        ("/?a[1]=x&a[]=z", Brackets, "z", "w", "/?a[1]=x&a[]=w"),
        ("/?a%5Bb%5D=%7e&c=1", Brackets, "1", "2", "/?a%5Bb%5D=%7e&c=2"),
        ("/?ids=%31,2&c=%7e", Commas, "2", "3", "/?ids=%31,3&c=%7e"),
    ] {
        assert_eq!(User::pasting(text).edit_json(convention, old, new).encoded(), expected);
    }
}

#[test]
fn edited_json_ends_with_its_link() {
    let mut user = User::pasting("/?a=1");
    user.0.panels_mut().json = Some(r#"{"a": "2"}"#.into());
    assert_eq!(user.paste("/?b=1").0.panels().json, None);
}

#[test]
fn a_link_is_built_only_on_an_address() {
    assert_eq!(build("example.com", [("q", "a&b")]).unwrap(), "https://example.com?q=a%26b");
    assert_eq!(build("/s?a=1", [("q", "")]).unwrap(), "/s?a=1&q=");
    assert_eq!(build(" ", [("q", "1")]), Err(EditError::NoBase));
}

#[test]
fn the_json_tab_never_swaps_or_loses_a_masked_password() {
    let focus = User::pasting("/?a_pwd=ONE&b_pwd=TWO").focus();
    let query = focus.query_json(focus.masks(false), Convention::Repeated).unwrap();
    let apply = |json: &str| query.rewrite(json).unwrap().apply();
    let one_renamed = query.json().unwrap().replace("a_", "z_");
    assert_eq!(apply(&one_renamed).unwrap(), "/?z_pwd=ONE&b_pwd=TWO");
    assert_eq!(apply(&one_renamed.replace("b_", "c_")), Err(EditError::Masked));
}

#[test]
fn masks_that_may_have_been_swapped_are_not_unmasked() {
    let focus = User::pasting(r#"[{"u":"a","pwd":"one"},{"u":"b","pwd":"two"}]"#).focus();
    let (list, masks) = (focus.subject().unwrap(), focus.masks(false));
    let one_change = masks.text(list).replace(r#""a""#, r#""c""#);
    assert_eq!(masks.unmask(list, &one_change), Some(list.text().replace(r#""a""#, r#""c""#)));
    assert_eq!(masks.unmask(list, &one_change.replace(r#""b""#, r#""a""#)), None);
}
