//! Properties over links that are wrapped in every layer, one inside another.

use crate::drawn::outside_the_boxes;
use crate::support::{User, any_input, awkward_text, seeded, tree};
use base64::Engine;
use base64::engine::general_purpose::{STANDARD, URL_SAFE_NO_PAD};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use urlens::edit::{Edit, is_writable};
use urlens::json::quoted;
use urlens::percent::{Plus, decode_bytes, sets};
use urlens::secrets::redacted;
use urlens::tree::{Kind, Node, REDACTED, Tree};

const SECRET: &str = "pw77x";

/// Links with a password at `$`.
const PASSWORDS: &[&str] = &[
    "https://ana:$@h.example/",
    "redis://app:a#$@h.example/",
    "postgres://app:p@ss/$@db/shop",
    "https://h.example/?ctl00%24ctl00%24ContentPlaceHolder1%24MainContent%24LoginUser%24txtPassword=$",
    "https://h.example/?c=Data%20Source%3Dh%3BPassword%3D%22a%22%22$%22%3BUID%3Du",
    "https://h.example/?c=DSN%3Dh%3BPWD%3D%7Ba%7D%7D%3B$%7D%3BUID%3Du",
    "https://h.example/?x=%3Cpassword%3E$%3C/password%3E",
    "https://h.example/?c=password:$",
    "data:text/plain;password=$,hi",
    "https://h.example/?userpwd=$",
    "https://h.example/?f=%7B%22name%22:%22password%22,%22value%22:%22$%22%7D",
    "https://ana:2024#$@h.example/",
    "jdbc:oracle:thin:scott/$@db",
    "jdbc:sqlserver://db:1433;user=ana;password=a#$",
    "jdbc:mysql://(host=db,password=$)/shop",
    "https://h.example/?contrase%C3%B1a=$&a=1",
    "https://h.example/#/r?dbPwd=a+$",
    "https://h.example/?c=Server%3Ddb%3BPWD%3D$%3B",
    "https://h.example/?f=%7B%22password%22:%22$%22%7D",
];

/// Links with another secret there.
const OTHER_SECRETS: &[&str] = &[
    "https://h.example/?a=1&amp;code=$",
    "https://h.example/cb\\?code\\=$",
    "https://$@h.example/",
    "https://h.example/?access_token=$",
    "https://h.example/?X-Api-Key=$",
    "https://h.example/?clientSecret=a+$",
    "https://h.example/?%74oken=$",
    "https://h.example/cb?code=$&page=2",
    "https://h.example/#id_token=$",
    "https://h.example/#/route?sig=$",
    "https://h.example/a;jsessionid=$",
];

const WRAPPINGS: &[fn(&str) -> String] = &[
    |inner| {
        let payload = URL_SAFE_NO_PAD.encode(format!("{{\"u\": {}}}", quoted(inner)));
        format!("https://o.example/?t=eyJhbGciOiJub25lIn0.{payload}.c2ln")
    },
    |inner| format!("https://o.example/?s={}", sets::STRICT.encode(STANDARD.encode(inner))),
    |inner| format!("https://o.example/?next={}", sets::COMPONENT.encode(inner)),
    |inner| {
        format!("https://o.example/?next={}", sets::COMPONENT.encode(sets::COMPONENT.encode(inner)))
    },
    |inner| format!("https://o.example/go/{}/x", sets::STRICT.encode(inner)),
    |inner| format!("https://o.example/#/r?u={}", sets::FORM.encode(inner)),
    |inner| format!("https://o.example/?{}", sets::STRICT.encode(inner)),
    |inner| format!("https://o.example/?state={}", URL_SAFE_NO_PAD.encode(inner)),
    |inner| {
        format!(
            "https://o.example/?j={}",
            sets::FORM.encode(format!("{{\"a\":[{}]}}", quoted(inner).replace('/', "\\/")))
        )
    },
    |inner| format!("https://o.example/?body={}", sets::FORM.encode(format!("see {inner} now"))),
    |inner| {
        format!(
            "https://o.example/?q={}",
            sets::STRICT.encode(format!("u={}", sets::STRICT.encode(inner)))
        )
    },
    |inner| {
        format!(
            "https://urldefense.com/v2/url?u={}",
            sets::EncodeSet::keeping("./").encode(inner).replace('%', "-").replace('/', "_")
        )
    },
    |inner| format!("https://urldefense.com/v3/__{inner}__;!!A!B$"),
    |inner| format!("data:text/plain;base64,{}", STANDARD.encode(inner)),
];

