//! Builds the tree, level by level, so that one large value cannot use up its neighbours' budget.

use std::cell::Cell;

use super::budget::{Bound, Budget, MAX_DEPTH};
use super::builder::{Candidate, Child, Children};
use super::formats::log::Columns;
use super::formats::{self, whole_link};
use super::kind::Kind;
use super::layer::Layer;
use super::node::{Node, NodeData, NodeId, Tree};
use super::outline::Outline;
use super::spans::SpansByNode;
use super::spelling::{Spelling, shell};
use crate::charset::{Charset, Choice, Reading, declared_charset, has_non_ascii_escape};
use crate::codec::Options;

/// A shorter word of letters and digits is in no format.
const SHORTEST_FORMAT: usize = 8;

/// What one line of a text says about others.
struct Context {
    log_columns: Option<Columns>,
    form_charset: Option<Charset>,
}

struct OpenedNode {
    layer: Layer,
    outline: Option<Outline>,
    reading: Option<Reading>,
    children: Vec<Child>,
}

impl Tree {
    /// The tree of `text`. `options` say how what lies in no value is decoded.
    pub fn parse(text: &str, options: Options) -> Self {
        let root = NodeData {
            kind: Kind::Text,
            parent: 0,
            span: 0..text.len(),
            text: 0..text.len(),
            children: 0..0,
            spelling: Spelling::Verbatim,
            layer: None,
            outline: None,
            stopped: None,
            is_outer: true,
            depth: 0,
        };
        let mut tree = Self {
            texts: text.to_owned(),
            entries: vec![root],
            options,
            variables: SpansByNode::new(),
            guesses: Vec::new(),
        };
        let mut budget = Budget::for_text(text);
        let mut context = Context { log_columns: None, form_charset: declared_charset(text) };
        let mut index = 0;
        while let Some(node) = tree.get(NodeId(index)) {
            if node.kind() == Kind::Line
                && let Some(columns) = Columns::declared(node.text())
            {
                context.log_columns = Some(columns);
            }
            match tree.open(node, &context, &mut budget) {
                Ok(None) => {}
                Ok(Some(OpenedNode { layer, outline, reading, children })) => {
                    if let Some(guess @ Reading::Detected(_)) = reading
                        && tree.entries[index].parent == 0
                    {
                        tree.guesses.push((node.span(), guess));
                    }
                    let count = tree.entries.len();
                    tree.entries[index].layer = Some(layer);
                    tree.entries[index].outline = outline.map(Box::new);
                    tree.place(index, children);
                    budget.nodes = budget.nodes.saturating_sub(tree.entries.len() - count);
                }
                Err(bound) => tree.entries[index].stopped = Some(bound),
            }
            index += 1;
        }
        tree.entries.shrink_to_fit();
        let mut in_words = SpansByNode::new();
        for word in tree.nodes() {
            if let Spelling::Shell(dialect) = word.spelling() {
                shell::variables(dialect, word.raw())
                    .into_iter()
                    .for_each(|span| in_words.add(word.id(), span));
            }
        }
        tree.variables = tree.carry_down(in_words, &|_| true);
        tree
    }

    /// The tree of `text`, an edited copy of this tree's.
    ///
    /// Other bytes can suggest another legacy charset, so the one that was guessed is kept.
    pub fn reparse(&self, text: &str) -> Self {
        let tree = Self::parse(text, self.options);
        let Some(guessed) =
            self.legacy_charset().filter(|_| self.options.charset == Choice::Automatic)
        else {
            return tree;
        };
        match tree.legacy_charset() {
            Some(charset) if charset == guessed => tree,
            None if has_non_ascii_escape(text) => tree,
            _ => Self::parse(text, Options { charset: Choice::Guess(guessed), ..self.options }),
        }
    }

    /// The first charset other than UTF-8 that a value is read in.
    pub(crate) fn legacy_charset(&self) -> Option<Charset> {
        self.nodes().find_map(|node| match node.spelling() {
            Spelling::Percent(percent) if percent.charset != Charset::UTF_8 => {
                Some(percent.charset)
            }
            _ => None,
        })
    }

    fn open(
        &self,
        node: Node,
        context: &Context,
        budget: &mut Budget,
    ) -> Result<Option<OpenedNode>, Bound> {
        let (text, kind, is_outer) = (node.text(), node.kind(), node.is_outer());
        let is_word = !kind.is_link()
            && text.len() < SHORTEST_FORMAT
            && text.bytes().all(|byte| byte.is_ascii_alphanumeric());
        if is_word || !kind.is_opened() || node.stopped().is_some() || node.children().len() > 0 {
            return Ok(None);
        }
        // The lines and their links are always read; they cost the text a fixed number of readings.
        if !is_outer {
            budget.bytes = budget.bytes.checked_sub(text.len()).ok_or(Bound::Size)?;
        }
        let inflation_left = Cell::new(budget.inflation);
        let mut candidate = Candidate {
            text,
            kind,
            spelling: node.spelling(),
            name: node.name().map(Node::text),
            is_outer,
            was_decoded: is_outer && node.is_in_content(),
            link: None,
            options: self.options,
            log_columns: context.log_columns,
            form_charset: context.form_charset,
            inflation_left: &inflation_left,
        };
        candidate.link = whole_link(&candidate);
        // Half of the nodes stay for what these children hold.
        let mut children = Children::new(text, budget.nodes / 2);
        let format = formats::ALL
            .iter()
            .find(|(_, open)| children.try_format(|children| open(&candidate, children)));
        let opened = format.map(|&(layer, _)| OpenedNode {
            layer,
            outline: children.outline.take(),
            reading: children.reading,
            children: children.finish(),
        });
        budget.inflation = inflation_left.get();
        let is_too_deep = usize::from(self.entries[node.id().0].depth) >= MAX_DEPTH;
        match opened {
            Some(OpenedNode { children, .. }) if is_too_deep && !children.is_empty() => {
                Err(Bound::Depth)
            }
            Some(OpenedNode { children, .. }) if budget.nodes == 0 && !children.is_empty() => {
                Err(Bound::Size)
            }
            opened => Ok(opened),
        }
    }

    fn place(&mut self, parent: usize, children: Vec<Child>) {
        let first = self.entries.len();
        self.entries[parent].children = first..first + children.len();
        let NodeData { text: whole, depth, layer, is_outer, .. } = &self.entries[parent];
        // A group is no value, and nor is the user's own link.
        let is_value = layer.is_some_and(|layer| !(layer.is_link() && *is_outer));
        let (start, depth) = (whole.start, *depth);
        let mut groups = Vec::new();
        for Child { kind, span, spelling, text, is_outer, stopped, children } in children {
            let raw = start + span.start..start + span.end;
            let text = match text.or_else(|| spelling.read(&self.texts[raw.clone()])) {
                Some(decoded) => {
                    self.texts.push_str(&decoded);
                    self.texts.len() - decoded.len()..self.texts.len()
                }
                None => raw,
            };
            if !children.is_empty() {
                groups.push((self.entries.len(), children));
            }
            let depth = depth + u8::from(!is_outer && is_value);
            self.entries.push(NodeData {
                kind,
                parent,
                span,
                text,
                children: 0..0,
                spelling,
                layer: None,
                outline: None,
                stopped,
                is_outer,
                depth,
            });
        }
        for (group, children) in groups {
            self.place(group, children);
        }
    }
}
