//! A conversion together with its tree, which is parsed once for every pass.

mod pick_rule;

use std::sync::Arc;

pub use pick_rule::pick_rule;

use crate::codec::{Conversion, Side};
use crate::secrets;
use crate::tree::{Masks, Tree};

/// Both texts, and all that the user's own holds.
///
/// ```
/// use urlens::codec::{Conversion, Rule};
/// use urlens::document::Document;
///
/// let document = Document::new(Conversion::decoding("/?pwd=a%20b".into(), Rule::Url.into()));
/// assert_eq!(document.passwords.text(document.tree.root()), "/?pwd=••••••");
/// ```
#[derive(Debug)]
pub struct Document {
    /// The texts.
    pub conversion: Arc<Conversion>,
    /// The tree of the text whose bytes came from the user.
    pub tree: Tree,
    /// The passwords in that tree.
    pub passwords: Masks,
}

impl Document {
    /// Parses the original side of `conversion`.
    pub fn new(conversion: Conversion) -> Self {
        let tree = Tree::parse(conversion.text(conversion.original()), conversion.options);
        Self { passwords: secrets::passwords(&tree), tree, conversion: conversion.into() }
    }

    /// Another text, converted in the same way.
    pub fn convert(&self, text: &str) -> Conversion {
        match self.conversion.original() {
            Side::Plain => Conversion::encoding(text.into(), self.conversion.options),
            Side::Encoded => Conversion::decoding(text.into(), self.conversion.options),
        }
    }

    /// The conversion, with [`Masks::stand_in`] for each password.
    pub fn without_passwords(&self) -> Arc<Conversion> {
        if self.passwords.is_empty() {
            return self.conversion.clone();
        }
        self.convert(&self.passwords.with_stand_ins(self.tree.root())).into()
    }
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
