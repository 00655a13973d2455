//! Holds the core to what real libraries signed, in the fixture that `./x record` writes.

use std::collections::BTreeMap;

use crate::support::{User, tree};
use serde::Deserialize;
use urlens::secrets::passwords;
use urlens::signatures::{
    Agreement, CanonicalPart, Given, Keys, MAX_TRIED_LENGTH, Mistake, Obstacle, Protocol,
    SignatureVerdict, Signed, SignedInput,
};
use urlens::tree::Masks;
use urlens::workbench::{Action, Example};

#[derive(Default, Deserialize)]
#[serde(default)]
struct Recording {
    text: String,
    secret: String,
    token_secret: String,
    given: BTreeMap<String, String>,
    canonical: String,
    string_to_sign: Option<String>,
    signature: String,
    mistakes: Option<String>,
    verdict: Option<String>,
}

impl Recording {
    fn signed(&self) -> Signed {
        let input = |name: &str| match name {
            "method" => SignedInput::Method,
            "scheme" => SignedInput::Scheme,
            _ => SignedInput::Header(name.into()),
        };
        signed(
            &self.text,
            &self.given.iter().map(|(name, value)| (input(name), value.clone())).collect(),
        )
    }

    /// Whether it is whole, and as its signer rightly made it.
    fn is_right(&self) -> bool {
        self.mistakes.is_none() && self.verdict.is_none()
    }

    fn keys(&self) -> Keys {
        Keys { secret: self.secret.clone(), token_secret: self.token_secret.clone() }
    }
}

fn recordings() -> impl Iterator<Item = Recording> {
    include_str!("../recorded-signatures.jsonl")
        .lines()
        .skip(1)
        .map(|line| serde_json::from_str(line).unwrap())
}

fn signed(text: &str, given: &Given) -> Signed {
    let tree = tree(text);
    Signed::of(Signed::find(tree.root()).expect(text), given, Masks::none()).unwrap()
}

fn secret(secret: &str) -> Keys {
    Keys { secret: secret.into(), ..Keys::default() }
}

const LINK: &str = "https://b.example/a+b?x=1&X-Amz-Algorithm=AWS4-HMAC-SHA256&X-Amz-Date=20260101T000000Z\
    &X-Amz-Credential=K%2F20260101%2Fr%2Fs3%2Faws4_request&X-Amz-SignedHeaders=host&\
    X-Amz-Signature=0000000000000000000000000000000000000000000000000000000000000000";
const OAUTH: &str = "https://e.example/a?q=a+b&oauth_token=t&oauth_signature_method=HMAC-SHA1&\
    oauth_signature=AAAAAAAAAAAAAAAAAAAAAAAAAAA%3D";

#[test]
fn the_canonical_text_and_the_signature_are_those_of_the_real_signer() {
    let right: Vec<_> = recordings().filter(Recording::is_right).collect();
    for recording in &right {
        let (signed, text) = (recording.signed(), &recording.text);
        assert_eq!(signed.canonical.text, recording.canonical, "{text}");
        assert_eq!(signed.string_to_sign().map(|own| own.text), recording.string_to_sign, "{text}");
        assert_eq!(signed.signature(&recording.keys()), recording.signature, "{text}");
        assert_eq!(signed.check(&recording.keys()), SignatureVerdict::Matches, "{text}");
        if signed.protocol() != Protocol::Jwt {
            assert_eq!(signed.compare(&recording.canonical), Agreement::Same, "{text}");
        }
    }
    assert!(right.len() >= 200);
}

#[test]
fn each_mistake_is_named_and_no_other() {
    for recording in recordings() {
        let Some(mistakes) = &recording.mistakes else { continue };
        let verdict = recording.signed().check(&recording.keys());
        assert_eq!(
            format!("{verdict:?}").replace("\\'", "'"),
            format!("Explained([{mistakes}])"),
            "{}",
            recording.text
        );
    }
}

