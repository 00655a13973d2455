//! Copies of a link: redacted, as JSON, defanged.

use urlens::export::as_json;
use urlens::repairs::Repair;
use urlens::secrets::{MASK, REDACTED, defanged, masked, redacted};
use urlens::tree::Kind;

use crate::support::{Random, User, tree};

const HEX: &str = "0123456789abcdef";
const BASE_36: &str = "abcdefghijklmnopqrstuvwxyz0123456789";
const BASE_62: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
const SAMPLES: usize = 4_000;

fn redact(text: &str) -> String {
    redacted(&tree(text))
}

/// How many of the texts that `make` gives are hidden whole, as a segment and as a value.
fn count_hidden(name: &str, mut make: impl FnMut(&mut Random) -> String) -> (usize, usize) {
    let mut random = Random::default();
    let copies: Vec<_> = (0..SAMPLES)
        .map(|_| make(&mut random))
        .map(|text| (redact(&format!("/a/{text}?v={text}")), text))
        .collect();
    let whole =
        copies.iter().filter(|(copy, _)| *copy == format!("/a/{REDACTED}?v={REDACTED}")).count();
    let touched = copies.iter().filter(|(copy, _)| copy.contains(REDACTED)).count();
    let odd =
        copies.iter().filter(|(copy, _)| copy.contains(REDACTED) != (2 * whole > SAMPLES)).take(8);
    println!(
        "{name}: {whole} of {SAMPLES} hidden, unlike {:?}",
        odd.map(|(_, text)| text).collect::<Vec<_>>()
    );
    (whole, touched)
}

/// `cargo test redaction -- --nocapture` prints the counts.
#[test]
fn redaction_hides_random_keys_whatever_their_name() {
    let mut counts = Vec::new();
    for (name, alphabet) in [
        ("hex", HEX),
        ("digits", "0123456789"),
        ("base62", BASE_62),
        ("base64url", &format!("{BASE_62}-_")),
        ("base32", "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"),
    ] {
        counts.push(count_hidden(name, |random| {
            let length = 16 + random.below(24);
            random.string(alphabet, length)
        }));
    }
    for (name, alphabet) in
        [("grouped hex", HEX), ("grouped base36", BASE_36), ("grouped base62", BASE_62)]
    {
        counts.push(count_hidden(name, |random| {
            let (groups, length) = (4 + random.below(3), 4 + random.below(2));
            (0..groups).map(|_| random.string(alphabet, length)).collect::<Vec<_>>().join("-")
        }));
    }
    assert!(counts.iter().all(|(whole, _)| 1_000 * whole >= 995 * SAMPLES), "{counts:?}");
}

#[test]
fn redaction_spares_slugs_and_file_names() {
    const JARGON: &[&str] = &[
        "hdmi", "usb", "4k", "2026", "v2", "mp3", "x86", "nginx", "1080p", "pdf", "iphone15",
        "k8s", "q3", "ssd", "html5", "10",
    ];
    const ENDINGS: &[&str] = &[".html", ".pdf", ".jpg", ".tar.gz", ".min.js", ".xlsx"];
    let words: Vec<_> = include_str!("words.txt").split_whitespace().collect();
    let slug = |random: &mut Random, separator: &str| {
        let count = 2 + random.below(5);
        let word = |_| {
            if random.below(4) == 0 {
                JARGON[random.below(JARGON.len())]
            } else {
                words[random.below(words.len())]
            }
        };
        (0..count).map(word).collect::<Vec<_>>().join(separator)
    };
    let counts = [
        count_hidden("slugs", |random| slug(random, "-").to_lowercase()),
        count_hidden("file names", |random| {
            let separator = ["-", "_"][random.below(2)];
            slug(random, separator) + ENDINGS[random.below(ENDINGS.len())]
        }),
    ];
    assert!(counts.iter().all(|(_, touched)| 1_000 * touched <= 5 * SAMPLES), "{counts:?}");
}

