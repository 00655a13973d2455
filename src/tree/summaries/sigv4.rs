//! AWS Signature Version 4, and Google Cloud's twin of it.

use std::ops::RangeInclusive;

use super::fact::Fact;
use super::moment::{Moment, TimeKind};
use super::summary::{Label, Summary, SummaryField, SummaryKind, param};
use crate::link::Link;

const VENDORS: [(&str, &str); 2] = [("X-Amz-", "AWS SigV4"), ("X-Goog-", "Google Cloud V4")];

/// The lifetimes in seconds that both vendors accept: up to a week.
const LIFETIMES: RangeInclusive<i64> = 1..=604_800;

pub fn recognise(link: &Link) -> Option<Summary> {
    VENDORS.iter().find_map(|(prefix, title)| {
        // `gsutil` writes the names in lower case.
        let vendor_param = |name: &str| {
            let name = [prefix, name].concat();
            param(link, &name).or_else(|| param(link, &name.to_ascii_lowercase()))
        };
        vendor_param("Signature")?;
        let credential = vendor_param("Credential")?;
        let [key, day, region, service, ..] = credential.splitn(5, '/').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let date = vendor_param("Date")?;
        let start = Moment::parse(&date, TimeKind::Other)?;
        let has_other_day = date.split('T').next() != Some(day);
        let is_temporary = vendor_param("Security-Token").is_some();
        let fields = &mut [
            SummaryField::text(Label::Service, format!("{service} · {region}")),
            SummaryField::text(Label::Signer, key.to_owned()),
            Some(SummaryField::fact_only(Label::Method, Fact::MethodNotInLink)),
            SummaryField::time(Label::ValidFrom, Some(start))
                .map(|field| field.with(has_other_day.then_some(Fact::DatesDiffer))),
            vendor_param("Expires").and_then(|lifetime| end(start, lifetime, is_temporary)),
        ];
        Some(Summary::new(SummaryKind::Signed, title, fields))
    })
}

fn end(start: Moment, lifetime: String, is_temporary: bool) -> Option<SummaryField> {
    match lifetime.parse::<i64>() {
        Ok(seconds) if LIFETIMES.contains(&seconds) => {
            let end = Moment::at(start.seconds() + seconds, TimeKind::Expiry);
            let fact = is_temporary.then_some(Fact::EndsWithCredentials);
            Some(SummaryField::time(Label::ValidUntil, end)?.with(fact))
        }
        _ => Some(SummaryField::text(Label::Lifetime, lifetime)?.with([Fact::LifetimeRefused])),
    }
}
