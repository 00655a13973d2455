//! Secrets that a format gives a name or a place: a parameter, a member, a header, a path segment.

use super::names::{self, SecretKind};
use super::ordinary::{is_mixed, is_ordinary, is_version};
use super::userinfo;
use crate::text::{Span, first_chars, is_listed, span_in, words};
use crate::tree::{Kind, Layer, Node, Role};

const AUTHORIZATION_SCHEMES: &str =
    "Basic Bearer Digest OAuth Token Negotiate NTLM AWS AWS4-HMAC-SHA256";
/// The names whose value may be `user:password` in Base64.
const BASIC_NAMES: &str = "auth authorization basic credentials creds login";
/// How many members away from a `value` its real name may stand.
const MAX_MEMBERS_APART: isize = 3;
const MAX_WORDS_IN_NAME: usize = 4;
const LONGEST_REST: usize = 200;
/// How much of a table's row is counted for each secret in it.
const LONGEST_ROW: usize = 4_000;

/// The stretch of `node`'s text that its name or its place makes a secret.
pub fn secret_in(node: Node, wanted: SecretKind) -> Option<Span> {
    let text = node.text();
    let is_secret = match node.kind() {
        _ if names::is_never_secret(text) => false,
        Kind::Name => false,
        Kind::Password => true,
        Kind::User => is_key_as_user(node),
        Kind::Content => return password_after_user(node),
        Kind::Segment => follows_name_in_path(node, wanted),
        Kind::Item => follows_name_in_list(node, wanted),
        Kind::Request(Role::BodyFile | Role::OptionFile) => false,
        // curl's `--key` and the like name files.
        Kind::Request(Role::Option) => {
            has_name(node, SecretKind::Password)
                || follows_unknown_option(node, wanted)
                || (wanted == SecretKind::Any && node.is_named(&["--oauth2-bearer", "--cookie"]))
        }
        // Each cookie has a name of its own.
        _ if node.layer() == Some(Layer::Cookies) => false,
        _ => has_name(node, wanted),
    };
    is_secret.then(|| span_in(text, without_scheme(text)))
}

fn has_name(node: Node, wanted: SecretKind) -> bool {
    // What only has the shape of parameters, as `a=1;b=2` does, is searched as free text.
    let is_in_format =
        node.parent().is_some_and(|parent| parent.is_group() || parent.named_layer().is_some());
    let Some(name) = node.name().filter(|_| is_in_format) else { return false };
    if wanted.is_name(name.text()) {
        return true;
    }
    // The real name may be another member's value: `{"name": "password", "value": "…"}`.
    // Names and values alternate, so each member is two siblings away.
    let is_value =
        words(name.text()).last().is_some_and(|last| is_listed(last, "value values val"));
    let steps = (-MAX_MEMBERS_APART..=MAX_MEMBERS_APART).filter(|&steps| steps != 0);
    is_value
        && steps.filter_map(|steps| node.sibling(2 * steps)).any(|other| holds_name(other, wanted))
}

/// Whether the text of `node` is a secret's name, and no sentence or slug that has one in it.
fn holds_name(node: Node, wanted: SecretKind) -> bool {
    node.named_layer().is_none()
        && words(node.text()).nth(MAX_WORDS_IN_NAME).is_none()
        && wanted.is_name(node.text())
}

/// Whether `segment` is a secret after its name, as in `/token/abc` but not in `/auth/login`.
fn follows_name_in_path(segment: Node, wanted: SecretKind) -> bool {
    let text = segment.text();
    let is_route = || {
        let page = text.split('.').next().unwrap_or(text);
        is_version(text)
            || (is_ordinary(text)
                && (names::is_about_secret(page) || SecretKind::Any.is_name(text)))
    };
    // A mask comes with a warning, which `/password/strength` should not get.
    let is_enough =
        |name: Node| is_mixed(text) || (wanted == SecretKind::Any && !names::is_weak(name.text()));
    segment.sibling(-1).is_some_and(|before| is_enough(before) && holds_name(before, wanted))
        && !is_route()
}

