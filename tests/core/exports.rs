//! Copies of a link: redacted, as JSON, defanged.

use base64::Engine;
use base64::engine::general_purpose::{STANDARD, URL_SAFE_NO_PAD};
use proptest::prelude::*;
use proptest::sample::select;
use urlens::inspect::breakdown::{Breakdown, Settings};
use urlens::inspect::export::{REDACTED, as_json, defanged, redacted};
use urlens::inspect::repairs::Repair;
use urlens::json::quoted;
use urlens::link::Link;
use urlens::percent::{Plus, decode_bytes, sets};

use crate::support::seeded;

const SECRET: &str = "pw77x";

/// Links with the secret at `$`.
const PLANTINGS: [&str; 15] = [
    "https://h.example/?a=1&amp;code=$",
    "https://h.example/cb\\?code\\=$",
    "jdbc:oracle:thin:scott/$@db",
    "https://ana:$@h.example/",
    "https://$@h.example/",
    "redis://app:a#$@h.example/",
    "https://h.example/?access_token=$",
    "https://h.example/?X-Api-Key=$",
    "https://h.example/?clientSecret=a+$",
    "https://h.example/?%74oken=$",
    "https://h.example/cb?code=$&page=2",
    "https://h.example/#id_token=$",
    "https://h.example/#/route?sig=$",
    "https://h.example/a;jsessionid=$",
    "https://h.example/?f=%7B%22password%22:%22$%22%7D",
];

const WRAPPINGS: [fn(&str) -> String; 12] = [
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

fn redact(text: &str) -> String {
    redacted(&Link::parse(text).unwrap())
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_redacted_copy_holds_no_planted_secret(planting in select(&PLANTINGS[..]), wrappings in prop::collection::vec(0..WRAPPINGS.len(), 0..5)) {
        let link = wrappings.iter().fold(planting.replace('$', SECRET), |inner, &index| WRAPPINGS[index](&inner));
        let copy = redact(&link);
        prop_assert!(!leaks(&copy, 12) && copy.contains(REDACTED), "{} from {}", copy, link);
    }
}

#[test]
fn random_tokens_are_hidden_whatever_their_name() {
    let mut tokens = crate::support::Random::default();
    for alphabet in [
        "0123456789abcdef",
        "0123456789",
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_",
        "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567",
    ] {
        let missed: Vec<_> = (0..2_000)
            .map(|index| tokens.string(alphabet, 16 + index % 24))
            .filter(|token| redact(&format!("/a/{token}?v={token}")).contains(token))
            .collect();
        assert!(missed.len() <= 10, "{missed:?}");
    }
}

#[test]
fn a_redacted_copy_keeps_what_is_no_secret() {
    for link in [
        "https://example.com/blog/2026/how-to-encode-a-url-in-python-3?page=2&q=red+wine+and+cheese&zip_code=28001",
        "https://example.com/wiki/Internationalization_and_localization?keyword=caf%c3%a9&token_type=Bearer#See_also",
        "https://example.com/Geschwindigkeitsbegrenzung/getUserAccountSettings?from=2026-01-01T00:00:00Z&file=annual-report-2026.pdf",
        "https://example.com/?next=https%3a%2f%2fb.example%2fcart%3fitem%3d7&state=eyJ0YWIiOjJ9",
    ] {
        assert_eq!(redact(link), link);
    }
}

#[test]
fn json_keeps_repeats_and_masks_passwords() {
    let link = Link::parse("https://ana:pw77x@example.com/a%22b?t=1&t&t=").unwrap();
    let expected = serde_json::json!({
        "scheme": "https", "user": "ana", "password": "••••••", "host": "example.com", "segments": ["a\"b"],
        "params": [{"name": "t", "value": "1"}, {"name": "t", "value": null}, {"name": "t", "value": ""}],
    });
    assert_eq!(as_json(&link, Settings::default()).parse::<serde_json::Value>().unwrap(), expected);
}

#[test]
fn refanging_undoes_defanging() {
    for link in [
        "https://www.example.com/a.b?u=http://b.example/",
        "ftp://files.example.com/",
        "example.com/a",
    ] {
        let harmless = defanged(&Link::parse(link).unwrap());
        assert!(Breakdown::of(&harmless, Settings::default()).is_none_or(|found| {
            found.parts.iter().all(|part| !part.value.contains("example.com"))
        }));
        assert_eq!(Repair::Refang.apply(&harmless).as_deref(), Some(link));
    }
}
