//! A connection string: `Server=db;Database=shop;User ID=ana`.

use super::pairs::pairs;
use crate::link::RawParam;
use crate::text::is_listed;
use crate::tree::builder::{Candidate, Children};
use crate::tree::kind::Kind;
use crate::tree::spelling::Spelling;

/// The keys that tell a connection string from a list of cookies, which has the same shape.
const KEYS: &str = "server database databasename datasource driver provider dsn uid pwd password \
    host hostname endpoint accountname accountkey accountendpoint";

pub(super) fn open(candidate: &Candidate, children: &mut Children) -> Option<()> {
    is_connection_string(candidate.text).then(|| {
        children.add_each(pairs(candidate.text, b';'), |children, pair| {
            // ODBC and JDBC quote a value in braces.
            let in_braces = pair.value.and_then(|value| value.strip_prefix('{')?.strip_suffix('}'));
            let pair = RawParam { value: in_braces.or(pair.value), ..pair };
            children.add_pair(Kind::Member, pair, Spelling::Verbatim)
        })
    })
}

/// Whether `name` is a usual key of a connection string.
pub(super) fn is_key(name: &str) -> bool {
    is_listed(&name.replace(' ', ""), KEYS)
}

pub(super) fn is_connection_string(text: &str) -> bool {
    if !text.contains(';') || text.contains('\n') {
        return false;
    }
    let is_in_key = |byte: u8| byte.is_ascii_alphanumeric() || b" _.-".contains(&byte);
    // In `DB=Server=db;…`, the first name is a variable's.
    let is_value = |value: &str| {
        !value.starts_with(['"', '\''])
            && value.starts_with('{') == value.ends_with('}')
            && !value.split_once('=').is_some_and(|(key, _)| is_key(key))
    };
    let is_property =
        |pair: RawParam| pair.name.bytes().all(is_in_key) && pair.value.is_some_and(is_value);
    let properties = pairs(text, b';');
    properties.clone().nth(1).is_some()
        && properties.clone().all(is_property)
        && properties.clone().any(|pair| is_key(pair.name))
}
