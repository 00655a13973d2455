//! Holds the code for a link or a request to what the real runtimes did with it, in `./x record`'s fixture.

use std::collections::BTreeMap;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::Deserialize;
use serde_json::Value;
use url::Url;
use urlens::code::Recipe;
use urlens::languages::Language;
use urlens::percent::{Plus, decode_bytes};
use urlens::tree::formats::http::multipart;
use urlens::tree::{Kind, Layer, Masks, Node, Request, Role};

use crate::recorded_requests::Arrived;
use crate::support::{User, tree};

/// What a client may send without being given it as a header.
const ADDED_HEADERS: &str = "host user-agent accept accept-encoding accept-language connection content-length \
    content-type sec-fetch-mode authorization referer";
const USER: &str = "://ana:p%40ss@";

#[derive(Deserialize)]
struct Recording {
    text: String,
    runs: BTreeMap<String, Run>,
}

#[derive(Deserialize)]
struct Run {
    code: String,
    printed: Option<String>,
    arrived: Option<Vec<Arrived>>,
}

fn recordings() -> impl Iterator<Item = Recording> {
    include_str!("../recorded-code.jsonl").lines().map(|line| serde_json::from_str(line).unwrap())
}

fn recipe(text: &str) -> Recipe {
    Recipe::of(User::pasting(text).focus().subject().unwrap(), Masks::none()).unwrap()
}

#[test]
fn the_code_is_the_code_that_was_run() {
    for Recording { text, runs } in recordings() {
        let recipe = recipe(&text);
        assert_eq!(runs.len(), recipe.languages().len(), "{text}");
        for &language in recipe.languages() {
            assert_eq!(recipe.code(language), runs[language.id()].code);
        }
    }
}

/// Each name, and its value if it has an `=`, as bytes.
fn params(query: &str, plus: Plus) -> Vec<Vec<Vec<u8>>> {
    let decoded = |param: &str| param.splitn(2, '=').map(|raw| decode_bytes(raw, plus)).collect();
    query.split('&').filter(|param| !param.is_empty()).map(decoded).collect()
}

/// What a link means, as the `url` crate splits it.
fn meaning(link: &str) -> impl PartialEq + std::fmt::Debug + use<> {
    let link = if link.starts_with("shop.") { format!("https://{link}") } else { link.to_owned() };
    let url = Url::parse("https://base.example").unwrap().join(&link).unwrap();
    let bytes = |raw: &str| decode_bytes(raw, Plus::Literal);
    let plus = if url.scheme() == "mailto" { Plus::Literal } else { Plus::Space };
    (
        url[..url::Position::BeforePath].to_owned(),
        url.path().split('/').map(bytes).collect::<Vec<_>>(),
        params(url.query().unwrap_or_default(), plus),
        url.fragment().map(bytes),
    )
}

#[test]
fn each_program_prints_the_same_link() {
    let links: Vec<_> =
        recordings().filter(|recording| recording.runs.len() == Language::ALL.len()).collect();
    assert!(links.len() >= 40);
    for Recording { text, runs } in links {
        for (language, Run { printed, code, .. }) in runs {
            let mut printed = printed.unwrap();
            // curl takes the user and password out of the link that it prints.
            if language == "shell" && code.contains(USER) {
                printed = printed.replacen("://", USER, 1);
            }
            assert_eq!(meaning(&printed), meaning(&text), "{language}: {printed}");
            if text.contains("Signature=") {
                assert!(
                    code.contains("stays as written") && printed == text,
                    "{language}: {printed}"
                );
            }
        }
    }
}

#[test]
fn each_client_sends_the_same_request() {
    let requests: Vec<_> =
        recordings().filter(|recording| recording.runs.len() < Language::ALL.len()).collect();
    assert!(requests.len() >= 40);
    for Recording { text, runs } in requests {
        let tree = tree(&text);
        let request = tree.requests().next().unwrap();
        for Run { code, arrived, .. } in runs.values() {
            let [arrived] = arrived.as_deref().unwrap() else {
                panic!("not one request for {code}")
            };
            assert_eq!(arrived.method, request.part(Role::Method).unwrap().text(), "{code}");
            assert_same_target(&request, arrived, code);
            assert_same_headers(&request, arrived, code);
            assert_same_body(&request, arrived, code);
        }
    }
}

fn assert_same_target(request: &Request, arrived: &Arrived, code: &str) {
    let query = request.query(Masks::none()).unwrap_or_default();
    let path = request.url().unwrap().written.path;
    let target = format!("{path}?{query}");
    assert_eq!(meaning(&arrived.target), meaning(&target), "{code}");
    if request.node.text().contains("Signature=") {
        assert!(arrived.target == target || code.contains("But requests tidies"), "{code}");
    }
}

fn assert_same_headers(request: &Request, arrived: &Arrived, code: &str) {
    let sent = |wanted: &str| {
        let found = arrived.headers.iter().find(|(name, _)| name.eq_ignore_ascii_case(wanted));
        found.map(|(_, value)| value.as_str())
    };
    let is_the_clients = |header: &Node| {
        header.is_named(&["Connection", "Content-Length", "Host"])
            || header.text().starts_with("multipart/")
    };
    let given: Vec<_> =
        request.parts_with(Role::Header).filter(|header| !is_the_clients(header)).collect();
    for name in given.iter().map(|header| header.name().unwrap().text()) {
        let values: Vec<_> = given
            .iter()
            .filter(|other| other.is_named(&[name]))
            .map(|other| other.text())
            .collect();
        let separator = if name.eq_ignore_ascii_case("cookie") { "; " } else { ", " };
        assert_eq!(sent(name), Some(&*values.join(separator)), "{code}");
    }
    for (name, _) in &arrived.headers {
        let is_usual = ADDED_HEADERS.split(' ').any(|added| added.eq_ignore_ascii_case(name));
        assert!(is_usual || request.header(name).is_some(), "{name} in {code}");
    }
    let holder = request.part(Role::Credentials).unwrap_or(request.url().unwrap().node);
    let user: Vec<_> = holder
        .children()
        .filter(|part| matches!(part.kind(), Kind::User | Kind::Password))
        .map(|part| part.text())
        .collect();
    if holder.role() == Some(Role::Credentials) && !holder.text().contains(':') {
        assert!(
            sent("Authorization").is_none() && code.contains("No credentials are sent"),
            "{code}"
        );
    } else if !user.is_empty() {
        let joined = [user[0], ":", user.get(1).unwrap_or(&"")].concat();
        assert_eq!(
            sent("Authorization"),
            Some(&*format!("Basic {}", STANDARD.encode(joined))),
            "{code}"
        );
    }
}

