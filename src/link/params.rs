use crate::text::{base64, is_padded_base64, split_off, strip_prefix_ignore_case};

/// One parameter, still encoded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RawParam<'a> {
    /// The whole parameter: `name=value`.
    pub text: &'a str,
    /// The text before the first `=`.
    pub name: &'a str,
    /// The text after the first `=`. `a` has no value, and `a=` has an empty one.
    pub value: Option<&'a str>,
}

/// The parameters of `query`, with repeats and empty names. Only `&` separates them.
pub fn params(query: &str) -> impl Iterator<Item = RawParam<'_>> {
    let mut rest = Some(query);
    std::iter::from_fn(move || {
        let text;
        (text, rest) = split_off(rest?.trim_start_matches('&'), b'&');
        let (name, value) = split_off(text, b'=');
        (!text.is_empty()).then_some(RawParam { text, name, value })
    })
}

/// The query of `#/route?x=1`, or all of `#token=1&state=2`.
pub(super) fn in_fragment(fragment: &str) -> Option<&str> {
    // A text directive is for the browser, and no parameter.
    let fragment = fragment.split(":~:").next()?;
    if is_intent(fragment) {
        return None;
    }
    let (route, query) = split_off(fragment, b'?');
    let has_params = route.contains('=') && !route.starts_with(['/', '!']) && !is_base64(route);
    if has_params { Some(fragment) } else { query }
}

/// Whether `fragment` is that of an Android intent, whose entries `;` separates.
pub fn is_intent(fragment: &str) -> bool {
    fragment.starts_with("Intent;")
}

/// Whether `fragment` is a route of AWS's console, which has `$` for the `%` of each escape.
pub fn is_dollar_route(fragment: &str) -> bool {
    let Some((page, route)) = fragment.split_once(':') else { return false };
    let is_escape = |rest: &str| {
        ["3F", "3D", "252"].iter().any(|digits| strip_prefix_ignore_case(rest, digits).is_some())
    };
    page.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
        && route.split('$').skip(1).any(is_escape)
}

/// Whether the `=` that ends `text` is padding, unlike that of `searchQuery=`.
fn is_base64(text: &str) -> bool {
    const LONGER_THAN_A_NAME: usize = 24;
    let reads_as_text = || base64::text(text).is_some_and(|read| !read.contains(char::is_control));
    is_padded_base64(&text.replace(['-', '_'], "+"))
        && (text.ends_with("==")
            || text.len() >= LONGER_THAN_A_NAME
            || (text.len() > 4 && reads_as_text()))
}
