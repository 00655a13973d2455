//! Cuts plain text into stretches, and says how a rule encodes each.

use super::{Options, Rule};
use crate::charset::Charset;
use crate::link::{Family, Link, Shape};
use crate::percent::{EncodeSet, sets};
use crate::text::{lines, span_in};

#[derive(Clone, Copy)]
pub(super) enum Treatment {
    /// Line breaks, delimiters, the scheme, and spaces around a link.
    Verbatim,
    Escape(&'static EncodeSet, Charset),
    Host,
}

/// Calls `visit` with successive slices that make up all of `plain`.
pub(super) fn plan<'a>(
    plain: &'a str,
    options: Options,
    visit: &mut dyn FnMut(&'a str, Treatment),
) {
    let charset = options.charset.for_encoding();
    let mut done = 0;
    let mut treat = |part: &'a str, treatment| {
        let span = span_in(plain, part);
        visit(&plain[done..span.start], Treatment::Verbatim);
        visit(part, treatment);
        done = span.end;
    };
    let set = match options.rule {
        Rule::Value if options.keeps_slashes => Some(&const { sets::COMPONENT.but("/") }),
        Rule::Strict if options.keeps_slashes => Some(&const { sets::STRICT.but("/") }),
        Rule::Value => Some(&sets::COMPONENT),
        Rule::Form => Some(&sets::FORM),
        Rule::Strict => Some(&sets::STRICT),
        Rule::Url => None,
    };
    match set.map(|set| Treatment::Escape(set, charset)) {
        Some(treatment) if options.line_by_line => {
            lines(plain).for_each(|line| treat(line, treatment))
        }
        Some(treatment) => treat(plain, treatment),
        None => lines(plain).for_each(|line| plan_link(line, charset, &mut treat)),
    }
    visit(&plain[done..], Treatment::Verbatim);
}

fn plan_link<'a>(line: &'a str, charset: Charset, treat: &mut impl FnMut(&'a str, Treatment)) {
    let utf8 = |set| Treatment::Escape(set, Charset::UTF_8);
    let (link, path_charset) =
        match Link::parse_declared(line).map(Link::without_assignment_despite_spaces) {
            Some(link) if link.shape == Shape::BareQuery => (Link::relative(line), charset),
            Some(link) => (link, Charset::UTF_8),
            None => (Link::relative(line), Charset::UTF_8),
        };
    let userinfo = link.authority.into_iter().flat_map(|found| [found.user, found.password]);
    userinfo.flatten().for_each(|part| treat(part, utf8(&sets::USERINFO)));
    for endpoint in link.endpoints() {
        treat(endpoint.host, Treatment::Host);
        // Browsers skip a raw tab, where an escaped one would spoil the port.
        endpoint
            .port
            .filter(|port| !port.contains('\t'))
            .into_iter()
            .for_each(|port| treat(port, utf8(&sets::PATH)));
    }
    treat(link.path, Treatment::Escape(&sets::PATH, path_charset));
    let query_treatment = match link.family {
        Family::Web => Treatment::Escape(&sets::SPECIAL_QUERY, charset),
        Family::OtherSpecial | Family::File => utf8(&sets::SPECIAL_QUERY),
        _ => utf8(&sets::QUERY),
    };
    link.query.into_iter().for_each(|query| treat(query, query_treatment));
    link.fragment.into_iter().for_each(|fragment| treat(fragment, utf8(&sets::FRAGMENT)));
}
