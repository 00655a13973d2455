//! Commands that each kind of writer has changed, with the value that is to arrive.

use urlens::codec::Side;
use urlens::findings::Cure;
use urlens::repairs::Repair;
use urlens::servers::conventions::Convention;
use urlens::tree::Masks;
use urlens::workbench::{Action, Caret, Focus, Scope, Typing, Workbench};

use super::commands::Sample;

/// Commands with parameters at `@@`. Those with `##` get a true `Content-Length`.
const WITH_PARAMS: &[&str] = &[
    "curl 'shop.example/p?@@' --json '{\"like\":\"%25ab &lt; 5%\"}'",
    "curl \"shop.example/p?@@\" \\\n  -H 'X-Note: %25ab'",
    "curl $'shop.example/p?@@'",
    "curl -G shop.example/p -d '@@'",
    "curl shop.example/p -H 'Content-Length: ##' --data-raw '@@'",
];

/// Commands whose value `v` is `old`, and is not percent-encoded.
const WITH_VALUES: &[&str] = &[
    "curl shop.example/p --json '{\"v\":\"old\"}'",
    "curl shop.example/p --json \"{\\\"v\\\":\\\"old\\\"}\"",
    "curl shop.example/p --data-urlencode v=old",
    "curl shop.example/p -H 'v: old'",
    "curl shop.example/p -b 'v=old; z=1'",
    "curl shop.example/p?v=old",
];

/// None of it does harm in a shell, should its quoting fail.
const TYPED: &str = r#"it's "$x" (año) \ {a,b}! [1]"#;

pub fn for_curl() -> Vec<Sample> {
    all(WITH_PARAMS, WITH_VALUES)
}

pub fn for_fetch() -> Vec<Sample> {
    let with_params = [
        r#"fetch("http://shop.example/p?@@");"#,
        "fetch('http://shop.example/p?@@');",
        "fetch(`http://shop.example/p?@@`);",
        r#"fetch("http://shop.example/p", {"method": "POST", "headers": {"content-type": "application/x-www-form-urlencoded"}, "body": "@@"});"#,
    ];
    let with_values = [
        r#"fetch("http://shop.example/p", {"method": "PUT", "body": "{\"v\":\"old\"}"});"#,
        r#"fetch('http://shop.example/p', {method: 'PUT', body: '{"v":"old"}'});"#,
        r#"fetch("http://shop.example/p", {"headers": {"cookie": "v=old; z=1"}});"#,
    ];
    all(&with_params, &with_values)
}

pub fn for_powershell() -> Vec<Sample> {
    let with_params = [
        r#"iwr "http://shop.example/p?@@""#,
        "iwr 'http://shop.example/p?@@'",
        r#"iwr http://shop.example/p -Method POST -Body "@@""#,
    ];
    let with_values = [
        r#"iwr http://shop.example/p -Method PUT -Body "{`"v`":`"old`"}""#,
        r#"iwr http://shop.example/p -Method PUT -Body '{"v":"old"}'"#,
        "iwr http://shop.example/p?v=old",
    ];
    all(&with_params, &with_values)
}

fn all(with_params: &[&str], with_values: &[&str]) -> Vec<Sample> {
    let cure = |cure| Action::Cure(cure);
    let buttons = [
        ("cure", "v=50%", cure(Cure::EscapePercent), "50%"),
        ("cure", "v=C++&z=1", cure(Cure::EscapeBreaks), "C++"),
        ("cure", "v=a%2520b", cure(Cure::Peel), "a b"),
        ("cure", "v=%u00F1", cure(Cure::RepairPercentU), "ñ"),
        ("repair", "z=1&amp;v=O&#39;Brien&#36;x", cure(Cure::Repair(Repair::Html)), "O'Brien$x"),
        ("repair", "v=Espa%C3%83%C2%B1a", cure(Cure::Repair(Repair::Mojibake)), "España"),
        ("trackers", "utm_source=x&v=1&gclid=2", Action::RemoveTrackers, "1"),
    ];
    let mut samples = Vec::new();
    for template in with_params {
        let with =
            |params: &str| template.replace("@@", params).replace("##", &params.len().to_string());
        for (writer, params, button, value) in buttons.clone() {
            samples.extend(written(writer, &with(params), value, |bench| bench.apply(button)));
        }
        samples.extend(written("json tab", &with("v=old&z=%7e"), TYPED, through_json));
        samples.extend(written("plain box", &with("v=old&z=%7e"), TYPED, through_plain_box));
    }
    for command in with_values {
        samples.extend(written("plain box", command, TYPED, through_plain_box));
        samples.extend(written("json tab", command, TYPED, through_json));
    }
    samples
}

/// The sample of `command` after `write`, if that changes it.
fn written(
    writer: &str,
    command: &str,
    value: &str,
    write: impl FnOnce(&mut Workbench),
) -> Option<Sample> {
    let mut bench = Workbench::default();
    bench.apply(Action::Type(Side::Encoded, Typing::paste(command)));
    write(&mut bench);
    let after = bench.conversion().encoded.to_string();
    (after != command)
        .then(|| Sample { meant: Some(value.to_owned()), ..Sample::new(writer, after) })
}

fn through_json(bench: &mut Workbench) {
    let focus = Focus::new(bench.document(), Caret::default());
    let query =
        focus.query_json(Masks::none(), Convention::Repeated).filter(|query| !query.is_empty());
    let json = serde_json::json!({ "v": TYPED, "added": "a b" }).to_string();
    if let Some(Ok(text)) = query.and_then(|query| Some(query.rewrite(&json).ok()?.apply())) {
        bench.apply(Action::Rewrite { text: text.into(), is_link: false });
    }
}

fn through_plain_box(bench: &mut Workbench) {
    let text = bench.conversion().plain.replace("old", TYPED).into();
    bench
        .apply(Action::Type(Side::Plain, Typing { text, scope: Scope::Part, ..Typing::default() }));
}