/// Whether the secret can be had from `text` by any of the decodings that wrapped it.
fn leaks(text: &str, rounds: usize) -> bool {
    let unescaped =
        |text: &str| String::from_utf8_lossy(&decode_bytes(text, Plus::Literal)).into_owned();
    let tokens = text.split(['=', ',', '&', '"', '\\']).filter(|token| token.len() > 12);
    let base64 =
        tokens.flat_map(|token| URL_SAFE_NO_PAD.decode(token.replace('+', "-").replace('/', "_")));
    let mut decodings =
        base64.map(|bytes| String::from_utf8_lossy(&bytes).into_owned()).chain([unescaped(text)]);
    text.contains(SECRET)
        || (rounds > 0 && decodings.any(|inner| inner != text && leaks(&inner, rounds - 1)))
}

fn nested(inner: impl Strategy<Value = String>) -> impl Strategy<Value = String> {
    let wrappings = prop::collection::vec(0..WRAPPINGS.len(), 0..5);
    (inner, wrappings).prop_map(|(inner, indices)| {
        indices.iter().fold(inner, |inner, &index| WRAPPINGS[index](&inner))
    })
}

fn planted(links: Vec<&'static str>) -> impl Strategy<Value = String> {
    nested(select(links).prop_map(|link| link.replace('$', SECRET)))
}

/// The nodes that hold no others, by their way from the root, but for those in or around `edited`.
fn other_leaves(tree: &Tree, edited: &[usize]) -> Vec<(Vec<usize>, String)> {
    let leaves = tree
        .nodes()
        .filter(|node| node.children().len() == 0)
        .map(|node| (way_to(node), node.text().to_owned()));
    leaves.filter(|(way, _)| !way.starts_with(edited) && !edited.starts_with(way)).collect()
}

fn way_to(node: Node) -> Vec<usize> {
    let steps = node
        .ancestors()
        .filter_map(|node| node.parent()?.children().position(|child| child.id() == node.id()));
    steps.collect::<Vec<_>>().into_iter().rev().collect()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn writing_a_nodes_own_value_back_changes_no_byte(text in prop_oneof![nested(any_input()), any_input()]) {
        let tree = tree(&text);
        for node in tree.nodes().filter(|&node| is_writable(node)) {
            prop_assert_eq!(&Edit::Set(node.id(), node.text().to_owned()).apply(&tree).unwrap(), &text);
        }
    }

    #[test]
    fn an_edit_gives_its_node_the_new_value_and_leaves_every_other_leaf(
        text in nested(Just("https://h.example/a%7e/b?x=1+2&%79=%c3%b1#z=3".to_owned())), chosen: Index, typed in awkward_text(),
    ) {
        let before = tree(&text);
        // A wrapper's own encoding is a second reading of its parts, which changes with them.
        prop_assume!(before.nodes().all(|node| node.kind() != Kind::Destination) && !text.contains("urldefense"));
        let values: Vec<_> = before.nodes().filter(|node| matches!(node.kind(), Kind::Param(_) | Kind::Segment) && node.children().len() == 0).collect();
        let (node, typed) = (chosen.get(&values), format!("v{typed}"));
        let way = way_to(*node);

        let after = tree(&Edit::Set(node.id(), typed.clone()).apply(&before).unwrap());

        let edited = way.iter().try_fold(after.root(), |holder, &index| holder.children().nth(index));
        prop_assert_eq!(edited.map(Node::text), Some(typed.as_str()), "{}", after.root().text());
        let sorted = |tree| other_leaves(tree, &way).into_iter().collect::<std::collections::BTreeSet<_>>();
        prop_assert_eq!(sorted(&before), sorted(&after));
    }

    #[test]
    fn a_planted_password_is_drawn_nowhere(link in planted(PASSWORDS.to_vec())) {
        let user = User::pasting(&link);
        let drawn = outside_the_boxes(&user);
        prop_assert!(user.notice("credentials").is_some() && !leaks(&drawn, 6), "{}", drawn);
    }

    #[test]
    fn a_redacted_copy_holds_no_planted_secret(link in planted([PASSWORDS, OTHER_SECRETS].concat())) {
        let copy = redacted(&tree(&link));
        prop_assert!(!leaks(&copy, 12) && copy.contains(REDACTED), "{} from {}", copy, link);
    }

    #[test]
    fn a_planted_look_alike_is_warned_of(link in nested(select(vec!["https://xn--pple-43d.com/login", "https://аpple.com/?a=1"]).prop_map(str::to_owned))) {
        prop_assert!(User::pasting(&link).notice("lookalike-host").is_some());
    }
}
