//! Secrets that a script keeps in variables, as `P=x` above `curl -u ana:$P` does.

use std::collections::BTreeSet;

use super::labelled;
use super::passwords::add;
use crate::text::{merged, within};
use crate::tree::{Kind, Stretches, Tree};

/// Adds the values that the text assigns to the variables in what was `found`.
pub(super) fn add_assigned(tree: &Tree, found: &mut Stretches) {
    let names = names_in(tree, found);
    if names.is_empty() {
        return;
    }
    let is_wanted = |name: &str, _: &str| names.contains(&name.to_lowercase());
    for node in tree.nodes() {
        if matches!(node.kind(), Kind::Line | Kind::Words) && !node.is_request() {
            add(found, node, labelled::find(node.text(), false, &is_wanted));
        }
    }
}

/// In lower case, since cmd and PowerShell ignore it.
fn names_in(tree: &Tree, found: &Stretches) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for (&id, spans) in found {
        let Some(node) = tree.get(id).filter(|node| !node.variables().is_empty()) else { continue };
        let secrets = merged(spans.clone());
        for variable in node.variables().iter().filter(|span| !within(&secrets, span).is_empty()) {
            // `$P`, `${P:-x}`, `%P%` and `$env:P` all have the name as one of their words.
            let words = node.text()[variable.clone()]
                .split(|found: char| !found.is_alphanumeric() && found != '_');
            let mut words = words.map(str::to_lowercase);
            names.extend(words.find(|word| !word.is_empty() && word != "env"));
        }
    }
    names
}
