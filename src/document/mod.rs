//! A conversion together with its tree, which is parsed once for every pass.

mod layout;
mod pick_rule;

use std::sync::Arc;

pub use pick_rule::pick_rule;

use crate::codec::{Conversion, Direction, Draft, Options, Side};
use crate::edit::{LeftOut, PartlyApplied, Patch, inserted_spans};
use crate::secrets;
use crate::tree::{Masks, Tree};

/// Both texts, with the tree and the passwords of the one that came from the user.
///
/// ```
/// use urlens::{codec::Rule, document::Document};
///
/// let document = Document::decoding("curl a.example -d 'pwd=a%40b%2B'".into(), Rule::Url.into());
/// assert_eq!(&*document.conversion.plain, "curl a.example -d 'pwd=a@b%2B'");
/// assert_eq!(document.passwords.text(document.tree.root()), "curl a.example -d 'pwd=••••••'");
/// ```
#[derive(Debug)]
pub struct Document {
    /// The plain and the encoded text.
    pub conversion: Arc<Conversion>,
    /// The tree of the text whose bytes came from the user.
    pub tree: Tree,
    /// The passwords in that tree.
    pub passwords: Masks,
    /// The edits that the plain text has and the encoded text lacks.
    pub left_out: Option<LeftOut>,
}

impl Document {
    /// Parses the original side of a finished `conversion`.
    pub fn new(conversion: Conversion) -> Self {
        let tree = Tree::parse(conversion.text(conversion.original()), conversion.options);
        Self::with_tree(conversion, tree)
    }

    /// Parses and decodes `encoded`. A request keeps each escape whose decoding would change it.
    pub fn decoding(encoded: Arc<str>, options: Options) -> Self {
        let tree = Tree::parse(&encoded, options);
        Self::with_tree(decode(encoded, &tree), tree)
    }

    /// The document that the edits of `draft` have led to.
    pub fn editing(draft: &Draft, options: Options) -> Self {
        let (encoded, plain_faults, typed, left_out) = match draft.pasted_with_syntax() {
            Some(pasted) => {
                let tree = Tree::parse(pasted, options);
                let PartlyApplied { text, left_out } =
                    Patch::of_draft(&tree, draft).apply_partly(&tree);
                let typed = inserted_spans(pasted, &text);
                (text, Default::default(), typed, left_out)
            }
            None => {
                let (encoded, typed) = draft.encode_with_spans();
                (encoded.text, encoded.faults, typed, None)
            }
        };
        let tree = Tree::parse(&encoded, options);
        let conversion = Conversion {
            direction: Direction::Editing,
            plain: draft.plain().into(),
            plain_faults,
            typed_delimiters: draft.typed_delimiters(&encoded, typed),
            ..decode(encoded.into(), &tree)
        };
        Self { left_out, ..Self::with_tree(conversion, tree) }
    }

    /// A draft for editing the plain text of a document that was decoded.
    pub(crate) fn draft(&self) -> Draft {
        Draft::with_layout(
            self.conversion.encoded.clone(),
            self.conversion.options,
            &layout::of(&self.tree),
        )
    }

    /// The document of another `text`, converted in the same way.
    pub fn of_other_text(&self, text: &str) -> Self {
        match self.conversion.original() {
            Side::Plain => Self::new(Conversion::encoding(text.into(), self.conversion.options)),
            Side::Encoded => Self::decoding(text.into(), self.conversion.options),
        }
    }

    /// The document of the user's text with its passwords masked, if it has any. What is shown of
    /// a result is made from this, since a result may move or respell a password.
    pub fn masked(&self) -> Option<Self> {
        (!self.passwords.is_empty())
            .then(|| self.of_other_text(&self.passwords.text(self.tree.root())))
    }

    fn with_tree(conversion: Conversion, tree: Tree) -> Self {
        Self {
            passwords: secrets::passwords(&tree),
            tree,
            conversion: conversion.into(),
            left_out: None,
        }
    }
}

fn decode(encoded: Arc<str>, tree: &Tree) -> Conversion {
    let layout = layout::of(tree);
    if layout.is_empty() {
        return Conversion::decoding(encoded, tree.options());
    }
    Conversion::decoding_by_layout(encoded, tree.options(), &layout)
}

impl Default for Document {
    fn default() -> Self {
        Self::new(Conversion::default())
    }
}

/// The rest follows from the conversion.
impl PartialEq for Document {
    fn eq(&self, other: &Self) -> bool {
        self.conversion == other.conversion
    }
}

impl Eq for Document {}