fn assert_same_body(request: &Request, arrived: &Arrived, code: &str) {
    let all = || request.node.tree().nodes();
    for file in all().filter(|node| node.role() == Some(Role::BodyFile)) {
        let named = format!("{:?}.", file.name().unwrap_or(file).text());
        assert!(
            code.lines().any(|line| line.contains("Not sent") && line.contains(&named)),
            "{code}"
        );
    }
    let fields = all().filter(|node| node.role() == Some(Role::Multipart));
    let fields: Vec<_> = fields.map(|field| (field.name().unwrap().text(), field.text())).collect();
    let body = request.body(Masks::none()).unwrap_or_default();
    let is_json = request.part(Role::Body).is_some_and(|body| body.layer() == Some(Layer::Json));
    if !fields.is_empty() {
        let sent = multipart::read(&arrived.body).unwrap().into_iter();
        assert_eq!(
            sent.filter_map(|part| Some((part.name?.text(), part.value))).collect::<Vec<_>>(),
            fields,
            "{code}"
        );
    } else if all().any(|node| node.role() == Some(Role::BodyFile)) {
        assert!(multipart::read(&arrived.body).is_none() && !arrived.body.contains('='), "{code}");
    } else if request.form(Masks::none()).is_some() {
        assert_eq!(params(&arrived.body, Plus::Space), params(&body, Plus::Space), "{code}");
    } else if is_json && !code.contains(" stays as ") {
        assert_eq!(
            arrived.body.parse::<Value>().unwrap(),
            body.parse::<Value>().unwrap(),
            "{code}"
        );
    } else {
        assert_eq!(arrived.body, body, "{code}");
    }
}

#[test]
fn a_request_without_a_host_gives_the_code_of_its_link() {
    let recipe =
        recipe(r#"192.0.2.1 - - [01/Jan/2026:09:30:00 +0000] "GET /find?q=a+b HTTP/1.1" 200 512"#);
    assert!(!recipe.is_request());
    assert!(recipe.code(Language::Python).contains(r#""q": "a b","#));
}

#[test]
fn what_the_code_cannot_do_is_a_comment_in_every_client() {
    for (request, comment) in [
        ("curl https://a.example/ -d $'@a\\nrm x\u{2028}y'", r#"the file "a\nrm x\u2028y"."#),
        (r#"curl "$BASE/a/${ID}" -X PUT -d a=1"#, r#"Replace "${ID}""#),
        ("fetch('/api', {method: 'POST', body: 'hi'})", "The host is not known"),
        ("curl https://a.example/ -kL --max-time 5", r#"the options "-kL --max-time""#),
        ("curl https://a.example/ --digest -u ana:pw", "No credentials are sent"),
        ("curl https://a.example/ -H 'Upgrade: websocket'", r#"the header "Upgrade""#),
        (
            r#"fetch("https://a.example/", {headers: {"@notes.txt": "x"}})"#,
            r#"the header "@notes.txt""#,
        ),
        ("curl https://a.example/ -F 'm={};type=application/json'", "media types"),
        (
            "curl https://a.example/ -H 'Content-Type: multipart/mixed' -F a=1",
            "whatever type it had",
        ),
        ("curl https://a.example/a/../b", "resolves . and .."),
        ("curl https://a.example/a/.%2E/b", "resolves . and .."),
    ] {
        let recipe = recipe(request);
        for code in recipe.languages().iter().map(|&language| recipe.code(language)) {
            assert!(
                code.lines().any(|line| line.starts_with(['#', '/']) && line.contains(comment)),
                "{code}"
            );
        }
    }
}

#[test]
fn a_request_keeps_its_address_as_far_as_it_is_known() {
    for (request, command) in [
        (
            r#"curl "$BASE/a/${ID}" -X PUT"#,
            "curl --globoff '$BASE/a/${ID}' \\\n  --request 'PUT'\n",
        ),
        ("GET /a HTTP/1.1\nHost: localhost:3000", "curl 'http://localhost:3000/a'\n"),
        ("GET /a HTTP/1.1\nHost: a.example", "curl 'https://a.example/a'\n"),
        (
            "curl -I https://a.example/ -H 'Host: a.example'",
            "curl 'https://a.example/' \\\n  --head\n",
        ),
    ] {
        let code = recipe(request).code(Language::Shell);
        assert!(code.ends_with(command), "{code}");
    }
}

#[test]
fn two_requests_of_one_command_are_not_sent_as_one() {
    assert!(
        !recipe("curl https://a.example/a -d a=1 --next https://a.example/b -X DELETE")
            .is_request()
    );
}

#[test]
fn json_keeps_a_line_break_after_it() {
    let recipe = recipe("curl https://a.example/_bulk --json '{\"a\":1}\n'");
    assert!(recipe.code(Language::Python).contains(r#"data = '{"a":1}\n'"#));
}
