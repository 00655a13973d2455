//! The answer card, and what the page says about a text apart from its rows.

use urlens::codec::Side;
use urlens::workbench::answer::Answer;
use urlens::workbench::functions::{FunctionInput, Reference};

use crate::support::User;

fn answer(text: &str) -> Answer {
    Answer::of(&User::pasting(text).focus(), false)
}

#[test]
fn the_end_of_a_signed_link_is_found_behind_its_wrapper() {
    let wrapped = "https://www.google.com/url?q=https%3A%2F%2Ff.example%2Fa%3FExpires%3D1767225600%26Signature%3Dx%26Key-Pair-Id%3DK";
    assert_eq!(answer(wrapped).expiry.unwrap().seconds(), 1_767_225_600);
    assert_eq!(answer("https://f.example/a?expires=1767225600").expiry, None);
}

#[test]
fn the_host_behind_a_wrapper_is_the_one_that_a_browser_would_contact() {
    for (target, host) in [
        ("https%3A%2F%2Fbank.example%40evil.example%2F", "evil.example"),
        ("https%3A%2F%2F%D0%B0pple.example%2F", "xn--pple-43d.example"),
    ] {
        let link = answer(&format!("https://www.google.com/url?q={target}")).link.unwrap();
        assert_eq!(link.host.as_deref(), Some(host));
    }
}

#[test]
fn results_for_a_link_are_held_against_its_full_decoding() {
    let user = User::pasting("https://a.example/?q=a%26b");
    let input = FunctionInput::of_box(user.0.document(), Side::Encoded, false);
    assert_eq!(input.reference, Reference::FullyDecoded);
}

#[test]
fn only_the_value_that_is_encoded_twice_is_underlined() {
    let text = "https://a.example/?t=a%2520b&next=https%3A%2F%2Fb.example%2F%3Fq%3Dc%2520d";
    let places = User::pasting(text).notice("double-encoded").unwrap().places.unwrap();
    assert_eq!(places.spans.count(), 1);
    assert_eq!(places.spans.listed()[0].start, text.find("%2520").unwrap());
}
