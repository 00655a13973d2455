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
mod builder;
mod carry;
#[doc(hidden)]
pub mod formats;
mod kind;
mod layer;
mod masks;
mod node;
mod outline;
mod parse;
mod role;
#[doc(hidden)]
pub mod shell;
mod spans;
pub mod spelling;
pub mod summaries;
mod views;
pub mod wrappers;

pub use budget::{Bound, MAX_DEPTH};
pub use kind::Kind;
pub use layer::Layer;
pub use masks::{MASK, Masks, REDACTED};
pub use node::{Node, NodeId, Tree};
pub use role::{Remark, Role, Section};
pub(crate) use spans::SpansByNode;
pub use spelling::Spelling;
pub use views::{Param, Request, Url};