/// Whether `item` follows a secret's name, as in `["--password", "x"]` or the pair `["password", "x"]`.
fn follows_name_in_list(item: Node, wanted: SecretKind) -> bool {
    let is_pair = item.parent().is_some_and(|list| list.children().len() == 2);
    item.sibling(-1).is_some_and(|before| {
        (is_pair || before.text().starts_with('-'))
            && !before.text().contains('=')
            && holds_name(before, wanted)
    })
}

/// Whether `value` follows an option that curl lacks, as in `--password x`. It reads as a second URL.
fn follows_unknown_option(value: Node, wanted: SecretKind) -> bool {
    let previous_word = value.parent().and_then(|word| word.sibling(-1));
    value.is_named(&["--url"])
        && previous_word
            .is_some_and(|word| word.text().starts_with("--") && holds_name(word, wanted))
}

/// Whether `user` is an API key. Many APIs take one in the user's place, with an empty password.
fn is_key_as_user(user: Node) -> bool {
    let has_empty_password =
        user.sibling(1).is_some_and(|next| next.kind() == Kind::Password && next.text().is_empty());
    let is_in_link = || user.parent().and_then(Node::url).map(|url| url.written).is_some();
    userinfo::is_token(user.text()) || (has_empty_password && !is_in_link())
}

/// The password of `user:password`, where that is the `content` of a value named like `auth`.
fn password_after_user(content: Node) -> Option<Span> {
    let name = content.parent()?.name()?;
    let colon = content.text().find(':')?;
    let is_basic =
        content.layer().is_none() && words(name.text()).any(|word| is_listed(word, BASIC_NAMES));
    is_basic.then(|| colon + 1..content.text().len())
}

fn without_scheme(value: &str) -> &str {
    match value.split_once(' ') {
        Some((scheme, credentials)) if is_listed(scheme, AUTHORIZATION_SCHEMES) => credentials,
        _ => value,
    }
}

/// The stretch of its parent's text that a password at the end of `value` may really have. A raw `&`,
/// `;` or `#` cuts a password's end off, which then reads as a parameter with no value or a fragment.
pub fn with_cut_off_end(value: Node) -> Option<Span> {
    if !matches!(value.kind(), Kind::Param(_) | Kind::Cookie | Kind::Request(Role::Multipart)) {
        return None;
    }
    let mut end = None;
    for next in std::iter::successors(value.sibling(1), |next| next.sibling(1)) {
        end = Some(match next.kind() {
            Kind::Name if next.sibling(1).is_some_and(Node::is_absent) => next.span().end,
            Kind::Param(_) | Kind::Cookie => next.span().end,
            Kind::Words if next.text().starts_with(';') && !next.text().contains('=') => {
                next.span().end
            }
            Kind::Fragment => next.span().start + before_next_param(next.raw()).len(),
            _ => break,
        });
    }
    Some(value.span().end..end?)
}

fn before_next_param(fragment: &str) -> &str {
    match fragment.split('&').skip(1).find(|param| param.contains('=')) {
        Some(param) => &fragment[..span_in(fragment, param).start - 1],
        None => fragment,
    }
}

/// The rest of the word, if `value` ends a link among words, with the node in whose text it lies.
/// Where such a link ends is a guess, and a `,`, `|` or bracket may be part of a secret.
pub fn rest_of_word(value: Node<'_>) -> Option<(Node<'_>, Span)> {
    let link = value.parent().filter(|link| value.span().end == link.text().len())?;
    let holder =
        link.parent().filter(|_| link.kind() == Kind::Link || link.role() == Some(Role::Target))?;
    let after = &holder.text()[link.span().end..];
    // A secret that has a table's delimiter in it makes its row too wide.
    let row = first_chars(holder.text(), LONGEST_ROW);
    let rows = value.tree().options().rows.filter(|format| format.fits(row));
    let delimiter = rows.map(|format| char::from(format.delimiter));
    let rest = first_chars(after, LONGEST_REST)
        .split(|mark: char| {
            mark.is_whitespace() || "\"'`<>".contains(mark) || Some(mark) == delimiter
        })
        .next()?;
    let is_cut =
        rest.contains(char::is_alphanumeric) && !rest.contains("://") && link.raw() == link.text();
    is_cut.then(|| (holder, span_in(holder.text(), rest)))
}