#[test]
fn a_redacted_copy_covers_all_of_the_text_and_keeps_its_other_bytes() {
    for (text, expected) in [
        ("DATABASE_URL=postgres://app:pw@db/shop", "DATABASE_URL=postgres://REDACTED@db/shop"),
        ("curl -u 'ana:a b' https://h.example/", "curl -u 'REDACTED' https://h.example/"),
        (
            "curl https://h.example/ -F password=Zq7wint",
            "curl https://h.example/ -F password=REDACTED",
        ),
        (
            r#"curl https://h.example/ -d "{\"pwd\":\"x\"}""#,
            r#"curl https://h.example/ -d "{\"pwd\":\"REDACTED\"}""#,
        ),
        (
            "jdbc:sqlserver://db;password={x1};encrypt=true",
            "jdbc:sqlserver://db;password={REDACTED};encrypt=true",
        ),
        ("/?error=Invalid+password%3A+too+short", "/?error=Invalid+password%3A+too+short"),
        ("https://ana:2024#S3cr@example.com/", "https://ana:REDACTED@example.com/"),
        ("https://h.example/kxc0-4qtq-7j9y-xfns-39kk", "https://h.example/REDACTED"),
        ("see /a?token=1 now\r\n/b?key=2\n", "see /a?token=REDACTED now\r\n/b?key=REDACTED\n"),
        ("Server=db;Uid=ana;PWD=a b;Database=shop", "Server=db;Uid=ana;PWD=REDACTED;Database=shop"),
    ] {
        assert_eq!(redact(text), expected);
    }
}

#[test]
fn a_password_that_only_its_use_gives_away_is_masked_and_redacted() {
    for template in [
        "export P=@@\ncurl -u ana:$P h.example",
        "export P='@@'\r\nN=2\r\n\r\ncurl -u \"ana:${P}\" h.example/$N",
        "P=@@; curl h.example -d \"password=$P\"",
        "P=@@ curl https://ana:$P@h.example/",
        "set p=@@\ncurl -u ana:%P% h.example ^\n -v",
        "$env:P = \"@@\"\ncurl.exe -u \"ana:$env:P\" `\n h.example",
        "WIFI:T:WPA;S:home;P:@@;;",
        "scan wifi:p:@@;s:home;;",
        "https://h.example/qr?data=WIFI%3AS%3Ahome%3BP%3A@@%3B%3B",
    ] {
        let text = template.replacen("@@", "Winter26", 1);
        assert_eq!(masked(&text), template.replacen("@@", MASK, 1));
        assert!(!redact(&text).contains("Winter26"), "{text}");
    }
    assert_eq!(masked(r"WIFI:S:a\;P:b;P:c\;d\\;H:true;;"), r"WIFI:S:a\;P:b;P:••••••;H:true;;");
    assert_eq!(masked("export PASSWORD='red horse'"), "export PASSWORD='••••••'");
    assert_eq!(
        redact("T=abc\nN=2\ncurl \"h.example/?token=$T&n=$N\""),
        "T=REDACTED\nN=2\ncurl \"h.example/?token=REDACTED&n=$N\""
    );
}

/// Each of these once doubled its work with every step.
#[test]
fn redaction_ends_on_texts_that_nest_without_end() {
    let wrapped = (0..40).fold("https://h.example/?token=pw77x".to_owned(), |inner, _| {
        format!("https://urldefense.com/v3/__{inner}__;!!A!B$")
    });
    for text in [
        format!("https://h.example/?token=pw77x{}", "#:~:text=".repeat(200)),
        format!("/?token=pw77x&a={}%{}41", "b=".repeat(200), "25".repeat(200)),
        wrapped,
    ] {
        let copy = redact(&text);
        assert!(copy.contains(REDACTED) && !copy.contains("pw77x"));
    }
}

#[test]
fn a_redacted_copy_keeps_what_is_no_secret() {
    for link in [
        "https://example.com/blog/2026/how-to-encode-a-url-in-python-3?page=2&q=red+wine+and+cheese&zip_code=28001",
        "https://example.com/wiki/Internationalization_and_localization?keyword=caf%c3%a9&token_type=Bearer#See_also",
        "https://example.com/Geschwindigkeitsbegrenzung/getUserAccountSettings?from=2026-01-01T00:00:00Z&file=annual-report-2026.pdf",
        "https://example.com/?next=https%3a%2f%2fb.example%2fcart%3fitem%3d7&state=eyJ0YWIiOjJ9",
        "https://example.com/blog/hdmi-splitter.html?sort_key=name&authSource=admin&X-Amz-Date=20260101T233000Z",
    ] {
        assert_eq!(redact(link), link);
    }
}

#[test]
fn json_keeps_repeats_and_masks_passwords() {
    let focus = User::pasting("https://ana:pw77x@example.com/a%22b?t=1&t&t=").focus();
    let expected = serde_json::json!({
        "scheme": "https", "user": "ana", "password": "••••••", "host": "example.com", "segments": ["a\"b"],
        "params": [{"name": "t", "value": "1"}, {"name": "t", "value": null}, {"name": "t", "value": ""}],
    });
    assert_eq!(
        as_json(focus.subject().unwrap(), focus.cover(false)).parse::<serde_json::Value>().unwrap(),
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
