//! The program that builds a link or sends a request, in a language of the user's choice.
//!
//! ```
//! use urlens::{code::Recipe, languages::Language, tree::{Masks, Tree}};
//!
//! let tree = Tree::parse("https://shop.example/find?q=caf%C3%A9", Default::default());
//! let recipe = Recipe::of(tree.urls().next().unwrap().node, Masks::none()).unwrap();
//! assert!(recipe.code(Language::Ruby).contains(r#""q" => "café","#));
//! ```

mod address;
mod body;
mod curl;
mod fetch;
mod json;
mod link;
mod notes;
mod program;
mod python;
mod request;

use crate::languages::Language;
use crate::tree::{Masks, Node};
use address::Address;
use request::Outgoing;

/// The languages in which a request can be sent.
const SENDERS: [Language; 3] = [Language::Shell, Language::JavaScript, Language::Python];

/// A link or a request, taken apart into what its code is made of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recipe(Product);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Product {
    Link(Address),
    Request(Outgoing),
}

impl Recipe {
    /// The recipe for a link or a request, with `masks` applied. A line of a log
    /// that names no host gives that of its link.
    pub fn of(node: Node, masks: &Masks) -> Option<Self> {
        let request = node.request();
        if let Some(outgoing) = request.as_ref().and_then(|request| Outgoing::of(request, masks)) {
            return Some(Self(Product::Request(outgoing)));
        }
        Address::of_link(&node.main_url()?, request.as_ref(), masks).map(Product::Link).map(Self)
    }

    /// Whether the code sends a request, as opposed to printing a link.
    pub fn is_request(&self) -> bool {
        matches!(self.0, Product::Request(_))
    }

    /// The languages that there is code in.
    pub fn languages(&self) -> &'static [Language] {
        if self.is_request() { &SENDERS } else { &Language::ALL }
    }

    /// How many lines of imports and the like stand before the first that is about the link.
    pub fn preamble_length(&self, language: Language) -> usize {
        match &self.0 {
            Product::Link(address) => link::preamble_length(address, language),
            Product::Request(_) => 0,
        }
    }

    /// The whole program. For a language that is not among [`Self::languages`], that is curl's.
    pub fn code(&self, language: Language) -> String {
        match (&self.0, language) {
            (Product::Link(address), _) => {
                link::code(address, language).unwrap_or_else(|| curl::for_link(address))
            }
            (Product::Request(request), Language::JavaScript) => fetch::code(request),
            (Product::Request(request), Language::Python) => python::code(request),
            (Product::Request(request), _) => curl::for_request(request),
        }
    }
}
