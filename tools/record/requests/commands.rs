//! The commands to record: written out, in each browser's style, random, and edited by the core.

use super::browsers::{Browser, Fetch};
use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};
use serde_json::{Value, json};
use urlens::edit::Edit;
use urlens::percent::sets;
use urlens::tree::{Kind, Node, Role, Tree};

/// Separated by blank lines.
const TYPED: &str = include_str!("typed.txt");

/// None of these does harm in a shell, should its quoting fail.
const FRAGMENTS: &[&str] = &[
    "a", "b7", "café", "日本", "😀", " ", "'", "\"", "\\", "$", "$x", "!", "&", "=", "+", "%",
    "%20", "#", ";", "`", "(", ")", "[1]", "{a,b}", "*", "~", "@", "^", "/", "?", ":", ",",
];

#[derive(Clone)]
pub struct Sample {
    pub origin: String,
    pub command: String,
    /// The same request for cmd, which cannot be run here.
    pub for_cmd: Option<String>,
    /// The command that it was edited from, the name of the value, and its new text.
    pub edit: Option<[String; 3]>,
    /// What the value `v` is meant to be, if another writer has changed the command.
    pub meant: Option<String>,
}

impl Sample {
    pub fn new(origin: &str, command: String) -> Self {
        Self { origin: origin.to_owned(), command, for_cmd: None, edit: None, meant: None }
    }

    /// The sample as a line of a fixture.
    pub fn with_arrived(self, arrived: Vec<Value>) -> Value {
        let Self { origin, command, for_cmd, edit, meant } = self;
        let mut line = json!({ "origin": origin, "command": command, "for_cmd": for_cmd, "edit": edit, "meant": meant, "arrived": arrived });
        if let Value::Object(members) = &mut line {
            members.retain(|_, value| !value.is_null());
        }
        line
    }
}

