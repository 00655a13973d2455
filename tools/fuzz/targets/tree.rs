//! Writing a node's value back changes nothing, an edit changes only its node, and what is planted
//! beside any text is found.

#![no_main]

use urlens::codec::{Conversion, Options, Rule};
use urlens::document::Document;
use urlens::edit::{Edit, Shift, is_writable};
use urlens::findings::notices;
use urlens::link::RowFormat;
use urlens::percent::sets;
use urlens::secrets::redacted;
use urlens::tree::Tree;

const SECRET: &str = "\u{2603}";

libfuzzer_sys::fuzz_target!(|input: (&str, &str)| {
    let (text, typed) = input;
    // The first byte of the typed text may make a table of the other.
    let delimiter = typed.bytes().next().filter(|mark| b"\t,;| ".contains(mark));
    let width = Some(typed.len()).filter(|&width| width > 1);
    let rows = delimiter.map(|delimiter| RowFormat { delimiter, width });
    let tree = Tree::parse(text, Options { rows, ..Options::default() });
    for node in tree.nodes().filter(|&node| is_writable(node)).take(40) {
        assert_eq!(Edit::Set(node.id(), node.text().to_owned()).apply(&tree).as_deref(), Ok(text));
        for edit in [
            Edit::Set(node.id(), typed.to_owned()),
            Edit::Remove(node.id()),
            Edit::Move(node.id(), Shift::Up),
        ] {
            _ = edit.apply(&tree);
        }
    }

    let escaped = sets::STRICT.encode(text);
    let inner = sets::STRICT.encode(format!("https://h.example/?a={escaped}&b=1&c={escaped}"));
    let tree = Tree::parse(&format!("/?u={inner}"), Options::default());
    let edited = Edit::Set(tree.named("b").unwrap().id(), typed.to_owned()).apply(&tree).unwrap();
    let edited = Tree::parse(&edited, Options::default());
    assert_eq!(["a", "b", "c"].map(|name| edited.named(name).unwrap().text()), [text, typed, text]);

    if tree.nodes().any(|node| node.text().contains(SECRET)) {
        return;
    }
    let inner = sets::STRICT.encode(format!("https://ana:{SECRET}@xn--pple-43d.com/?a={escaped}"));
    let document = Document::new(Conversion::decoding(
        format!("/?u={inner}&a={escaped}").into(),
        Rule::Url.into(),
    ));
    assert!(document.tree.nodes().all(|node| !document.passwords.text(node).contains(SECRET)));
    let copy = Tree::parse(&redacted(&document.tree), Options::default());
    assert!(copy.nodes().all(|node| !node.text().contains(SECRET)));
    assert!(notices(&document).iter().any(|notice| notice.finding.id().ends_with("-host")));
});
