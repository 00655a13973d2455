//! Which texts of a tree a repair is for. A request's own escapes are no damage, and nor is its body.

use super::Repair;
use super::shared::Evidence;
use crate::edit::Patch;
use crate::tree::{Kind, Layer, Node, Role, Section, Tree};

impl Repair {
    /// Whether `tree` shows signs of this damage.
    pub fn is_evident_in(self, tree: &Tree) -> bool {
        self.repaired(tree, Evidence::Required).next().is_some()
    }

    /// Whether the repair would change `tree`'s text if the user asked for it.
    pub fn could_change(self, tree: &Tree) -> bool {
        self.repaired(tree, Evidence::Waived).next().is_some()
            || self.respelled(tree).next().is_some()
    }

    /// The changes that undo this damage: where it is evident, or else wherever they can.
    ///
    /// ```
    /// let tree = urlens::tree::Tree::parse("curl 'a.example/?a=1&amp;b=2' -d '1 &lt; 2'", Default::default());
    /// let repaired = urlens::repairs::Repair::Html.patch(&tree).apply(&tree).unwrap();
    /// assert_eq!(repaired, "curl 'a.example/?a=1&b=2' -d '1 &lt; 2'");
    /// ```
    pub fn patch(self, tree: &Tree) -> Patch {
        let evidence = if self.is_evident_in(tree) { Evidence::Required } else { Evidence::Waived };
        let mut patch = Patch::default();
        for (node, text) in self.repaired(tree, evidence) {
            patch.set(node, &text);
        }
        if patch.is_empty() {
            for (line, text) in self.respelled(tree) {
                patch.respell(line, &text);
            }
        }
        patch
    }

    fn repaired(self, tree: &Tree, evidence: Evidence) -> impl Iterator<Item = (Node<'_>, String)> {
        self.places(tree)
            .into_iter()
            .filter_map(move |node| Some((node, self.run(node.text(), evidence)?)))
    }

    /// On request, a line also loses the escapes of its own syntax, if it reads the same without them.
    fn respelled(self, tree: &Tree) -> impl Iterator<Item = (Node<'_>, String)> {
        let undoes_syntax = matches!(self, Self::Json | Self::Log | Self::Shell);
        let lines = tree.lines().filter(move |&line| undoes_syntax && has_syntax(line));
        lines.filter_map(move |line| Some((line, self.force(line.text())?)))
    }

    fn places(self, tree: &Tree) -> Vec<Node<'_>> {
        // An entity in another cell of a table is that cell's own text.
        let is_in_parts = |line: Node| {
            has_syntax(line)
                || (self == Self::Html && line.is_row() && line.layer() == Some(Layer::Prose))
        };
        // Mail's damage reaches over lines.
        if !tree.lines().any(is_in_parts) {
            return vec![tree.root()];
        }
        let is_place = |&node: &Node| match (node.kind(), node.role()) {
            (Kind::Line | Kind::Unread, _) => {
                node.parent().is_some_and(|root| root.parent().is_none()) && !is_in_parts(node)
            }
            (Kind::Link, _) => self == Self::Html && node.parent().is_some_and(Node::is_row),
            (_, Some(Role::Target | Role::Form(Section::Query))) => true,
            (_, Some(Role::Form(_))) => self == Self::Mojibake,
            (_, Some(Role::Header)) => node.layer() == Some(Layer::Url),
            (Kind::Member | Kind::Item, _) => {
                let is_in_json_text = node.ancestors().skip(1).all(|holder| {
                    holder.parent().is_none()
                        || (holder.layer() == Some(Layer::Json) && holder.role().is_none())
                });
                is_in_json_text
                    && (node.layer() == Some(Layer::Url)
                        || (self == Self::Mojibake && node.children().len() == 0))
            }
            _ => false,
        };
        tree.nodes().filter(is_place).collect()
    }
}

fn has_syntax(line: Node) -> bool {
    line.is_request() || line.layer() == Some(Layer::Json)
}
