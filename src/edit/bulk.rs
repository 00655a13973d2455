//! One change to a parameter, made in many links at once.

use super::operations::is_writable;
use super::params::{ParamList, param_changes};
use super::patch::Patch;
use crate::charset::decode_detecting;
use crate::link::RawParam;
use crate::tree::{Node, Role, Section};

/// A change to the query parameter with one name, in every link of a list.
///
/// ```
/// use urlens::{edit::{BulkEdit, ParamChange}, tree::Tree};
///
/// let tree = Tree::parse("/a?x=%7e&src=mail\n/b#top", Default::default());
/// let edit = BulkEdit { name: "src".into(), change: ParamChange::Set("año".into()) };
/// let patch = edit.patch(tree.lines());
/// assert_eq!(patch.apply(&tree).unwrap(), "/a?x=%7e&src=a%c3%b1o\n/b?src=a%C3%B1o#top");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BulkEdit {
    /// The parameter's decoded name.
    pub name: String,
    /// What becomes of the parameter.
    pub change: ParamChange,
}

/// What a [`BulkEdit`] does to its parameter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ParamChange {
    /// Gives it this decoded value, and adds it to a link that lacks it.
    Set(String),
    /// Gives it this decoded name.
    Rename(String),
    /// Drops it.
    Remove,
}

impl BulkEdit {
    /// The changes to `links`, which are links or requests of one tree.
    pub fn patch<'a>(&self, links: impl IntoIterator<Item = Node<'a>>) -> Patch {
        let mut patch = Patch::default();
        for list in links.into_iter().filter(|&link| is_writable(link)).filter_map(query_of) {
            for (stretch, text) in self.changes(&list).unwrap_or_default() {
                patch.replace(list.url.node, stretch, &text);
            }
        }
        patch
    }

    /// Each stretch of the link of `list` that changes, with its new text.
    fn changes<'a>(&self, list: &ParamList<'a>) -> Option<Vec<(&'a str, String)>> {
        let link = &list.url.written;
        let decoded = |raw: &str| decode_detecting(raw, link.plus_in_params());
        let is_named = |param: &RawParam| decoded(param.name) == self.name;
        let spelled = |text: &str| list.spelling().write("", text).ok();
        let of_list = |is_removed: &dyn Fn(&RawParam) -> bool, added: &str| {
            let changes = param_changes(link, link.query, &mut |_, param| is_removed(param), added);
            changes.into_iter().map(|(span, text)| (&link.text[span], text)).collect()
        };
        let named: Vec<_> = link.params().filter(is_named).collect();
        Some(match &self.change {
            ParamChange::Remove => of_list(&is_named, ""),
            ParamChange::Rename(name) => {
                let name = spelled(name).filter(|name| !name.is_empty())?;
                named.iter().map(|param| (param.name, name.clone())).collect()
            }
            // A mail address or a phone number among the links takes no such parameter.
            ParamChange::Set(_)
                if named.is_empty() && link.scheme.is_some() && link.authority.is_none() =>
            {
                Vec::new()
            }
            ParamChange::Set(value) if named.is_empty() => {
                of_list(&|_| false, &list.spell(&self.name, value)?)
            }
            ParamChange::Set(value) => {
                let new = format!("={}", spelled(value)?);
                let differing = named
                    .iter()
                    .filter(|param| param.value.is_none_or(|old| decoded(old) != *value));
                differing.map(|param| (&param.text[param.name.len()..], new.clone())).collect()
            }
        })
    }
}

/// The query of a link or a request. A log may have it apart from the path.
fn query_of(link: Node<'_>) -> Option<ParamList<'_>> {
    let is_query = |part: &Node| part.role() == Some(Role::Form(Section::Query));
    let apart = link.request().and_then(|request| request.parts.into_iter().find(is_query));
    ParamList::of(apart.or(link.main_url().map(|url| url.node))?)
}