#[test]
fn each_altered_request_gets_its_verdict() {
    let mut wrong = Vec::new();
    for recording in recordings() {
        let Some(expected) = &recording.verdict else { continue };
        let verdict = format!("{:?}", recording.signed().check(&recording.keys()));
        if verdict != *expected {
            wrong.push(format!("{verdict} for {expected} in {:?}", recording.text));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn the_example_fails_as_its_name_says() {
    let text = User::typing("").act(Action::Load(Example::BadSignature)).encoded().to_owned();
    let verdict = signed(&text, &Given::new()).check(&secret("demo"));
    assert_eq!(verdict, SignatureVerdict::Explained(vec![Mistake::LeftRaw("!'()*")]));
}

#[test]
fn a_right_request_matches_whatever_had_to_be_assumed() {
    for mut recording in recordings().filter(Recording::is_right) {
        let hidden = ["method", "scheme"].map(|name| recording.given.remove(name));
        let outcome = recording.signed().examine(&recording.keys());
        assert_eq!(outcome.verdict, SignatureVerdict::Matches, "{}", recording.text);
        for (input, value) in outcome.assumed {
            let right = match input {
                SignedInput::Method => hidden[0].as_deref().unwrap_or("GET"),
                SignedInput::Scheme => hidden[1].as_deref().unwrap(),
                _ => recording.canonical.lines().last().unwrap(),
            };
            assert_eq!(value, right, "{}", recording.text);
        }
    }
}

#[test]
fn put_is_assumed_even_where_no_mistake_is_looked_for() {
    let link = format!("{LINK}&long={}", "a".repeat(MAX_TRIED_LENGTH));
    let put = vec![(SignedInput::Method, "PUT".to_owned())];
    let signature = signed(&link, &put).signature(&secret("s"));
    let link = link.replace(&"0".repeat(64), &signature);
    let outcome = signed(&link, &Given::new()).examine(&secret("s"));
    assert_eq!((outcome.verdict, outcome.assumed), (SignatureVerdict::Matches, put));
}

#[test]
fn a_wrong_secret_names_no_mistake() {
    for recording in recordings() {
        let keys = Keys { secret: "wrong".into(), ..recording.keys() };
        // A signature that cannot be checked at all has the same verdict with any secret.
        let expected = match recording.verdict.as_deref() {
            Some(verdict) if verdict.starts_with("Unchecked") || verdict == "NeedsField" => verdict,
            _ => "Differs",
        };
        let verdict = recording.signed().check(&keys);
        assert_eq!(format!("{verdict:?}"), expected, "{}", recording.text);
    }
}

#[test]
fn a_request_as_people_paste_it_still_matches() {
    for recording in recordings().filter(|own| own.is_right() && !own.text.contains("{\n")) {
        let text = format!("\r\n  {}\r\n\r\n", recording.text.replace('\n', "\r\n"));
        let pasted = Recording { text, ..recording };
        assert_eq!(
            pasted.signed().check(&pasted.keys()),
            SignatureVerdict::Matches,
            "{}",
            pasted.text
        );
    }
    let first = recordings().next().unwrap();
    let verdict = first.signed().check(&secret(&format!("{} ", first.secret)));
    assert_eq!(verdict, SignatureVerdict::Explained(vec![Mistake::SecretHasSpace]));
}

#[test]
fn what_cannot_be_checked_is_never_a_mismatch() {
    let algorithm = |name: &str| SignatureVerdict::Unchecked(Obstacle::Algorithm(name.into()));
    let header = |more: &str| {
        format!(
            "curl https://e.example/a -H 'X-Amz-Date: 20260101T000000Z' -H 'Authorization: AWS4-HMAC-SHA256 \
            Credential=K/20260101/r/es/aws4_request, SignedHeaders=host;x-amz-date, Signature={:064}' {more}",
            0
        )
    };
    for (text, verdict) in [
        (LINK.replace("HMAC", "ECDSA-P256"), algorithm("AWS4-ECDSA-P256-SHA256")),
        (
            LINK.replace("X-Amz", "X-Goog").replace("AWS4-HMAC", "GOOG4-RSA"),
            algorithm("GOOG4-RSA-SHA256"),
        ),
        (OAUTH.replace("HMAC", "RSA"), algorithm("RSA-SHA1")),
        ("eyJhbGciOiJSUzI1NiJ9.e30.AAAA".into(), algorithm("RS256")),
        (
            format!("{OAUTH}&oauth_signature=A"),
            SignatureVerdict::Unchecked(Obstacle::Repeated("oauth_signature")),
        ),
        (
            LINK.replace("aws4_request", "aws4"),
            SignatureVerdict::Unchecked(Obstacle::Lacks("Credential")),
        ),
        (header("-d @body.json"), SignatureVerdict::NeedsField),
        (header("-T body.json"), SignatureVerdict::NeedsField),
        (header("-d \"$BODY\""), SignatureVerdict::NeedsField),
        (header("").replace("/a ", "/$ID "), SignatureVerdict::Unchecked(Obstacle::Incomplete)),
        (LINK.replace("=host", "=content-type%3Bhost"), SignatureVerdict::NeedsField),
        (LINK.replace("https://b.example", ""), SignatureVerdict::NeedsField),
        (
            LINK.replace("X-Amz-Date", "x"),
            SignatureVerdict::Unchecked(Obstacle::Lacks("X-Amz-Date")),
        ),
        (OAUTH.into(), SignatureVerdict::NeedsTokenSecret),
        (format!("curl '{OAUTH}' -F media=@a.png"), SignatureVerdict::NeedsTokenSecret),
        (LINK[..LINK.len() - 10].into(), SignatureVerdict::Unchecked(Obstacle::Length(54, 64))),
        (LINK.replace('&', "&amp;"), SignatureVerdict::Unchecked(Obstacle::Damaged)),
        (format!("curl -X $METHOD '{OAUTH}'"), SignatureVerdict::Unchecked(Obstacle::Incomplete)),
        (
            header("-H \"Accept: $TYPE\"").replace("=host", "=accept;host"),
            SignatureVerdict::NeedsField,
        ),
        (
            format!("POST {OAUTH} HTTP/1.1\nContent-Type: application/x-www-form-urlencoded"),
            SignatureVerdict::Unchecked(Obstacle::Incomplete),
        ),
        (format!("curl '{OAUTH}' -d @form.txt"), SignatureVerdict::Unchecked(Obstacle::Incomplete)),
    ] {
        assert_eq!(signed(&text, &Given::new()).check(&secret("s")), verdict, "{text}");
    }
    assert!(
        Signed::find(tree("https://e.example/?x-amz-signature=1&Signature=2").root()).is_none()
    );
}

#[test]
fn the_first_byte_that_differs_is_found_in_every_form_of_the_servers_version() {
    let signed = signed(LINK, &Given::new());
    let theirs = signed.canonical.text.replace("x=1", "x=2");
    let in_hex: Vec<_> = theirs.bytes().map(|byte| format!("{byte:02x}")).collect();
    let in_xml = format!(
        "<Error><Code>SignatureDoesNotMatch</Code><CanonicalRequest>{}</CanonicalRequest>",
        theirs.replace('&', "&amp;")
    );
    for pasted in [
        format!("{in_xml}</Error>"),
        in_xml.replace('\n', " "),
        format!("{in_xml}<CanonicalRequestBytes>47 45</CanonicalRequestBytes>"),
        format!("<CanonicalRequestBytes>{}</CanonicalRequestBytes>", in_hex.join(" ")),
        serde_json::json!({ "message": format!("The Canonical String for this request should have been\n'{theirs}'") }).to_string(),
        format!("GET /a HTTP/1.1\nDEBUG CanonicalRequest:\r\n  {}", theirs.replace('\n', "\r\n  ")),
    ] {
        let Agreement::Differs(difference) = signed.compare(&pasted) else { panic!("{pasted}") };
        assert_eq!((difference.byte, difference.part), (theirs.find("x=2").unwrap() + 3, CanonicalPart::Param("x".into())));
        assert_eq!(difference.excerpts.map(|[_, at, _]| at), ["1", "2"]);
    }
    let second = signed.string_to_sign().unwrap().text.replace("/r/", "/other/");
    assert!(
        matches!(signed.compare(&second), Agreement::Differs(own) if own.part == CanonicalPart::Scope)
    );
    let without_blank_line = signed.canonical.text.replace("\n\n", "\n");
    assert!(
        matches!(signed.compare(&without_blank_line), Agreement::Differs(own) if own.part == CanonicalPart::SignedHeaders)
    );
    assert_eq!(signed.compare(&format!("{}47 45 54 0a", signed.canonical.text)), Agreement::Same);
    assert_eq!(signed.compare("Access denied"), Agreement::NotFound);
}

#[test]
fn a_base_string_is_found_in_a_servers_error() {
    let signed = signed(OAUTH, &Given::new());
    let part = |pasted: &str| {
        if let Agreement::Differs(own) = signed.compare(pasted) { Some(own.part) } else { None }
    };
    let ours = &signed.canonical.text;
    assert_eq!(
        part(&format!(
            "oauth_problem=signature_invalid&debug_sbs={}",
            ours.replace("https", "http")
        )),
        Some(CanonicalPart::Origin)
    );
    assert_eq!(
        part(&format!(
            "sbs={}",
            ours.replace("%2520", "%2B").replace('%', "%25").replace('&', "%26")
        )),
        Some(CanonicalPart::Param("q".into()))
    );
    assert_eq!(part(&format!("{ours}%26z%3D1")), Some(CanonicalPart::Query));
}

#[test]
fn a_masked_text_has_no_password() {
    let tree = tree(&format!("curl '{OAUTH}' -d x_auth_password=Winter26"));
    let text = |masks| {
        Signed::of(Signed::find(tree.root()).unwrap(), &Given::new(), masks).unwrap().canonical.text
    };
    let masks = passwords(&tree);
    assert_eq!(
        [text(&masks), text(Masks::none())].map(|own| own.contains("Winter26")),
        [false, true]
    );
}

#[test]
fn no_hash_of_a_masked_text_is_shown() {
    let tree = tree(&format!("curl '{}' -d password=Winter26", LINK.replace("s3", "es")));
    let of = |masks| Signed::of(Signed::find(tree.root()).unwrap(), &Given::new(), masks).unwrap();
    let masks = passwords(&tree);
    let (masked, real) = (of(&masks), of(Masks::none()));
    for text in [masked.canonical.text.clone(), masked.string_to_sign().unwrap().text] {
        assert!(masked.without_false_hashes(&text, &real).ends_with("\n••••••"));
    }
}

#[test]
fn what_curl_does_by_itself_is_signed() {
    let link = LINK.replace("/a+b", "/x/../a").replace("=host", "=content-type%3Bhost%3Bhost");
    let lines = |options: &str| {
        let text = signed(&format!("curl '{link}' {options}"), &Given::new()).canonical.text;
        [1, 3, 6].map(|index| text.lines().nth(index).unwrap().to_owned())
    };
    assert_eq!(lines("--json {}"), ["/a", "content-type:application/json", "content-type;host"]);
    assert_eq!(
        lines("--path-as-is -d a")[..2],
        ["/x/../a", "content-type:application/x-www-form-urlencoded"]
    );
    for options in ["-d 'note=use --json here'", "-d 'a -F --path-as-is'", "-sd -T", "'-d' a"] {
        let expected = ["/a", "content-type:application/x-www-form-urlencoded"];
        assert_eq!(lines(options)[..2], expected, "{options}");
    }
    assert_eq!(lines("'--json' {}")[1], "content-type:application/json");
    for options in ["-sT file", "-sF a=@file", "-d a -H Content-Type:"] {
        assert_eq!(lines(options)[1], "content-type:", "{options}");
    }
}

#[test]
fn a_right_signature_that_is_sent_wrongly_is_no_match() {
    let verdict = |fits: fn(&str) -> bool, old: &str, new: &str| {
        let own = recordings().find(|own| own.is_right() && fits(&own.text)).unwrap();
        let changed = Recording { text: own.text.replace(old, new), ..own };
        changed.signed().check(&changed.keys())
    };
    let has_hash = |text: &str| text.contains("/s3/") && text.contains("a=1&b");
    assert_eq!(
        verdict(has_hash, "a=1&b", "a=2&b"),
        SignatureVerdict::Explained(vec![Mistake::BodyChanged])
    );
    let is_in_header = |text: &str| text.contains("%3D\"");
    assert_eq!(
        verdict(is_in_header, "%3D\"", "%253D\""),
        SignatureVerdict::Explained(vec![Mistake::SignatureEncodedTwice])
    );
}

#[test]
fn a_host_is_signed_in_punycode_unless_it_is_too_long_to_be_one() {
    let is_signed_as = |host: &str, expected: &str| {
        let text = signed(&LINK.replace("b.example", host), &Given::new()).canonical.text;
        text.contains(&format!("\nhost:{expected}\n"))
    };
    assert!(is_signed_as("Año.example:9000", "xn--ao-zja.example:9000"));
    let too_long = vec!["漢".repeat(999); 20].join(".");
    assert!(is_signed_as(&too_long, &too_long));
}
