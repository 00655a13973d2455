//! A secret is planted in generated requests, logs, configuration and prose, and must be found nowhere.

use base64::Engine;
use base64::engine::general_purpose::{STANDARD, STANDARD_NO_PAD, URL_SAFE_NO_PAD};
use proptest::prelude::*;
use proptest::sample::select;
use urlens::json::quoted;
use urlens::percent::{Plus, decode_bytes, sets};
use urlens::records::{Facet, Passwords, Table};
use urlens::secrets::redacted;
use urlens::tree::{Kind, Tree};

use crate::drawn::outside_the_boxes;
use crate::support::{User, seeded, tree};
use crate::tables::{FILE, saved_counts, saved_rows};

const INNOCENT_NAMES: &str =
    "x q id note ref state data user status time accept value name v u page lang";
const PASSWORD_NAMES: &str = "password password_current newPassword DB_PASSWORD pass1 newpass pwd \
    userPasswordConfirm passphrase contraseña mot_de_passe db.password";
const OTHER_SECRET_NAMES: &str =
    "token api_key search_api_key clientSecret mfa_code cvv X-Auth-Token sessionid";

/// Texts that hold `VALUE` under `NAME`, and that can stand alone or be the value of another.
const SNIPPETS: &[&str] = &[
    "https://a.example/in?page=2&NAME=VALUE&q=tea",
    "https://a.example/in?user[NAME][first]=VALUE",
    "https://a.example/#/route?NAME=VALUE",
    "https://a.example/a;NAME=VALUE?page=2",
    "page=2&NAME=VALUE",
    r#"{"user": {"NAME": "VALUE"}, "n": 1}"#,
    r#"{"NAME": ["VALUE"]}"#,
    r#"[{"name": "NAME", "kind": "text", "value": "VALUE"}]"#,
    r#"{"args": ["--NAME", "VALUE", "-v"]}"#,
    "(NAME:'VALUE',n:1)",
    "Server=db;NAME=VALUE;Database=shop",
    "<a><ns:NAME kind=\"text\">VALUE</ns:NAME></a>",
    "<add key=\"NAME\" value=\"VALUE\"/>",
    "NAME: VALUE",
    "login failed (NAME = 'VALUE') after 3 tries",
];

