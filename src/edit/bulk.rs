//! One change to a parameter, made in many links at once.

use super::operations::is_writable;
use super::params::ParamList;
use super::patch::Patch;
use crate::tree::{Node, Param, Role, Section};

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
        for link in links.into_iter().filter(|&link| is_writable(link)) {
            let mut params = link.params(Section::Query);
            params.retain(|param| param.name.text() == self.name);
            match &self.change {
                ParamChange::Set(value) if params.is_empty() => {
                    _ = self.append(&mut patch, link, value)
                }
                ParamChange::Set(value) => {
                    params.iter().for_each(|param| patch.set(param.value, value))
                }
                ParamChange::Rename(name) => {
                    params.iter().for_each(|param| patch.set(param.name, name))
                }
                ParamChange::Remove => _ = self.remove(&mut patch, link),
            }
        }
        patch
    }

    fn append(&self, patch: &mut Patch, link: Node, value: &str) -> Option<()> {
        let list = query_of(link)?;
        patch.edit_params(&list, &|_, _| false, &list.spell(&self.name, value)?);
        Some(())
    }

    fn remove(&self, patch: &mut Patch, link: Node) -> Option<()> {
        let list = query_of(link)?;
        let is_named: Vec<_> =
            list.url.params().map(|Param { name, .. }| name.text() == self.name).collect();
        patch.edit_params(&list, &|index, _| is_named.get(index) == Some(&true), "");
        Some(())
    }
}

/// The query of a link or a request. A log may have it apart from the path.
fn query_of(link: Node<'_>) -> Option<ParamList<'_>> {
    let is_query = |part: &Node| part.role() == Some(Role::Form(Section::Query));
    let apart = link.request().and_then(|request| request.parts.into_iter().find(is_query));
    ParamList::of(apart.or(link.main_url().map(|url| url.node))?)
}
