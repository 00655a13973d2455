//! Copies of a link: as JSON, and defanged.

use urlens::export::as_json;
use urlens::repairs::Repair;
use urlens::secrets::defanged;
use urlens::tree::Kind;

use crate::support::{User, tree};

#[test]
fn json_keeps_repeats_and_masks_passwords() {
    let focus = User::pasting("https://ana:pw77x@example.com/a%22b?t=1&t&t=").focus();
    let expected = serde_json::json!({
        "scheme": "https", "user": "ana", "password": "••••••", "host": "example.com", "segments": ["a\"b"],
        "params": [{"name": "t", "value": "1"}, {"name": "t", "value": null}, {"name": "t", "value": ""}],
    });
    assert_eq!(
        as_json(focus.subject().unwrap(), focus.masks(false)).parse::<serde_json::Value>().unwrap(),
        expected
    );
}

#[test]
fn refanging_undoes_defanging() {
    for link in [
        "https://www.example.com/a.b?u=http://b.example/",
        "ftp://files.example.com/",
        "example.com/a",
        "http://localhost:8080/",
    ] {
        let harmless = defanged(&tree(link));
        let again = tree(&harmless);
        assert!(
            again
                .nodes()
                .all(|node| node.kind() != Kind::Host || !node.text().contains("example.com"))
        );
        assert_eq!(defanged(&again), harmless);
        assert_eq!(Repair::Refang.apply(&harmless).as_deref(), Some(link));
    }
}

#[test]
fn defanging_reaches_inside_base64() {
    let copy = tree(&defanged(&tree("/?s=eyJtYWlsIjoiYW5hQGV2aWwuY29tIn0&n=eyJ0YWIiOjJ9")));
    assert_eq!(copy.named("mail").unwrap().text(), "ana[@]evil[.]com");
    assert_eq!(copy.named("n").unwrap().text(), "eyJ0YWIiOjJ9");
}