/// Texts that are only ever pasted as they are.
const DOCUMENTS: &[&str] = &[
    "curl https://a.example/ -H 'NAME: VALUE'",
    "curl https://a.example/ -b 'theme=dark; NAME=VALUE'",
    "curl https://a.example/ -F 'NAME=VALUE' --data-urlencode 'NAME=VALUE'",
    "POST / HTTP/1.1\nHost: a.example\n\n--b\nContent-Disposition: form-data; name=\"NAME\"\n\nVALUE\n--b--",
    "--b\r\nContent-Disposition: form-data; name=\"NAME\"\r\n\r\nVALUE\r\n--b--",
    "fetch('https://a.example/', { headers: { 'NAME': 'VALUE' } })",
    "fetch(url, {\n  method: 'POST',\n  body: JSON.stringify({ NAME: 'VALUE' }),\n})",
    "fetch('https://a.example/', {\n  // NAME: VALUE\n})",
    "Invoke-RestMethod https://a.example/ -Headers @{ 'NAME' = 'VALUE' }",
    "Invoke-RestMethod https://a.example/ -Method Post -Body @{\n  NAME = 'VALUE'\n}",
    "$s = New-Object Microsoft.PowerShell.Commands.WebRequestSession\n$s.Cookies.Add((New-Object System.Net.Cookie(\"NAME\", \"VALUE\", \"/\", \"a.example\")))\niwr https://a.example -WebSession $s",
    "level=info NAME=VALUE method=GET path=/in",
    "WARN NAME is VALUE for GET /in",
    "export DB=\"Server=db;NAME=VALUE;Database=shop\"",
    "curl --NAME VALUE https://a.example/",
    "HTTP/1.1 200 OK\nSet-Cookie: NAME=VALUE; Path=/",
    r#"192.0.2.1 - - [01/Mar/2026:10:00:00 +0000] "POST /in HTTP/1.1" 200 1 "-" "curl/8.5.0" "{\x22NAME\x22:\x22VALUE\x22}""#,
    r#"2026-03-01 10:00:00 INFO Parameters: {"user"=>"ana", "NAME"=>"VALUE"}"#,
    r#"web-1 | body="{\"NAME\":\"VALUE\"}" url=https://a.example/"#,
    "level=info url=/in NAME=VALUE n=1",
    "URL=https://a.example/\nNAME=VALUE\nN=1",
    "export NAME=\"VALUE\"",
    "[db]\nNAME = VALUE\nurl = https://a.example/",
    "db:\n  NAME: >-\n    VALUE\n  port: 1",
    "- name: NAME\n  value: VALUE",
    "variable \"NAME\" {\n  default = \"VALUE\"\n}",
    "<key>NAME</key>\n<string>VALUE</string>",
    "<NAME>\n  VALUE\n</NAME>",
    "$config = [\n  'NAME' => 'VALUE',\n];",
    "client.set(\"NAME\", \"VALUE\");",
    "// NAME = VALUE",
    "/usr/bin/tool --NAME VALUE https://a.example/",
    "| NAME | VALUE |",
    "| user | NAME |\n|---|---|\n| ana | VALUE |",
    "user,NAME,role\nana,red,admin\nbo,VALUE,guest",
    "NAME: null#VALUE",
    "Login error NAME=VALUE user=ana",
    "curl/8.5.0 failed with NAME: VALUE",
    "Here is the NAME for staging:\nVALUE",
    "NAME = \"\"\"\nfirst\nVALUE\n\"\"\"",
    "NAME=\"first\nVALUE\"",
    "export NAME=first\\\nVALUE",
    "NAME = <<EOT\nfirst\nVALUE\nEOT",
    "NAME:\n- first\n- VALUE",
    "- value: VALUE\n  name: NAME",
    "<input value=\"VALUE\" name=\"NAME\">",
    "<input type=\"NAME\" name=\"a\" value=\"VALUE\">",
    "<NAME type=\"value\">VALUE</NAME>",
    "<name>NAME</name><value>VALUE</value>",
    "https://a.example/?name=NAME&value=VALUE",
    "accept\n*/*\nNAME:\nVALUE",
    "Hi, I opened https://a.example/?q=tea and my NAME is VALUE",
    "&lt;NAME&gt;VALUE&lt;/NAME&gt;",
];

/// Ways to make a text the value of another.
const NESTINGS: &[fn(&str) -> String] = &[
    |inner| format!("https://b.example/?next={}", sets::FORM.encode(inner)),
    |inner| format!("https://b.example/#s={}", sets::STRICT.encode(sets::STRICT.encode(inner))),
    |inner| format!("https://b.example/?s={}", URL_SAFE_NO_PAD.encode(inner)),
    |inner| format!("{{\"body\": {}}}", quoted(inner)),
    |inner| format!("a=1&b={}", sets::STRICT.encode(STANDARD.encode(inner))),
];

/// Ways to paste a text.
const CARRIERS: &[fn(&str) -> String] = &[
    |text| text.to_owned(),
    |text| format!("Some notes\r\n\r\n  {text}  \r\nhttps://c.example/\r\n"),
    |text| format!("curl https://c.example/ --data-raw '{}'", text.replace('\'', r"'\''")),
    |text| format!("POST /in HTTP/1.1\nHost: c.example\n\n{text}"),
    |text| {
        format!(
            "192.0.2.1 - - [01/Mar/2026:10:00:00 +0000] \"GET /?d={} HTTP/1.1\" 200 5",
            sets::STRICT.encode(text)
        )
    },
    |text| format!("{{\"method\": \"POST\", \"url\": \"/in\", \"data\": {}}}", quoted(text)),
    |text| format!("fetch(\"/in\", {{\"method\": \"POST\", \"body\": {}}});", quoted(text)),
    |text| format!("iwr https://c.example/ -Method Post -Body '{}'", text.replace('\'', "''")),
    |text| format!("2026-03-01T10:00:00Z WARN POST /in failed: {text}"),
    |text| format!("2026-03-01T10:00:00Z WARN request failed: {text}"),
];

