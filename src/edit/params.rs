//! Where a query's text changes when parameters come and go.

use super::splices::{Replacement, Splice};
use crate::charset::Choice;
use crate::link::{Link, RawParam, Shape, params};
use crate::text::{Span, span_in};
use crate::tree::spelling::Percent;
use crate::tree::{Kind, Node, Spelling};

/// Each parameter goes with one `&` beside it, and the last one with the `?`.
pub fn spans_to_remove(
    link: &Link,
    query: &str,
    is_unwanted: &dyn Fn(usize, &RawParam) -> bool,
) -> Vec<Span> {
    let whole = span_in(link.text, query);
    let (mut spans, mut keeps_any) = (Vec::new(), false);
    for (index, param) in params(query).enumerate() {
        let span = span_in(link.text, param.text);
        match is_unwanted(index, &param) {
            true if keeps_any => spans.push(span.start - 1..span.end),
            true => spans.push(span.start..whole.end.min(span.end + 1)),
            false => keeps_any = true,
        }
    }
    if !keeps_any && !spans.is_empty() {
        let has_delimiter = link.shape != Shape::BareQuery || whole.start > 0;
        spans.clear();
        spans.push(whole.start - usize::from(has_delimiter)..whole.end);
    }
    spans
}

pub fn removals(spans: Vec<Span>) -> Vec<Splice> {
    spans.into_iter().map(|span| (span, Replacement::Text(String::new()))).collect()
}

/// Adds `params`, already spelled, to `query`. Without one, `link` gets a query.
pub fn append(link: &Link, query: Option<&str>, params: &str) -> Splice {
    let end = span_in(link.text, query.unwrap_or(link.path)).end;
    let separator = match query {
        None => "?",
        Some(query) if query.is_empty() || query.ends_with('&') => "",
        Some(_) => "&",
    };
    (end..end, Replacement::Text([separator, params].concat()))
}

/// `text` as a new name or value among the parameters that `holder` has.
pub fn spell_like_siblings(holder: Node, link: &Link, choice: Choice, text: &str) -> String {
    let spelling = match holder.children().rfind(|child| child.kind() == Kind::Name) {
        Some(sibling) => sibling.spelling(),
        None => {
            let charset = if holder.is_outer() { choice } else { Choice::Automatic }.for_encoding();
            Spelling::Percent(Percent {
                charset,
                ..Percent::like(link.text, link.plus_in_params())
            })
        }
    };
    spelling.write("", text).unwrap_or_default()
}
