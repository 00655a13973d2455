//! Build a link.

use urlens::edit::{EditError, build_mail, build_sms, build_whatsapp};
use urlens::workbench::drafts::{Drafts, Field, Template};

use crate::support::tree;

const MESSAGE: &str = "Tea & cake #1 + 50%\nat five 🍵";

#[test]
fn a_message_arrives_whole_from_each_starting_point() {
    let mut drafts = Drafts::default();
    drafts.set(Field::Base, "shop.example/a");
    drafts.set(Field::To, "ana@example.com");
    drafts.set(Field::Number, "+34 600 11 22 33");
    drafts.set(Field::Name(1), "note");
    for field in [Field::Message, Field::Value(1), Field::Campaign] {
        drafts.set(field, MESSAGE);
    }
    for (template, name) in
        Template::ALL.into_iter().zip(["note", "body", "text", "body", "utm_campaign"])
    {
        drafts.template = template;
        let link = drafts.link().unwrap();
        let wanted =
            if template == Template::Mail { MESSAGE.replace('\n', "\r\n") } else { MESSAGE.into() };
        assert_eq!(tree(&link).named(name).unwrap().text(), wanted);
        let read_by_another = url::Url::parse(&link).unwrap();
        assert!(
            read_by_another.query_pairs().any(|(key, value)| key == name && value == wanted),
            "{link}"
        );
    }
}

#[test]
fn a_number_is_normalised_however_it_is_written() {
    for typed in [
        "+44 7700 900123",
        "0044 7700-900.123",
        "+44 (0)7700 900123",
        "(+44) 7700 900123",
        "\u{202A}+44\u{A0}7700\u{2011}900123\u{202C}",
    ] {
        assert_eq!(build_whatsapp(typed, "").unwrap(), "https://wa.me/447700900123");
        assert_eq!(build_sms(typed, "").unwrap(), "sms:+447700900123");
    }
    assert_eq!(build_sms("07700 900123", "").unwrap(), "sms:07700900123");
    assert_eq!(build_whatsapp(" ", "Hi").unwrap(), "https://wa.me/?text=Hi");
}

#[test]
fn what_is_no_recipient_is_refused_with_its_cause() {
    for local in ["07700 900123", "(555) 010-0199", "612 345 678"] {
        assert_eq!(build_whatsapp(local, ""), Err(EditError::NoCountryCode));
    }
    for typed in ["Ana", "+", "600111222, 600111333", "+1 555 010 0199 ext 2", "1234567890123456"] {
        assert_eq!(build_sms(typed, ""), Err(EditError::NoPhoneNumber), "{typed}");
    }
    for typed in
        ["ana.example.com", "ana@example.com bo.example.com", "<ana@a.example> <bo@a.example>"]
    {
        assert_eq!(build_mail(typed, "", ""), Err(EditError::NoMailAddress), "{typed}");
    }
}

#[test]
fn a_recipient_is_read_as_mail_programs_write_one() {
    for typed in [
        "Ana (ana@example.com)",
        "mailto:ana@example.com",
        r#""ana@example.com""#,
        r#""Doe, Ana" <ana@example.com>; "#,
    ] {
        assert_eq!(build_mail(typed, "", "").unwrap(), "mailto:ana@example.com");
    }
}

#[test]
fn a_campaign_takes_the_place_of_an_earlier_one() {
    let mut drafts = Drafts::default();
    drafts.template = Template::Campaign;
    drafts.set(Field::Base, "https://shop.example/?utm_source=old&id=7#buy");
    drafts.set(Field::Source, " news ");
    assert_eq!(drafts.link().unwrap(), "https://shop.example/?id=7&utm_source=news#buy");
}
