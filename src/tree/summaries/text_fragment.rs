//! `#:~:text=[prefix-,]start[,end][,-suffix]`, split before it is decoded.

use super::summary::{Label, Summary, SummaryField, SummaryKind};
use crate::charset::Charset;
use crate::link::Link;
use crate::percent::Plus;

pub fn recognise(link: &Link) -> Option<Summary> {
    let (_, directives) = link.fragment?.split_once(":~:")?;
    let passages =
        directives.split('&').filter_map(|directive| passage(directive.strip_prefix("text=")?));
    let fields: Vec<_> = passages.flatten().flatten().collect();
    (!fields.is_empty()).then(|| Summary {
        kind: SummaryKind::TextFragment,
        title: String::new(),
        fields,
    })
}

fn passage(directive: &str) -> Option<[Option<SummaryField>; 4]> {
    let mut terms = directive.split(',').peekable();
    let prefix = terms.next_if(|term| term.ends_with('-')).and_then(|term| term.strip_suffix('-'));
    let start = terms.next_if(|term| !term.is_empty() && !term.starts_with('-'))?;
    let end = terms.next_if(|term| !term.starts_with('-'));
    let suffix =
        terms.next_if(|term| term.starts_with('-')).and_then(|term| term.strip_prefix('-'));
    let field = |(label, raw): (_, Option<&str>)| {
        SummaryField::text(label, Charset::UTF_8.percent_decode(raw?, Plus::Literal))
    };
    let labelled = [
        (Label::Prefix, prefix),
        (Label::Start, Some(start)),
        (Label::End, end),
        (Label::Suffix, suffix),
    ];
    terms.next().is_none().then(|| labelled.map(field))
}
