//! Decodes the parts of one link, with its secrets masked.

use std::sync::Arc;

use super::{Part, PartKind, Settings, Tag};
use crate::charset::{Charset, Reading, is_binary};
use crate::inspect::credentials;
use crate::link::browser::{self, Departure};
use crate::link::host::HostNames;
use crate::link::{Family, Link, Param, Shape};
use crate::percent::{Plus, decode_bytes, percent_signs};
use crate::text::{Span, span_in, splice};

/// What is shown for a secret. It always has the same length, so that it gives nothing away.
pub const MASK: &str = "••••••";

/// A part that is decoded only if it is going to be listed.
pub(super) type Pending<'a> = &'a dyn Fn() -> Part;

pub(super) struct Reader<'a> {
    link: &'a Link<'a>,
    reading: Reading,
    masked: Vec<Span>,
    pub has_secrets: bool,
}

impl<'a> Reader<'a> {
    pub fn new(link: &'a Link<'a>, settings: Settings) -> Self {
        let secrets = credentials::find(link.text);
        let has_secrets = !secrets.is_empty();
        let masked = if settings.revealed { Vec::new() } else { secrets };
        Self { link, reading: Reading::of_line(link.text, settings.charset), masked, has_secrets }
    }

    /// Calls `visit` for each part in order. A path lists up to `most_segments`.
    pub fn each_part(&self, most_segments: usize, visit: &mut dyn FnMut(PartKind, Pending)) {
        self.each_part_of_origin(visit);
        let link = self.link;
        if !matches!(link.path, "" | "/") {
            let segments = || {
                link.segments()
                    .take(most_segments)
                    .map(|raw| self.decoded(PartKind::Segment, raw))
                    .collect()
            };
            visit(PartKind::Path, &|| Part {
                segments: segments(),
                ..self.decoded(PartKind::Path, link.path)
            });
        }
        for param in link.params() {
            visit(PartKind::Param, &|| self.param(PartKind::Param, param, link.plus_in_params()));
        }
        self.visit_decoded(PartKind::Fragment, link.fragment, visit);
        for param in link.fragment_params() {
            visit(PartKind::FragmentParam, &|| {
                self.param(PartKind::FragmentParam, param, link.plus_in_params())
            });
        }
    }

    /// Secrets are taken out first, because a browser's version may move or respell them.
    pub fn departure(&self) -> Option<Departure> {
        const STAND_IN: &str = "masked0secret";
        let departure = browser::departure(self.link)?;
        if self.masked.is_empty() || matches!(departure, Departure::Rejects(_)) {
            return Some(departure);
        }
        let harmless =
            splice(self.link.text, self.masked.iter().map(|span| (span.clone(), STAND_IN)));
        match browser::departure(&Link::parse(&harmless)?)? {
            Departure::Rewrites(version) => {
                Some(Departure::Rewrites(version.replace(STAND_IN, MASK)))
            }
            Departure::Rejects(_) => None,
        }
    }

    fn each_part_of_origin(&self, visit: &mut dyn FnMut(PartKind, Pending)) {
        let link = self.link;
        if let Some(scheme) = link.scheme {
            let name = scheme.replace('\t', "").to_ascii_lowercase();
            visit(PartKind::Scheme, &|| Part {
                raw: scheme.into(),
                ..Part::new(PartKind::Scheme, &name)
            });
        } else if link.shape == Shape::Schemeless {
            visit(PartKind::Scheme, &|| Part {
                raw: "".into(),
                tags: vec![Tag::Assumed],
                ..Part::new(PartKind::Scheme, "https")
            });
        }
        let Some(authority) = link.authority else { return };
        self.visit_decoded(PartKind::User, authority.user, visit);
        self.visit_decoded(PartKind::Password, authority.password, visit);
        for endpoint in link.endpoints() {
            visit(PartKind::Host, &|| {
                let names = HostNames::of(endpoint.host, link.family.is_special());
                let tags = names.punycode.map(Tag::Punycode).into_iter().collect();
                Part {
                    raw: endpoint.host.into(),
                    tags,
                    ..Part::new(PartKind::Host, &names.unicode)
                }
            });
            self.visit_decoded(PartKind::Port, endpoint.port, visit);
        }
    }

    fn visit_decoded(
        &self,
        kind: PartKind,
        raw: Option<&str>,
        visit: &mut dyn FnMut(PartKind, Pending),
    ) {
        raw.into_iter().for_each(|raw| visit(kind, &|| self.decoded(kind, raw)));
    }

    fn decoded(&self, kind: PartKind, raw: &str) -> Part {
        self.read(kind, raw, self.reading.outside_query(), Plus::Literal)
    }

    fn param(&self, kind: PartKind, param: Param, plus: Plus) -> Part {
        let in_charset = kind == PartKind::Param && self.link.family == Family::Web;
        let reading = if in_charset { self.reading } else { self.reading.outside_query() };
        let raw_value = param.value.unwrap_or(&param.text[param.text.len()..]);
        let mut part = self.read(kind, raw_value, reading, plus);
        part.name = Some(self.mask(param.name, &|name| reading.decode(name, plus)));
        part.raw = self.mask(param.text, &str::to_owned).into();
        part.tags.extend(param.value.is_none().then_some(Tag::NoValue));
        if plus == Plus::Space && param.text.contains('+') {
            part.with_literal_plus = Some(Arc::new(self.param(kind, param, Plus::Literal)));
        }
        part
    }

    fn read(&self, kind: PartKind, raw: &str, reading: Reading, plus: Plus) -> Part {
        let charset = reading.charset_of(raw);
        let decode = |text: &str| match kind {
            PartKind::Path | PartKind::Fragment => reading.decode_each_value(text, plus),
            _ => charset.percent_decode(text, plus),
        };
        let mut part = Part {
            encoded: raw.into(),
            raw: self.mask(raw, &str::to_owned).into(),
            ..Part::new(kind, &decode(raw))
        };
        if *part.raw != *raw {
            part.shown = self.mask(raw, &decode).into();
            part.tags.push(Tag::Masked);
            return part;
        }
        if percent_signs(raw).any(|(_, byte)| byte.is_none()) {
            part.tags.push(Tag::StrayPercent);
        }
        if charset != Charset::UTF_8
            && matches!(reading, Reading::Detected(_) | Reading::Declared(_) | Reading::Guessed(_))
        {
            part.tags.push(Tag::Charset(charset));
        }
        if part.value.contains(char::REPLACEMENT_CHARACTER) && is_binary(raw) {
            part.tags.push(Tag::Bytes(decode_bytes(raw, plus)));
        }
        part
    }

    /// `raw`, with a mask for each secret and the rest passed through `read`.
    fn mask(&self, raw: &str, read: &dyn Fn(&str) -> String) -> String {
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

/// Masks the secrets of a part that lies in no link. Returns whether it has any.
pub(super) fn mask_text(part: &mut Part, settings: Settings) -> bool {
    let secrets = credentials::find(&part.value);
    if !secrets.is_empty() && !settings.revealed {
        part.shown = splice(&part.value, secrets.iter().map(|span| (span.clone(), MASK))).into();
        part.raw = part.shown.clone();
        part.tags.push(Tag::Masked);
    }
    !secrets.is_empty()
}