pub fn all() -> Vec<Sample> {
    let mut random = Random(TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let typed = TYPED.trim().split("\n\n").map(|command| Sample::new("typed", command.to_owned()));
    let mut samples: Vec<_> = typed.collect();
    for browser in [Browser::Chrome, Browser::Firefox, Browser::Safari].repeat(15) {
        let fetch = random.fetch();
        let sample = Sample::new(&format!("{browser:?}"), browser.for_bash(&fetch));
        samples.push(Sample { for_cmd: browser.for_cmd(&fetch), ..sample });
    }
    samples.extend((0..80).map(|_| Sample::new("random", random.command())));
    let edited: Vec<_> =
        samples.iter().step_by(2).filter_map(|own| random.edited(&own.command)).collect();
    [samples, edited].concat()
}

/// The name of a browser's way to write a request, and the function that writes it.
pub type Style = (&'static str, fn(&Fetch) -> String);

/// The `typed` samples, requests in each of the browsers' `styles`, and all of those after an edit.
pub fn in_styles(typed: &str, styles: &[Style]) -> Vec<Sample> {
    let mut random = Random(TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let typed = typed.trim().split("\n\n").map(|code| Sample::new("typed", code.to_owned()));
    let mut samples: Vec<_> = typed.collect();
    for (origin, write) in styles.iter().cycle().take(60) {
        samples.push(Sample::new(origin, write(&random.fetch())));
    }
    let edited: Vec<_> =
        samples.iter().filter_map(|sample| random.edited(&sample.command)).collect();
    [samples, edited].concat()
}

struct Random(TestRng);

impl Random {
    fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    fn text(&mut self) -> String {
        let middle: String = (0..self.below(5)).map(|_| self.pick(FRAGMENTS)).collect();
        format!("v{middle}{}", self.pick(&["z", "'", "\"", "\\", "$", "z"]))
    }

    fn pairs(&mut self, separator: &str) -> String {
        let names = &["q", "ids[]", "n"][..1 + self.below(3)];
        let pairs =
            names.iter().map(|name| format!("{name}={}", sets::COMPONENT.encode(self.text())));
        pairs.collect::<Vec<_>>().join(separator)
    }

    fn fetch(&mut self) -> Fetch {
        let json = json!({ "note": self.text(), "n": 1 });
        let (content_type, body) = match self.below(4) {
            0 => ("text/plain", None),
            1 => ("application/x-www-form-urlencoded; charset=UTF-8", Some(self.pairs("&"))),
            2 => ("application/json", Some(json.to_string())),
            _ => ("application/json", Some(format!("{json:#}"))),
        };
        Fetch {
            method: if body.is_some() {
                self.pick(&["POST", "POST", "PUT"])
            } else {
                self.pick(&["GET", "DELETE"])
            },
            url: format!(
                "http://shop.example/{}?{}",
                sets::COMPONENT.encode(self.text()),
                self.pairs("&")
            ),
            headers: vec![
                "sec-ch-ua: \"Chromium\";v=\"140\", \"Not=A?Brand\";v=\"24\"".to_owned(),
                format!("content-type: {content_type}"),
                format!("referer: http://shop.example/?{}", self.pairs("&")),
            ],
            cookie: self.pairs("; "),
            body,
        }
    }

    /// `text` as one word, which changes its quoting along the way.
    fn word(&mut self, text: &str) -> String {
        let characters: Vec<_> = text.chars().collect();
        let escaping = |stretch: &[char], is_special: fn(char) -> bool| -> String {
            stretch
                .iter()
                .flat_map(|&own| is_special(own).then_some('\\').into_iter().chain([own]))
                .collect()
        };
        let stretches = characters.chunks(self.pick(&[3, 11, 500, 500]));
        let quote = |stretch: &[char]| match self.below(4) {
            0 => format!("'{}'", String::from_iter(stretch).replace('\'', r"'\''")),
            1 => format!("\"{}\"", escaping(stretch, |own| "\"\\$`".contains(own))),
            2 => format!("$'{}'", escaping(stretch, |own| "'\\".contains(own))),
            _ => escaping(stretch, |own| !own.is_alphanumeric() && !"%-./:=".contains(own)),
        };
        stretches.map(quote).collect()
    }

    fn command(&mut self) -> String {
        let url =
            format!("{}shop.example/p?{}", self.pick(&["http://", "", "HTTP://"]), self.pairs("&"));
        let mut options = vec![(self.pick(&["", "", "--url "]), url)];
        let is_multipart = self.below(6) == 0;
        for _ in 0..self.below(6) {
            options.push(match self.below(9) {
                0 => (self.pick(&["-H ", "-H", "--header "]), format!("X-Note: {}", self.text())),
                1 => (self.pick(&["-b ", "--cookie "]), self.pairs("; ")),
                2 => (self.pick(&["-u ", "-su", "--user "]), format!("ana:{}", self.text())),
                3 => (self.pick(&["-A ", "-e ", "--noproxy ", "--retry-delay 1 -w "]), self.text()),
                4 => (
                    self.pick(&["-X", "-X ", "--request "]),
                    self.pick(&["PUT", "PATCH"]).to_owned(),
                ),
                5 | 6 if is_multipart => ("--form-string ", format!("part={}", self.text())),
                _ if is_multipart => ("-F ", "title=a b".to_owned()),
                5 => ("--data-urlencode ", format!("note={}", self.text())),
                6 => ("--url-query ", format!("extra={}", self.text())),
                7 => (self.pick(&["-G -d ", "-d", "-sSd "]), self.pairs("&")),
                _ => (self.pick(&["--data ", "--data-raw ", "--data-binary "]), self.pairs("&")),
            });
        }
        let place = self.below(options.len());
        options.swap(0, place);
        let words = options.iter().map(|(option, value)| {
            [self.pick(&[" ", " \\\n  "]), option, &self.word(value)].concat()
        });
        "curl".to_owned() + &words.collect::<String>()
    }

    /// `command` after the page's edit of one value, whose name it has just once.
    fn edited(&mut self, command: &str) -> Option<Sample> {
        let tree = Tree::parse(command, Default::default());
        let is_value = |node: &Node| {
            let has_own_name = || {
                let name = node.name().map(Node::text);
                tree.nodes().filter(|other| other.name().map(Node::text) == name).count() == 1
            };
            let is_free_text = matches!(node.kind(), Kind::Param(_) | Kind::Cookie | Kind::Member)
                || matches!(node.role(), Some(Role::Field(_)))
                || node.is_named(&["X-Note"]);
            let is_sent = node.ancestors().all(|holder| holder.role() != Some(Role::Option));
            is_free_text
                && is_sent
                && node.children().len() == 0
                && !node.is_named(&["n"])
                && has_own_name()
        };
        let values: Vec<_> = tree.nodes().filter(is_value).collect();
        let (node, text) = (*values.get(self.below(values.len().max(1)))?, self.text());
        let edited = Edit::Set(node.id(), text.clone()).apply(&tree).ok()?;
        let edit = Some([command.to_owned(), node.name()?.text().to_owned(), text]);
        Some(Sample { edit, ..Sample::new("edited", edited) })
    }
}