fn one_of(names: &'static str) -> impl Strategy<Value = &'static str> {
    select(names.split_whitespace().collect::<Vec<_>>())
}

/// A text with `NAME` and `VALUE` filled in, and that value.
fn planted(
    name: impl Strategy<Value = &'static str>,
    secret: impl Strategy<Value = String>,
) -> impl Strategy<Value = (String, String)> {
    let nested =
        (select(SNIPPETS), prop::collection::vec(select(NESTINGS), 0..3), select(CARRIERS));
    let place = prop_oneof![3 => nested, 1 => select(DOCUMENTS).prop_map(|text| (text, Vec::new(), CARRIERS[0]))];
    (place, name, secret).prop_map(|((template, nestings, carrier), name, secret)| {
        let text = template.replace("NAME", name).replace("VALUE", &secret);
        (carrier(&nestings.iter().fold(text, |inner, nest| nest(&inner))), secret)
    })
}

fn mixed_secret() -> impl Strategy<Value = String> {
    prop_oneof![
        "(Tiger|otter|WINTER)[0-9]{1,4}[a-z]?",
        "[0-9]{2,4}(tulip|Heron)",
        "[a-z][0-9][a-z0-9]{3,12}",
        "[A-Za-z0-9]{2,20}[0-9][A-Za-z]{2}",
        "[a-z][0-9][a-z][0-9]-[a-z0-9]{4}",
        "Heron[_!*~-][0-9]{2}",
    ]
}

fn any_secret() -> impl Strategy<Value = String> {
    prop_oneof![mixed_secret(), "(winterday|Heronbrook|marigold)", "[3-9]{6}"]
}

/// Whether `secret` can be had from `text` by any chain of percent-decoding and Base64.
fn leaks(text: &str, secret: &str, rounds: usize) -> bool {
    let lossy = |bytes: Vec<u8>| String::from_utf8_lossy(&bytes).into_owned();
    let words = text.split(|mark: char| !mark.is_ascii_alphanumeric() && !"+/-_".contains(mark));
    let in_base64 = words.filter(|word| word.len() > secret.len()).filter_map(|word| {
        STANDARD_NO_PAD.decode(word.replace('-', "+").replace('_', "/")).ok().map(lossy)
    });
    let mut decodings = in_base64.chain([lossy(decode_bytes(text, Plus::Literal))]);
    text.contains(secret)
        || (rounds > 0 && decodings.any(|inner| inner != text && leaks(&inner, secret, rounds - 1)))
}

fn leaks_without_base64(text: &str, secret: &str) -> bool {
    let decode = |text: &String| {
        Some(String::from_utf8_lossy(&decode_bytes(text, Plus::Literal)).into_owned())
    };
    std::iter::successors(Some(text.to_owned()), decode).take(6).any(|text| text.contains(secret))
}

/// All that the table draws of a log that has `text` among its lines, and the CSV that it saves.
fn table_and_csv(text: &str, name: &str) -> (String, String) {
    let file = format!("https://a.example/?q=tea\nhttps://a.example/?q=milk\n{text}\n");
    let mut table = Table::of_bytes(file.as_bytes());
    table.choose(Some(Facet::Param(name.to_owned())));
    while table.advance() {}
    let rows: Vec<_> = (0..)
        .map_while(|position| table.row_preview(position, &[name.to_owned()], Passwords::Masked))
        .collect();
    let counted =
        [table.names(100, Passwords::Masked), table.values(100, Passwords::Masked)].concat();
    let counted: Vec<_> = counted.into_iter().map(|value| value.shown).collect();
    let drawn = format!("{rows:?} {counted:?} {:?}", table.report().shown_lines(Passwords::Masked));
    (drawn, saved_rows(&table, &[name], FILE) + &saved_counts(&table))
}

/// The hosts and the names of the parameters of the links that `tree` has on its lines.
fn hosts_and_names(tree: &Tree) -> Vec<&str> {
    let parts = tree.root().children().flat_map(|line| line.children());
    parts
        .filter(|part| matches!(part.kind(), Kind::Host | Kind::Name))
        .map(|part| part.text())
        .collect()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_secret_of_letters_and_digits_is_not_in_the_copy_whatever_its_name((text, secret) in planted(one_of(INNOCENT_NAMES), mixed_secret())) {
        // The header of that name is one of those that stay.
        prop_assume!(!text.contains("-H 'accept:"));
        let copy = redacted(&tree(&text));
        prop_assert!(leaks(&text, &secret, 12) && !leaks(&copy, &secret, 12), "{}", copy);
    }

    #[test]
    fn no_secret_under_a_secrets_name_is_in_the_copy((text, secret) in planted(prop_oneof![one_of(PASSWORD_NAMES), one_of(OTHER_SECRET_NAMES)], any_secret())) {
        let copy = redacted(&tree(&text));
        prop_assert!(!leaks(&copy, &secret, 12), "{}", copy);
    }

    #[test]
    fn no_password_is_drawn_outside_the_boxes((text, secret) in planted(one_of(PASSWORD_NAMES), any_secret())) {
        // The page does not open Base64 in the middle of a sentence, and so never draws what it holds.
        prop_assume!(!text.contains("request failed") || leaks_without_base64(&text, &secret));
        let drawn = outside_the_boxes(&User::pasting(&text));
        prop_assert!(!leaks(&drawn, &secret, 8), "{}", drawn);
        let (table, csv) = table_and_csv(&text, "next");
        prop_assert!(!leaks(&table, &secret, 8), "{}", table);
        prop_assert!(!leaks(&csv, &secret, 8) && !csv.contains('•'), "{}", csv);
    }

    #[test]
    fn a_redacted_link_has_the_same_host_and_names(
        host in "(www|shop2|api)\\.example", params in prop::collection::vec((prop_oneof![one_of(INNOCENT_NAMES), one_of(PASSWORD_NAMES), one_of(OTHER_SECRET_NAMES)], prop_oneof![any_secret(), "(page|user|example)"]), 1..6),
    ) {
        let query: Vec<_> = params.iter().map(|(name, value)| format!("{name}={value}")).collect();
        let link = tree(&format!("https://{host}/a?{}", query.join("&")));
        let copy = tree(&redacted(&link));
        prop_assert_eq!(hosts_and_names(&copy), hosts_and_names(&link));
    }
}

#[test]
fn the_table_hides_a_password_whole_and_saves_no_key() {
    let (drawn, csv) =
        table_and_csv("/cb#password=ab%26cd%3Def\n/a?api_key=winterday&page=2", "api_key");
    assert!(drawn.contains("\"#password=••••••\"") && drawn.contains("winterday"), "{drawn}");
    assert!(
        csv.contains("#password=REDACTED,\r\n") && csv.contains("=REDACTED&page=2,REDACTED"),
        "{csv}"
    );
    assert!(!csv.contains("winterday"), "{csv}");

    let (drawn, csv) = table_and_csv("/a?password=marigold&again=marigold", "q");
    assert!(drawn.contains("again=••••••") && csv.contains("again=REDACTED"), "{drawn} {csv}");

    let (drawn, _) =
        table_and_csv("login with password red wine failed\npassword:\n  marigold", "q");
    assert!(drawn.contains("login with password ••••••") && !drawn.contains("marigold"), "{drawn}");
}
