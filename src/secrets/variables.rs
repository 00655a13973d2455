//! Secrets that a script keeps in variables, as `P=x` above `curl -u ana:$P` does.

use foldhash::HashSet;

use super::labelled::{self, LabelRule};
use crate::text::{Span, merged, span_in, within};
use crate::tree::{Kind, Node, SpansByNode, Tree};

/// The values that the text assigns to the variables in `secrets`, each with its node.
pub fn assigned<'a>(tree: &'a Tree, secrets: &SpansByNode) -> Vec<(Node<'a>, Span)> {
    let (names, mut assigned) = (names_in(tree, secrets), Vec::new());
    if names.is_empty() {
        return assigned;
    }
    let is_name = |name: &str| name.split(' ').any(|word| names.contains(&word.to_lowercase()));
    for node in tree.nodes() {
        if matches!(node.kind(), Kind::Line | Kind::Words) && !node.is_request() {
            let values = labelled::find(node.text(), LabelRule::Separator, &is_name);
            assigned.extend(values.into_iter().map(|value| (node, span_in(node.text(), value))));
        }
    }
    assigned
}

/// The names of the variables in `secrets`, in lower case, since cmd and PowerShell ignore case.
fn names_in(tree: &Tree, secrets: &SpansByNode) -> HashSet<String> {
    let mut names = HashSet::default();
    for node in tree.nodes().filter(|node| !node.variables().is_empty()) {
        let spans = merged(secrets.of(node.id()).to_vec());
        for variable in node.variables().iter().filter(|span| !within(&spans, span).is_empty()) {
            // `$P`, `${P:-x}`, `%P%` and `$env:P` all have the name as one of their words.
            let words = node.text()[variable.clone()]
                .split(|character: char| !character.is_alphanumeric() && character != '_');
            let mut words = words.map(str::to_lowercase);
            names.extend(words.find(|word| !word.is_empty() && word != "env"));
        }
    }
    names
}
