//! New links, from their decoded parts.

use super::error::EditError;
use super::params::param_changes;
use crate::codec::{Rule, encode};
use crate::link::{Family, Link, RawParam, Shape};
use crate::percent::sets;
use crate::text::{lines, splice};

/// A phone number has at most 15 digits by E.164, and a service's short code as few as three.
const DIGITS_IN_NUMBER: std::ops::RangeInclusive<usize> = 3..=15;
const MAX_NATIONAL_DIGITS: usize = 10;

/// The link to `base` with these decoded names and values. A base with no scheme gets `https`, and a
/// `utm_` parameter takes the place of its namesake in the base.
///
/// ```
/// let link = urlens::edit::build(" españa.example/a b#top", [("q", "C++ & C#")]).unwrap();
/// assert_eq!(link, "https://xn--espaa-rta.example/a%20b?q=C%2B%2B%20%26%20C%23#top");
/// ```
pub fn build<'a>(
    base: &str,
    params: impl IntoIterator<Item = (&'a str, &'a str)>,
) -> Result<String, EditError> {
    let params: Vec<_> = params.into_iter().collect();
    let base = encode(base.trim(), Rule::Url.into()).text;
    let link = Link::parse_declared(&base)
        .filter(|link| link.is_evident() && link.family != Family::Data)
        .ok_or(EditError::NoBase)?;
    let mut is_replaced = |_, old: &RawParam| {
        old.name.starts_with("utm_") && params.iter().any(|(name, _)| *name == old.name)
    };
    let text =
        splice(link.text, param_changes(&link, link.query, &mut is_replaced, &query(&params)));
    let lacks_scheme = link.shape == Shape::Schemeless && !text.starts_with('/');
    Ok(if lacks_scheme { format!("https://{text}") } else { text })
}

/// The `mailto:` link for a mail. `to` has any number of addresses, with or without names.
///
/// ```
/// let link = urlens::edit::build_mail("Ana <ana+a@example.com>; bo@example.com", "Q&A", "1\n2");
/// assert_eq!(link.unwrap(), "mailto:ana%2Ba@example.com,bo@example.com?subject=Q%26A&body=1%0D%0A2");
/// ```
pub fn build_mail(to: &str, subject: &str, body: &str) -> Result<String, EditError> {
    // A name in quotes can have a comma, and stands before a `<`.
    let mut stretches: Vec<_> = to.split('"').collect();
    for index in (1..stretches.len()).step_by(2) {
        if stretches.get(index + 1).is_some_and(|after| after.trim_start().starts_with('<')) {
            stretches[index] = "";
        }
    }
    let unquoted = stretches.concat();
    let mut addresses = Vec::new();
    for recipient in unquoted.split([',', ';', '\n']) {
        let without_name =
            recipient.split(['<', '(', '>', ')']).find(|stretch| stretch.contains('@'));
        for word in without_name.unwrap_or(recipient).split_whitespace() {
            let address = word.trim_start_matches("mailto:").rsplit_once('@');
            let (user, domain) = address.ok_or(EditError::NoMailAddress)?;
            addresses.push([sets::STRICT.encode(user), sets::STRICT.encode(domain)].join("@"));
        }
    }
    if addresses.len() != unquoted.matches('@').count()
        || (addresses.is_empty() && !to.trim().is_empty())
    {
        return Err(EditError::NoMailAddress);
    }
    // RFC 6068 has CR LF for a line break of the body.
    let body = lines(body).collect::<Vec<_>>().join("\r\n");
    Ok(with_fields("mailto:", &addresses.join(","), &[("subject", subject), ("body", &body)]))
}

/// The `sms:` link for a text message. Without a number, the phone asks for one.
///
/// ```
/// assert_eq!(urlens::edit::build_sms("+1 (555) 010-0199", "a+b").unwrap(), "sms:+15550100199?body=a%2Bb");
/// ```
pub fn build_sms(number: &str, message: &str) -> Result<String, EditError> {
    Ok(with_fields("sms:", &phone_number(number)?, &[("body", message)]))
}

/// The link that opens a WhatsApp chat with a message. Without a number, the app asks for one.
///
/// ```
/// assert_eq!(urlens::edit::build_whatsapp("0044 (0)7700 900123", "Hi").unwrap(), "https://wa.me/447700900123?text=Hi");
/// ```
pub fn build_whatsapp(number: &str, message: &str) -> Result<String, EditError> {
    let normal = phone_number(number)?;
    // Without its `+`, only a number that is too long to be a national one has a country code.
    let may_be_national =
        normal.starts_with('0') || (1..=MAX_NATIONAL_DIGITS).contains(&normal.len());
    if !normal.starts_with('+') && (may_be_national || number.trim().starts_with('(')) {
        return Err(EditError::NoCountryCode);
    }
    Ok(with_fields("https://wa.me/", normal.trim_start_matches('+'), &[("text", message)]))
}

/// The digits of `typed`, after a `+` if it has that or `00` before its country code.
fn phone_number(typed: &str) -> Result<String, EditError> {
    // `+44 (0)20` has a 0 that only those in that country dial.
    let mut number =
        if typed.trim().starts_with("(0)") { typed.into() } else { typed.replace("(0)", "") };
    // A number that is copied from a contact comes with marks of direction and any kind of dash.
    number.retain(|found| found.is_alphanumeric() || "+,;#*".contains(found));
    let international = number.strip_prefix('+').or(number.strip_prefix("00"));
    let digits = international.unwrap_or(&number);
    let is_number = DIGITS_IN_NUMBER.contains(&digits.len())
        && digits.bytes().all(|byte| byte.is_ascii_digit());
    if !is_number && !typed.trim().is_empty() {
        return Err(EditError::NoPhoneNumber);
    }
    Ok([if international.is_some() { "+" } else { "" }, digits].concat())
}

/// A link with those `fields` that have a text.
fn with_fields(start: &str, recipient: &str, fields: &[(&str, &str)]) -> String {
    let filled: Vec<_> = fields.iter().copied().filter(|(_, text)| !text.is_empty()).collect();
    [start, recipient, if filled.is_empty() { "" } else { "?" }, &query(&filled)].concat()
}

fn query(params: &[(&str, &str)]) -> String {
    let spell = |&(name, value)| [sets::STRICT.encode(name), sets::STRICT.encode(value)].join("=");
    params.iter().map(spell).collect::<Vec<_>>().join("&")
}
