//! Removes the data options that a change has emptied, since curl would still send their `&`.

use crate::text::{Span, splice};
use crate::tree::{Layer, Masks, Node, Request, Role, Tree};

/// `new`, without the data options that have become empty since `old`.
pub fn without_emptied_options(old: &Tree, new: Tree) -> Tree {
    if old.requests().count() != new.requests().count() {
        return new;
    }
    let mut removals = Vec::new();
    for (old_command, command) in old.requests().zip(new.requests()) {
        if command.node.layer() == Some(Layer::Curl) && !data(&old_command).any(is_empty) {
            // Without any body, the request would turn into a GET.
            let keeps_body =
                data(&command).any(|part| !is_empty(part)) || command.body(Masks::none()).is_none();
            let emptied =
                data(&command).filter(|&part| is_empty(part)).skip(usize::from(!keeps_body));
            removals.extend(
                emptied.filter_map(|part| Some((option_span(new.root().text(), part)?, ""))),
            );
        }
    }
    if removals.is_empty() {
        new
    } else {
        Tree::parse(&splice(new.root().text(), removals), new.options())
    }
}

fn data<'a>(command: &Request<'a>) -> impl Iterator<Item = Node<'a>> {
    let is_data =
        |part: &Node| matches!(part.role(), Some(Role::Form(_) | Role::Field(_) | Role::Body));
    command.parts.iter().copied().filter(is_data)
}

fn is_empty(part: Node) -> bool {
    part.parent().is_some_and(|word| word.text().is_empty())
}

/// The option before `part`'s word, from the end of the word before it. One in a cluster such as `-sd` stays.
fn option_span(source: &str, part: Node) -> Option<Span> {
    let word = part.parent()?.span_in_source();
    let with_option = without_gap(&source[..word.start]);
    let (_, option) = with_option.rsplit_once(char::is_whitespace)?;
    let start = without_gap(with_option.strip_suffix(option)?).len();
    (option == "-d" || option.starts_with("--")).then_some(start..word.end)
}

/// `text` without the spaces at its end, or the continued line and a terminal's `>` that stand for them.
fn without_gap(text: &str) -> &str {
    let text = text.trim_end_matches([' ', '\t']);
    let Some(above) = text.strip_suffix('>').unwrap_or(text).strip_suffix(['\n', '\r']) else {
        return text;
    };
    let above = above.trim_end();
    above.strip_suffix(['\\', '^', '`']).unwrap_or(above).trim_end()
}
