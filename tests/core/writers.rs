//! What holds for every writer: the text then shows what was meant, all else is as it was and a
//! request is still whole, or the text is unchanged and a reason is given.

use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};
use urlens::codec::Side;
use urlens::edit::{Edit, Shift};
use urlens::findings::Cure;
use urlens::repairs::Repair;
use urlens::servers::conventions::Convention;
use urlens::tree::{Kind, Masks, Node, Tree};
use urlens::workbench::Action;

use crate::support::{User, seeded, tree};

/// What each cure would change if it looked at a body that is no form.
const BYSTANDER: &str = r#"{"like":"%25ab 5% %u0041 1 &lt; 2 Ã±"}"#;

/// Texts with parameters at `@@`. `##` is a true `Content-Length`, and `^^` is the bystander.
const TEXTS: &[&str] = &[
    "https://e.example/p%7e?@@#top",
    "https://a.example/?n=%7e\r\n\r\nhttps://e.example/?@@\r\n",
    "curl 'https://e.example/p?@@' -H 'X-Note: 5%25ab' --json '^^'",
    "curl \"https://e.example/p?@@\" \\\n  -b 'c=%7e' --data-raw '^^' | jq .",
    "curl e.example/p -H 'Content-Length: ##' -d '@@'",
    "fetch(\"https://e.example/p?@@\", {\n  method: 'PUT',\n  body: '^^'\n});",
    "fetch('/p', {method: 'POST', headers: {'Content-Type': 'application/x-www-form-urlencoded'}, body: `@@`})",
    "Invoke-WebRequest -Uri \"https://e.example/p?@@\" `\n-Method PUT -Body '^^'",
    "irm https://e.example/p -Method POST -Body '@@' | Out-Null",
    "GET /p?@@ HTTP/1.1\r\nHost: e.example\r\nX-Note: 5%25ab",
    "POST /p?@@ HTTP/1.1\nHost: e.example\nContent-Length: ##\n\n^^",
    "POST /p HTTP/1.1\nHost: e.example\nContent-Length: ##\n\n@@",
    "POST /p HTTP/1.1\nHost: e.example\nTransfer-Encoding: chunked\nContent-Type: application/x-www-form-urlencoded\n\n%%\n@@\n0\n\n",
];

/// Texts whose value `v` is `@@`, and is not percent-encoded.
const OTHER_PLACES: &[&str] = &[
    r#"curl e.example -d '{"a":"1","v":"@@","z":[2]}'"#,
    r#"curl e.example -d "{\"v\":\"@@\",\"z\":2}""#,
    "curl e.example -d a=1 --data-urlencode v=@@ -d z=2",
    "curl ^\"e.example/?a=1^\" --data-urlencode ^\"v=@@^\" -d z=2",
    "curl e.example -H 'v: @@' -H 'z: 2'",
    "curl e.example -F v=@@ -F z=2",
    "curl e.example -b 'a=1; v=@@; z=2'",
    r#"fetch("/", {"headers": {"v": "@@"}, "method": "PUT", "body": "{\"z\":2}"})"#,
    r#"fetch("/", {"method": "PUT", "body": "{\"v\":\"@@\",\"z\":2}"})"#,
    r#"iwr https://e.example -Headers @{ a = 1; "v"="@@" } -Body "{`"z`":2}""#,
    r#"iwr https://e.example -Method PUT -Body "{`"v`":`"@@`",`"z`":2}""#,
    "$s = New-Object Microsoft.PowerShell.Commands.WebRequestSession\n$s.Cookies.Add((New-Object System.Net.Cookie(\"v\", \"@@\", \"/\", \"e.example\")))\niwr https://e.example -WebSession $s",
    "POST / HTTP/1.1\nv: @@\nContent-Length: ##\n\n^^",
    "POST / HTTP/1.1\nContent-Length: ##\n\n{\"a\":{\"v\":\"@@\"},\"z\":2}",
    "HTTP/1.1 200 OK\nSet-Cookie: a=1; v=@@; Secure",
    "GET / HTTP/1.1\nAuthorization: Digest a=1, v=@@, z=\"2\"",
];

fn filled(template: &str, params: &str) -> String {
    let text = template
        .replace("%%", &format!("{:x}", params.len()))
        .replace("^^", BYSTANDER)
        .replace("@@", params);
    let length = tree(&text)
        .requests()
        .next()
        .and_then(|request| request.body(Masks::none()))
        .map_or(0, |body| body.len());
    text.replace("##", &length.to_string())
}

fn typed_text(marks: &'static [&'static str]) -> impl Strategy<Value = String> {
    let fragments = [
        &[
            "x", "a b", "'", "\"", "\\", "$y", "^", "!", ";", ",", "`", "(", "{", "[", "@", "ñ",
            "😀",
        ],
        marks,
    ]
    .concat();
    prop::collection::vec(select(fragments), 1..5).prop_map(|parts| format!("{}z", parts.concat()))
}

