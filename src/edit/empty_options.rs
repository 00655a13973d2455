//! curl joins its data options with `&`, also one that is empty. So an option that a change empties goes.

use crate::text::{Span, splice};
use crate::tree::{Masks, Node, Request, Role, Tree};

/// `new`, without the data options that have become empty since `old`.
pub fn without_emptied_options(old: &Tree, new: Tree) -> Tree {
    let mut removals = Vec::new();
    for (old_command, command) in old.requests().zip(new.requests()) {
        if command.curl_defaults().is_some() && !data(&old_command).any(is_empty) {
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
    let is_gap = |character: char| character.is_whitespace() || matches!(character, '\\' | '^');
    let word = part.parent()?.span_in_source();
    let (before, option) =
        source[..word.start].trim_end_matches(is_gap).rsplit_once(char::is_whitespace)?;
    (option == "-d" || option.starts_with("--"))
        .then(|| before.trim_end_matches(is_gap).len()..word.end)
}
