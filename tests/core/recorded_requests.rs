//! Holds the core to what the real curl, Node and PowerShell sent, in the fixtures that `./x record` writes.

use crate::support::tree;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::Deserialize;
use serde_json::Value;
use urlens::edit::Edit;
use urlens::percent::{Plus, decode_bytes};
use urlens::tree::formats::curl::option_with_value;
use urlens::tree::formats::http::multipart;
use urlens::tree::{Kind, Masks, Node, Request, Role, Tree};

const CURL_HEADERS: &str = "host user-agent accept accept-encoding content-length content-type";

/// A program with its recordings.
struct Client {
    name: &'static str,
    fixture: &'static str,
    /// The headers that it adds by itself.
    own_headers: &'static [&'static str],
    /// The fewest commands that agree, and that were edited.
    floors: (usize, usize),
}

const CURL: Client = Client {
    name: "curl",
    fixture: include_str!("../recorded-curl.jsonl"),
    own_headers: &[CURL_HEADERS],
    floors: (288, 65),
};
const CLIENTS: [Client; 3] = [
    CURL,
    Client {
        name: "fetch",
        fixture: include_str!("../recorded-fetch.jsonl"),
        own_headers: &[CURL_HEADERS, "connection accept-language sec-fetch-mode"],
        floors: (138, 40),
    },
    Client {
        name: "PowerShell",
        fixture: include_str!("../recorded-powershell.jsonl"),
        own_headers: &["host user-agent accept-encoding content-length content-type"],
        floors: (137, 44),
    },
];

#[derive(Deserialize)]
struct Recording {
    origin: String,
    command: String,
    for_cmd: Option<String>,
    edit: Option<[String; 3]>,
    meant: Option<String>,
    arrived: Vec<Arrived>,
}

#[derive(Deserialize)]
pub struct Arrived {
    pub method: String,
    pub target: String,
    pub headers: Vec<(String, String)>,
    pub body: String,
}

impl Arrived {
    fn value_of(&self, name: &str) -> Option<String> {
        let Self { method, target, headers, body } = self;
        let headers: String =
            headers.iter().map(|(name, value)| format!("{name}: {value}\n")).collect();
        let message = tree(&format!("{method} {target} HTTP/1.1\n{headers}\n{body}"));
        Some(message.named(name)?.text().to_owned())
    }
}

impl Client {
    fn recordings(&self) -> impl Iterator<Item = Recording> {
        self.fixture.lines().skip(1).map(|line| serde_json::from_str(line).unwrap())
    }

    /// Whether the client may send the header called `name` for `request` without being given it.
    fn adds(&self, name: &str, request: &Request) -> bool {
        let has_referrer = request.parts.iter().any(|part| part.is_named(&["referrer"]));
        self.own_headers.iter().any(|names| names.split(' ').any(|listed| listed == name))
            || (name == "referer" && has_referrer)
    }
}

/// Whether the page says that it does not know all that is sent.
fn is_declined(tree: &Tree) -> bool {
    tree.nodes().any(|node| {
        matches!(node.role(), Some(Role::Remark(_) | Role::BodyFile | Role::OptionFile))
            || !node.variables().is_empty()
    })
}

fn headers_of(request: &Request) -> Vec<(String, String)> {
    let named = request.parts.iter().filter(|part| part.role() == Some(Role::Header));
    let mut headers: Vec<_> = named
        .map(|part| (part.name().unwrap().text().to_lowercase(), part.text().to_owned()))
        .collect();
    let holder = request.part(Role::Credentials).or(request.url().map(|url| url.node)).unwrap();
    let user: Vec<_> = holder
        .children()
        .filter(|own| matches!(own.kind(), Kind::User | Kind::Password))
        .map(Node::text)
        .collect();
    if !user.is_empty() {
        headers
            .push(("authorization".into(), format!("Basic {}", STANDARD.encode(user.join(":")))));
    }
    headers
}

/// In order, and with each cookie by itself.
fn comparable(headers: impl Iterator<Item = (String, String)>) -> Vec<String> {
    let mut lines = Vec::new();
    for (name, value) in headers {
        lines.extend(
            value
                .split(|own| own == ';' && name == "cookie")
                .map(|own| format!("{name}: {}", own.trim())),
        );
    }
    lines.sort();
    lines
}

