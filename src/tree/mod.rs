//! One lossless tree of all that a text holds: lines, links, their parts, and what lies in those.
//!
//! A node is a span of its parent's text, read through a [`Spelling`]. If its own text is in some
//! format, it has a [`Layer`], which gave it its children. Whatever the page says about the inside of
//! a text is a pass over this tree.
//!
//! ```
//! use urlens::tree::Tree;
//!
//! let text = "/cb?state=eyJyZWdpb24iOiJldS0xIn0&page=2";
//! let tree = Tree::parse(text, Default::default());
//! let region = tree.named("region").unwrap();
//! assert_eq!(region.text(), "eu-1");
//! assert_eq!(&text[region.span_in_source()], "eyJyZWdpb24iOiJldS0xIn0");
//! ```

mod budget;
mod kind;
mod layer;
pub mod layers;
mod node;
mod parse;
mod request;
pub mod spelling;
pub mod summaries;
pub mod wrappers;

pub use budget::{Bound, MAX_DEPTH};
pub use kind::Kind;
pub use layer::Layer;
pub use node::{Node, NodeId, Stretches, Tree};
pub use request::Request;
pub use spelling::Spelling;
