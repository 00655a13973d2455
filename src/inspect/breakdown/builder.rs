//! Turns a split link into rows.

use super::{Breakdown, Part, PartKind, Settings, Tag};
use crate::charset::{Charset, Reading, is_binary};
use crate::inspect::credentials;
use crate::link::browser::{self, Departure};
use crate::link::host::HostNames;
use crate::link::{Family, Link, Param, Shape};
use crate::percent::{Plus, decode_bytes, percent_signs};
use crate::text::{Span, span_in, splice};

/// Always the same length, so that it gives nothing away.
const MASK: &str = "••••••";

pub(super) fn build(link: &Link, settings: Settings) -> Breakdown {
    let secrets = credentials::find(link.text);
    let has_secrets = !secrets.is_empty();
    let mut builder = Builder {
        link,
        reading: Reading::of_line(link.text, settings.charset),
        masked: if settings.revealed { Vec::new() } else { secrets },
        room: settings.most_rows,
        breakdown: Breakdown { has_secrets, ..Breakdown::default() },
    };
    builder.add_origin();
    builder.add_path();
    builder.add_query_and_fragment();
    let departure = masked_departure(link, &builder.masked);
    Breakdown { departure, ..builder.breakdown }
}

/// Secrets are taken out first, because a browser's version may move or respell them.
fn masked_departure(link: &Link, masked: &[Span]) -> Option<Departure> {
    const STAND_IN: &str = "masked0secret";
    let departure = browser::departure(link)?;
    if masked.is_empty() || matches!(departure, Departure::Rejects(_)) {
        return Some(departure);
    }
    let harmless = splice(link.text, masked.iter().map(|span| (span.clone(), STAND_IN)));
    match browser::departure(&Link::parse(&harmless)?)? {
        Departure::Rewrites(version) => Some(Departure::Rewrites(version.replace(STAND_IN, MASK))),
        Departure::Rejects(_) => None,
    }
}

struct Builder<'a> {
    link: &'a Link<'a>,
    reading: Reading,
    masked: Vec<Span>,
    /// How many more rows may be listed.
    room: usize,
    breakdown: Breakdown,
}

impl Builder<'_> {
    fn add_origin(&mut self) {
        let link = self.link;
        if let Some(scheme) = link.scheme {
            let name = scheme.replace('\t', "").to_ascii_lowercase();
            self.add(|_| Part { raw: scheme.to_owned(), ..Part::new(PartKind::Scheme, &name) });
        } else if link.shape == Shape::Schemeless {
            let assumed = Part::new(PartKind::Scheme, "https");
            self.add(|_| Part { raw: String::new(), tags: vec![Tag::Assumed], ..assumed });
        }
        let Some(authority) = link.authority else { return };
        self.add_decoded(PartKind::User, authority.user);
        self.add_decoded(PartKind::Password, authority.password);
        for endpoint in link.endpoints() {
            self.add(|_| {
                let names = HostNames::of(endpoint.host, link.family.is_special());
                Part {
                    raw: endpoint.host.to_owned(),
                    tags: names.punycode.map(Tag::Punycode).into_iter().collect(),
                    ..Part::new(PartKind::Host, &names.unicode)
                }
            });
            self.add_decoded(PartKind::Port, endpoint.port);
        }
    }

    fn add_path(&mut self) {
        if matches!(self.link.path, "" | "/") {
            return;
        }
        let listed = self.link.segments().take(self.room);
        let segments: Vec<_> = listed.map(|raw| self.decoded(PartKind::Segment, raw)).collect();
        self.breakdown.omitted += self.link.segments().count() - segments.len();
        self.add(|this| Part { segments, ..this.decoded(PartKind::Path, this.link.path) });
    }

    fn add_query_and_fragment(&mut self) {
        for param in self.link.params() {
            self.breakdown.param_count += 1;
            self.add(|this| this.param(PartKind::Param, param, this.link.plus_in_params()));
        }
        self.add_decoded(PartKind::Fragment, self.link.fragment);
        for param in self.link.fragment_params() {
            self.add(|this| this.param(PartKind::FragmentParam, param, this.link.plus_in_params()));
        }
    }

    fn add(&mut self, make: impl FnOnce(&Self) -> Part) {
        if self.room == 0 {
            self.breakdown.omitted += 1;
        } else {
            self.room -= 1;
            let part = make(self);
            self.breakdown.parts.push(part);
        }
    }

    fn add_decoded(&mut self, kind: PartKind, raw: Option<&str>) {
        raw.into_iter().for_each(|raw| self.add(|this| this.decoded(kind, raw)));
    }

    fn decoded(&self, kind: PartKind, raw: &str) -> Part {
        self.read(kind, raw, self.reading.outside_query(), Plus::Literal)
    }

    fn param(&self, kind: PartKind, param: Param, plus: Plus) -> Part {
        let in_charset = kind == PartKind::Param && self.link.family == Family::Web;
        let reading = if in_charset { self.reading } else { self.reading.outside_query() };
        let raw_value = param.value.unwrap_or(&param.text[param.text.len()..]);
        let mut part = self.read(kind, raw_value, reading, plus);
        part.name = Some(self.read(kind, param.name, reading, plus).shown);
        part.raw = self.mask(param.text, str::to_owned);
        part.tags.extend(param.value.is_none().then_some(Tag::NoValue));
        if plus == Plus::Space && param.text.contains('+') {
            part.with_literal_plus = Some(Box::new(self.param(kind, param, Plus::Literal)));
        }
        part
    }

    fn read(&self, kind: PartKind, raw: &str, reading: Reading, plus: Plus) -> Part {
        let charset = reading.charset_of(raw);
        let decode = |text: &str| match kind {
            PartKind::Path | PartKind::Fragment => reading.decode_each_value(text, plus),
            _ => charset.percent_decode(text, plus),
        };
        let (value, shown) = (decode(raw), self.mask(raw, decode));
        let is_url = |link: Link| link.is_complete() || (link.is_evident() && link.query.is_some());
        let tags = [
            (Tag::Url, kind != PartKind::Path && Link::parse(&value).is_some_and(is_url)),
            (
                Tag::StrayPercent,
                shown == value && percent_signs(raw).any(|(_, byte)| byte.is_none()),
            ),
            (Tag::Masked, shown != value),
            (
                Tag::Charset(charset),
                charset != Charset::UTF_8
                    && matches!(reading, Reading::Detected(_) | Reading::Guessed(_)),
            ),
        ];
        let mut tags: Vec<_> =
            tags.into_iter().filter_map(|(tag, applies)| applies.then_some(tag)).collect();
        if shown == value && value.contains(char::REPLACEMENT_CHARACTER) && is_binary(raw) {
            tags.push(Tag::Bytes(decode_bytes(raw, plus)));
        }
        Part { value, shown, raw: self.mask(raw, str::to_owned), tags, ..Part::new(kind, "") }
    }

    /// `raw`, with a mask for each secret and the rest passed through `read`.
    fn mask(&self, raw: &str, read: impl Fn(&str) -> String) -> String {
        let Span { mut start, end } = span_in(self.link.text, raw);
        let first = self.masked.partition_point(|secret| secret.end <= start);
        let mut text = String::new();
        for secret in self.masked[first..].iter().take_while(|secret| secret.start < end) {
            text += &read(&self.link.text[start..secret.start.max(start)]);
            text += MASK;
            start = secret.end.min(end);
        }
        text + &read(&self.link.text[start..end])
    }
}
