//! The parts of a link, each with the way that it is spelled.

use crate::charset::{Choice, Reading};
use crate::link::{Family, Link, RawParam, is_dollar_route, is_intent, params};
use crate::percent::Plus;
use crate::text::span_in;
use crate::tree::builder::{Candidate, Children};
use crate::tree::kind::Kind;
use crate::tree::outline::{LinkSpans, Outline};
use crate::tree::spelling::{Percent, Spelling};
use crate::tree::{Role, Section, wrappers};

/// How one link spells its values.
#[derive(Clone, Copy)]
struct Style {
    reading: Reading,
    percent: Percent,
}

impl Style {
    fn spelling(self, raw: &str) -> Spelling {
        Spelling::Percent(Percent { charset: self.reading.charset_of(raw), ..self.percent })
    }

    fn add_param(self, children: &mut Children, param: RawParam, section: Section) {
        let spelling = |raw| {
            Spelling::Percent(Percent {
                charset: self.reading.charset_in_form(raw),
                ..self.percent
            })
        };
        let value = param.value.unwrap_or(&param.text[param.text.len()..]);
        children.add(Kind::Name, param.name, spelling(param.name));
        children.add(Kind::Param(section), value, spelling(value));
    }
}

/// Adds each part of `link`, which was parsed from the candidate's text.
pub fn add(candidate: &Candidate, link: &Link, children: &mut Children) {
    children.outline = Some(Outline::Link(LinkSpans::of(link, candidate.text)));
    let choice = match candidate.options.charset {
        // A charset that the user chose is the outer link's.
        Choice::Fixed(_) if !candidate.is_outer => Choice::Automatic,
        choice => choice,
    };
    let reading = match candidate.form_charset {
        Some(charset)
            if choice == Choice::Automatic
                && candidate.kind == Kind::Request(Role::Form(Section::Body)) =>
        {
            Reading::Declared(charset)
        }
        _ => Reading::of_line(link.text, choice),
    };
    children.reading = Some(reading);
    let elsewhere = Style {
        reading: reading.outside_query(),
        percent: Percent::like(link.text, Plus::Literal),
    };
    let in_query = Style {
        reading: if link.family == Family::Web { reading } else { elsewhere.reading },
        percent: Percent { plus: link.plus_in_params(), ..elsewhere.percent },
    };
    add_origin(link, elsewhere, children);
    if link.segments().next().is_some() {
        children.add_group(Kind::Path, link.path, |path| {
            path.add_each(link.segments(), |path, raw| {
                _ = path.add(Kind::Segment, raw, elsewhere.spelling(raw))
            });
        });
    }
    let section = match candidate.kind {
        Kind::Request(Role::Form(section)) => section,
        _ => Section::Query,
    };
    children
        .add_each(link.params(), |children, param| in_query.add_param(children, param, section));
    for (name, raw) in link.ldap_fields().filter(|(_, raw)| !raw.is_empty()) {
        children.add(Kind::Name, &raw[..0], Spelling::Sealed).text = Some(name.to_owned());
        children.add(Kind::Member, raw, elsewhere.spelling(raw));
    }
    add_fragment(link, elsewhere, children);
    // A target that is only percent-encoded is opened in its parameter or segment.
    let hidden = wrappers::targets(link).filter(|unwrapped| !unwrapped.is_in_plain_sight());
    // A wrapper inside another can lend it parameters, and the outer one has the longer carrier.
    if let Some(unwrapped) = hidden.max_by_key(|unwrapped| unwrapped.carrier.len()) {
        children.add(Kind::Destination, unwrapped.carrier, Spelling::Sealed).text =
            Some(unwrapped.target);
    }
}

fn add_origin(link: &Link, style: Style, children: &mut Children) {
    if let Some(scheme) = link.scheme {
        children.add(Kind::Scheme, scheme, Spelling::Scheme);
    }
    let Some(authority) = link.authority else { return };
    for (kind, raw) in [(Kind::User, authority.user), (Kind::Password, authority.password)] {
        if let Some(raw) = raw {
            children.add(kind, raw, style.spelling(raw));
        }
    }
    children.add_each(link.endpoints(), |children, endpoint| {
        children.add(
            Kind::Host,
            endpoint.host,
            Spelling::Host { is_special: link.family.is_special() },
        );
        if let Some(port) = endpoint.port {
            children.add(Kind::Port, port, Spelling::Port);
        }
    });
}

fn add_fragment(link: &Link, style: Style, children: &mut Children) {
    let Some(fragment) = link.fragment else { return };
    let in_route = Style { percent: Percent { keeps_slashes: true, ..style.percent }, ..style };
    let Some(query) = link.fragment_query().filter(|query| params(query).next().is_some()) else {
        // An intent and a `$` route have layers of their own, which decode them.
        let spelling = if is_intent(fragment) || is_dollar_route(fragment) {
            Spelling::Verbatim
        } else {
            in_route.spelling(fragment)
        };
        children.add(Kind::Fragment, fragment, spelling);
        return;
    };
    let in_query =
        Style { percent: Percent { plus: link.plus_in_params(), ..style.percent }, ..style };
    let span = span_in(fragment, query);
    let add_route = |children: &mut Children, raw: &str| {
        if !raw.is_empty() {
            children.add(Kind::Route, raw, in_route.spelling(raw));
        }
    };
    children.add_group(Kind::Fragment, fragment, |children| {
        add_route(children, &fragment[..span.start.saturating_sub(1)]);
        children.add_each(params(query), |children, param| {
            in_query.add_param(children, param, Section::Fragment)
        });
        add_route(children, &fragment[span.end..]);
    });
}
