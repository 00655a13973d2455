//! Where a query's text changes when parameters come and go.

use super::patch::Patch;
use crate::charset::Choice;
use crate::link::{Family, Link, RawParam, Shape, params};
use crate::text::{Span, span_in};
use crate::tree::spelling::Percent;
use crate::tree::{Kind, Node, Spelling, Url};

/// The query of a link or of its fragment, or the place where a link can get one.
#[derive(Clone, Copy)]
pub(crate) struct ParamList<'a> {
    pub url: Url<'a>,
    /// The parameters as they are written.
    pub text: Option<&'a str>,
}

impl<'a> ParamList<'a> {
    /// The list that `holder` has or can get, if it is a link, or a fragment with parameters.
    pub fn of(holder: Node<'a>) -> Option<Self> {
        if let Some(url) = holder.url() {
            return (url.written.family != Family::Data && url.written.has_params())
                .then_some(Self { url, text: url.written.query });
        }
        let url = holder
            .parent()?
            .url()
            .filter(|_| holder.kind() == Kind::Fragment && holder.is_group())?;
        Some(Self { url, text: url.written.fragment_query() })
    }

    /// A new parameter with this decoded `name` and `value`, unless the link's charset lacks a character.
    pub fn spell(&self, name: &str, value: &str) -> Option<String> {
        let [name, value] = [name, value].map(|text| self.spelling().write("", text).ok());
        Some(format!("{}={}", name?, value?))
    }

    /// How a new name or value is spelled: like the last name, in the charset of the link.
    pub fn spelling(&self) -> Spelling {
        let Url { node, written } = self.url;
        let last = if self.text == written.query {
            self.url.params().last()
        } else {
            self.url.fragment_params().last()
        };
        if let Some(param) = last {
            return param.name.spelling();
        }
        let choice =
            if node.is_outer() { node.tree().options().charset } else { Choice::Automatic };
        let like_link = Percent::like(written.text, written.plus_in_params());
        Spelling::Percent(Percent { charset: choice.for_encoding(), ..like_link })
    }
}

impl Patch {
    /// Removes the parameters of `list` that `is_removed` picks by their index or text, and appends
    /// `added`, which is already spelled and may be empty.
    pub(crate) fn edit_params(
        &mut self,
        list: &ParamList,
        is_removed: &dyn Fn(usize, &RawParam) -> bool,
        added: &str,
    ) {
        let Url { node, written: link } = list.url;
        let mut is_removed = |index, param: &RawParam| is_removed(index, param);
        for (span, text) in param_changes(&link, list.text, &mut is_removed, added) {
            self.replace(node, &link.text[span], &text);
        }
    }
}

/// The changes to `link`, in order, that remove the parameters of `query` which `is_removed` picks,
/// and append the spelled parameters `added`.
pub(crate) fn param_changes(
    link: &Link,
    query: Option<&str>,
    is_removed: &mut dyn FnMut(usize, &RawParam) -> bool,
    added: &str,
) -> Vec<(Span, String)> {
    let mut changes = Vec::new();
    if let Some(query) = query {
        let whole = span_in(link.text, query);
        // Each parameter goes with one `&` beside it.
        let mut keeps_any = false;
        for (index, param) in params(query).enumerate() {
            let span = span_in(link.text, param.text);
            match is_removed(index, &param) {
                true if keeps_any => changes.push((span.start - 1..span.end, String::new())),
                true => changes.push((span.start..whole.end.min(span.end + 1), String::new())),
                false => keeps_any = true,
            }
        }
        if !keeps_any && !changes.is_empty() {
            // The last one takes the `?` or `#` along, unless a text directive needs that.
            let drops_mark = added.is_empty()
                && (link.shape != Shape::BareQuery || whole.start > 0)
                && !link.text[whole.end..].starts_with(":~:");
            return vec![(whole.start - usize::from(drops_mark)..whole.end, added.to_owned())];
        }
    }
    if !added.is_empty() {
        changes.push(appended(link, query, added));
    }
    changes
}

/// The place in `link` and the text that add the spelled `params` to `query`, or give the link a query.
fn appended(link: &Link, query: Option<&str>, params: &str) -> (Span, String) {
    let end = span_in(link.text, query.unwrap_or(link.path)).end;
    let separator = match query {
        None => "?",
        Some(query) if query.is_empty() || query.ends_with('&') => "",
        Some(_) => "&",
    };
    (end..end, [separator, params].concat())
}