/// Each named value that has no names inside it. `Content-Length` is checked by itself.
fn values(tree: &Tree) -> Vec<(String, String)> {
    let is_inside_value =
        |node: Node| node.ancestors().skip(1).any(|holder| holder.is_named(&["v", "like"]));
    let has_names = |node: Node| {
        node.children().any(|child| child.kind() == Kind::Name) && !node.is_named(&["v", "like"])
    };
    let named = tree.nodes().filter(|&node| {
        !is_inside_value(node) && !has_names(node) && !node.is_named(&["Content-Length"])
    });
    let mut values: Vec<_> = named
        .filter_map(|node| Some((node.name()?.text().to_owned(), node.text().to_owned())))
        .collect();
    values.sort();
    values
}

fn assert_is_whole(tree: &Tree, before: &Tree) {
    let text = tree.root().text();
    assert_eq!(tree.requests().count(), before.requests().count(), "{text}");
    for request in tree.requests() {
        assert!(!request.parts.iter().any(|part| part.is_remark()), "{text}");
        if let Some(header) = request.header("Content-Length") {
            assert_eq!(
                header.text(),
                request.body(Masks::none()).unwrap().len().to_string(),
                "{text}"
            );
        }
    }
}

/// Holds the user's text against `meant`, a text that has the right values, however it spells them.
fn assert_shows(user: &User, before: &str, meant: Vec<(String, String)>, has_reason: bool) {
    let after = &user.0.document().tree;
    if has_reason {
        return assert_eq!(user.encoded(), before);
    }
    assert_eq!(values(after), meant, "{before} became {}", user.encoded());
    assert_is_whole(after, &tree(before));
}

fn with_value(text: &str, value: &str) -> Vec<(String, String)> {
    let mut values = values(&tree(text));
    values
        .iter_mut()
        .filter(|(name, _)| name == "v")
        .for_each(|(_, text)| *text = value.to_owned());
    values
}

fn any_place() -> impl Strategy<Value = String> {
    let in_params = select(TEXTS).prop_map(|text| filled(text, "a=%7e&v=old&z=x+y"));
    prop_oneof![in_params, select(OTHER_PLACES).prop_map(|text| filled(text, "old"))]
}

/// Damaged parameters, their button, and what they are once it is pressed.
fn damage() -> impl Strategy<Value = (&'static str, Action, &'static str)> {
    let repair = |repair| Action::Cure(Cure::Repair(repair));
    select(vec![
        ("v=50%&z=1", Action::Cure(Cure::EscapePercent), "v=50%25&z=1"),
        ("v=a%2520b&z=5%25", Action::Cure(Cure::Peel), "v=a%20b&z=5%25"),
        ("v=%u00F1&z=%93%FA%96%7B", Action::Cure(Cure::RepairPercentU), "v=%C3%B1&z=%93%FA%96%7B"),
        ("v=C++&z=9%", Action::Cure(Cure::EscapeBreaks), "v=C%2B%2B&z=9%25"),
        ("v=aB3+dE5/fg==&z=1", Action::Cure(Cure::EscapePlus), "v=aB3%2BdE5/fg==&z=1"),
        (
            "v=https://b.example/?a=1&b=2",
            Action::Cure(Cure::EncodeNested),
            "v=https://b.example/%3Fa=1%26b=2",
        ),
        ("v=u%CC%88&z=1", Action::Cure(Cure::Compose), "v=%C3%BC&z=1"),
        ("v=Espa%C3%83%C2%B1a&z=1", repair(Repair::Mojibake), "v=Espa%C3%B1a&z=1"),
        ("v=1&amp;z=O&#39;Brien", repair(Repair::Html), "v=1&z=O%27Brien"),
        ("v=1×tamp=2", repair(Repair::EatenEntity), "v=1&timestamp=2"),
        ("utm_source=x&v=1&gclid=2", Action::RemoveTrackers, "v=1"),
    ])
}

fn json_text() -> impl Strategy<Value = Value> {
    prop_oneof![3 => select(vec!["1", "5", "a", "b", "", "x,y"]).prop_map(Value::from), 1 => typed_text(&["&", "+", "%", "#", "="]).prop_map(Value::from)]
}

/// An object that `convention` can write.
fn json_object(convention: Convention) -> impl Strategy<Value = Value> {
    let nests = matches!(convention, Convention::Brackets | Convention::Dots);
    let list =
        prop::collection::vec(json_text(), if nests { 1 } else { 2 }..4).prop_map(Value::from);
    let object = (json_text(), json_text()).prop_map(move |(first, second)| {
        if nests { json!({"p": first, "q": [second]}) } else { first }
    });
    let member = prop_oneof![3 => json_text(), 3 => list, 1 => object, 1 => Just(Value::Null)];
    prop::collection::btree_map(select(vec!["id", "tag", "ids", "f", "año b"]), member, 1..4)
        .prop_map(|members| json!(members))
}