fn assert_agrees(client: &Client, tree: &Tree, arrived: &Arrived) {
    let (request, command) = (tree.requests().next().unwrap(), tree.root().text());
    assert_eq!(request.part(Role::Method).unwrap().text(), arrived.method, "{command}");

    let link = request.url().unwrap().written;
    let (path, query) = arrived
        .target
        .split_once('?')
        .map_or((&*arrived.target, None), |(path, query)| (path, Some(query)));
    // curl escapes what is no ASCII, and for its query it writes hex digits in either case.
    let bytes = |text: &str, plus| {
        text.split(['/', '&']).map(|own| decode_bytes(own, plus)).collect::<Vec<_>>()
    };
    assert_eq!(
        bytes(if link.path.is_empty() { "/" } else { link.path }, Plus::Literal),
        bytes(path, Plus::Literal),
        "{command}"
    );
    let own_query = request.query(Masks::none());
    assert_eq!(
        own_query.map(|own| bytes(&own, Plus::Literal)),
        query.map(|own| bytes(own, Plus::Literal)),
        "{command}"
    );

    let mut own = headers_of(&request);
    if request.header("Host").is_none() {
        own.push(("host".into(), link.authority.unwrap().hosts.into()));
    }
    let real = arrived.headers.iter().map(|(name, value)| (name.to_lowercase(), value.clone()));
    let real = real.filter(|(name, _)| {
        !client.adds(name, &request) || own.iter().any(|(given, _)| given == name)
    });
    assert_eq!(comparable(own.iter().cloned()), comparable(real), "{command}");

    let fields = request.parts.iter().filter(|part| part.role() == Some(Role::Multipart));
    let fields: Vec<_> = fields.map(|part| (part.name().unwrap().text(), part.text())).collect();
    if fields.is_empty() {
        assert_eq!(request.body(Masks::none()).unwrap_or_default(), arrived.body, "{command}");
    } else {
        let real = multipart::read(&arrived.body)
            .unwrap()
            .into_iter()
            .filter_map(|part| Some((part.name?.text(), part.value)));
        assert_eq!(fields, real.collect::<Vec<_>>(), "{command}");
    }
}

#[test]
fn each_command_sends_what_the_core_reads_unless_the_core_declines_it() {
    for client in &CLIENTS {
        let mut counts = std::collections::BTreeMap::<_, (usize, usize)>::new();
        for Recording { origin, command, arrived, .. } in client.recordings() {
            let (tree, (agreed, declined)) = (tree(&command), counts.entry(origin).or_default());
            match &arrived[..] {
                _ if is_declined(&tree) => *declined += 1,
                [only] => {
                    assert_agrees(client, &tree, only);
                    *agreed += 1;
                }
                other => panic!("{} requests arrived for {command}", other.len()),
            }
        }
        println!("{} agreed and declined: {counts:?}", client.name);
        assert!(counts.values().map(|(agreed, _)| agreed).sum::<usize>() >= client.floors.0);
    }
}

#[test]
fn a_command_for_cmd_reads_as_what_its_twin_for_bash_sent() {
    let twins: Vec<_> = CURL
        .recordings()
        .filter(|own| own.for_cmd.is_some() && !is_declined(&tree(&own.command)))
        .collect();
    println!("{} commands for cmd", twins.len());
    assert!(twins.len() >= 28);
    for Recording { for_cmd, arrived, .. } in twins {
        assert_agrees(&CURL, &tree(&for_cmd.unwrap()), &arrived[0]);
    }
}

#[test]
fn an_edited_value_arrives_as_it_was_typed() {
    for client in &CLIENTS {
        let edited: Vec<_> = client.recordings().filter(|own| own.edit.is_some()).collect();
        assert!(edited.len() >= client.floors.1);
        for Recording { command, edit, arrived, .. } in edited {
            let [before, name, value] = edit.unwrap();
            let before = tree(&before);
            assert_eq!(
                Edit::Set(before.named(&name).unwrap().id(), value.clone()).apply(&before).unwrap(),
                command
            );
            if is_declined(&before) {
                continue;
            }
            assert_eq!(arrived[0].value_of(&name), Some(value), "{command}");
        }
    }
}

#[test]
fn what_any_other_writer_meant_arrives() {
    for client in &CLIENTS {
        let mut counts = std::collections::BTreeMap::<_, usize>::new();
        for Recording { origin, command, meant, arrived, .. } in
            client.recordings().filter(|recording| recording.meant.is_some())
        {
            assert_eq!(arrived[0].value_of("v"), meant, "{command}");
            *counts.entry(origin).or_default() += 1;
        }
        println!("{counts:?}");
        assert!(counts.keys().eq(["cure", "json tab", "plain box", "repair", "trackers"]));
    }
}

#[test]
fn the_options_that_take_a_value_are_curls_own() {
    let header: Value = CURL.fixture.lines().next().unwrap().parse().unwrap();
    let options = header["options"].as_object().unwrap();
    assert!(options.len() > 250);
    for (option, has_value) in options {
        assert_eq!(option_with_value(option).is_some(), *has_value, "{option}");
    }
}
