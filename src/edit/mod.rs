//! Changes one thing at any depth of a tree, and leaves every other byte alone.
//!
//! ```
//! use urlens::{edit::Edit, tree::Tree};
//!
//! let tree = Tree::parse("/in?next=%2fcart%3fitem%3d7&x=%7e", Default::default());
//! let edit = Edit::Set(tree.named("item").unwrap().id(), "7 &".into());
//! assert_eq!(edit.apply(&tree).unwrap(), "/in?next=%2fcart%3fitem%3d7%2520%2526&x=%7e");
//! ```

mod build;
mod error;
mod operations;
mod params;
mod patch;
mod query_json;
mod requests;
mod shell_word;
mod splices;
mod trackers;
mod write_back;

pub use build::build;
pub use error::EditError;
pub use operations::{Edit, Shift, is_under_signature, is_writable, takes_params, writable_links};
pub use patch::Patch;
pub use query_json::{QueryJson, QueryJsonError, WrittenQuery};
pub use trackers::Trackers;