fn old_params() -> impl Strategy<Value = String> {
    let params = vec![
        "id=5",
        "tag=a",
        "tag=b",
        "tag=%61",
        "ids=1,5",
        "ids%5B0%5D=1&ids%5B1%5D=5",
        "ids.0=1&ids.1=5",
        "f%5Bp%5D=a",
        "f.p=a",
        "f",
    ];
    prop::collection::vec(select(params), 1..5)
        .prop_map(|params| format!("z=%7e&{}", params.join("&")))
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn an_edit_of_a_row(text in any_place(), typed in typed_text(&["&", "+", "%", "%41", "#", "\n"])) {
        let mut user = User::pasting(&text);
        let edit = Edit::Set(user.0.document().tree.named("v").unwrap().id(), typed.clone());
        let is_refused = user.try_apply(edit).is_err();
        prop_assert!(!is_refused || !text.contains("a=%7e") || text.contains("chunked"), "a parameter takes any text");
        assert_shows(&user, &text, with_value(&text, &typed), is_refused);
    }

    #[test]
    fn adding_moving_and_removing(template in select(TEXTS), typed in typed_text(&["&", "#"]), kind in 0..3) {
        let text = filled(template, "a=%7e&v=old&z=x+y");
        let mut user = User::pasting(&text);
        let document = user.0.document().clone();
        let (param, mut meant) = (document.tree.named("v").unwrap(), values(&document.tree));
        let edit = match kind {
            0 => Edit::Move(param.id(), Shift::Up),
            1 => {
                meant.retain(|(name, _)| name != "v");
                Edit::Remove(param.id())
            }
            _ => {
                meant.push(("v".into(), typed.clone()));
                meant.sort();
                Edit::Append { to: param.parent().unwrap().id(), name: "v".into(), value: typed }
            }
        };
        let is_refused = user.try_apply(edit).is_err();
        prop_assert!(!is_refused || text.contains("chunked"));
        assert_shows(&user, &text, meant, is_refused);
    }

    #[test]
    fn a_button(template in select(TEXTS), (damaged, button, cured) in damage()) {
        let text = filled(template, damaged);
        let mut user = User::pasting(&text);
        let is_refused = user.act(button).notice("not-changed").is_some();
        prop_assert!(!is_refused || !template.contains("?@@"), "a link takes every cure: {}", text);
        assert_shows(&user, &text, values(&tree(&filled(template, cured))), is_refused);
    }

    #[test]
    fn an_edit_in_the_plain_box(text in any_place(), typed in typed_text(&[])) {
        let mut user = User::pasting(&text);
        let plain = user.plain().replace("old", &typed);
        let is_refused = user.edit(Side::Plain, "old", &typed).notice("not-changed").is_some();
        prop_assert_eq!(user.plain(), plain);
        prop_assert!(!is_refused || !text.contains("a=%7e") || text.contains("chunked"), "a parameter takes any text");
        assert_shows(&user, &text, with_value(&text, &typed), is_refused);
    }

    #[test]
    fn the_json_tab(
        template in select([&TEXTS[2..], &["https://e.example/?@@#top", "/#/route?@@", "curl -G e.example -d k=1 -d '@@' --data-urlencode 'tag=c d'"]].concat()),
        params in old_params(),
        (convention, mut typed) in select(Convention::ALL.to_vec()).prop_flat_map(|convention| (Just(convention), json_object(convention))),
    ) {
        typed["z"] = "~".into();
        let text = filled(template, &params);
        let mut user = User::pasting(&text);
        let focus = user.focus();
        let rewrite = focus.query_json(Masks::none(), convention).unwrap().rewrite(&typed.to_string()).unwrap();
        let Ok(edited) = rewrite.apply() else {
            prop_assert!(text.contains("chunked") || text.contains("--data-urlencode"), "{} in {}", typed, text);
            return Ok(());
        };
        let after = user.rewrite(&edited).unwrap().focus();
        let query = after.query_json(Masks::none(), convention).unwrap();
        let json = query.json().unwrap();
        prop_assert_eq!(&json.parse::<Value>().unwrap(), &typed, "{} became {}", text, edited);
        prop_assert_eq!(query.rewrite(&json).unwrap().exact(), rewrite.exact(), "the preview of {}", edited);
        prop_assert!(edited.contains("z=%7e") && edited.contains(BYSTANDER) == text.contains(BYSTANDER), "{}", edited);
        assert_is_whole(&after.document.tree, &tree(&text));
    }
}
