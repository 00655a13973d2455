//! The one way to write: changes at any depth of a tree, which leave every other byte alone and are read back.
//!
//! ```
//! use urlens::{edit::Edit, tree::Tree};
//!
//! let tree = Tree::parse("/in?next=%2fcart%3fitem%3d7&x=%7e", Default::default());
//! let edit = Edit::Set(tree.named("item").unwrap().id(), "7 &".into());
//! assert_eq!(edit.apply(&tree).unwrap(), "/in?next=%2fcart%3fitem%3d7%2520%2526&x=%7e");
//! ```

mod build;
mod bulk;
mod content_length;
mod empty_options;
mod error;
mod operations;
mod params;
mod patch;
mod places;
mod read_back;
mod shell_word;
mod splices;
mod typing;
mod write_back;

pub use build::{build, build_mail, build_sms, build_whatsapp};
pub use bulk::{BulkEdit, ParamChange};
pub use error::EditError;
pub(crate) use operations::writable_urls;
pub use operations::{Edit, Shift, edited_as, is_under_signature, is_writable, takes_params};
pub(crate) use params::{ParamList, param_changes};
pub use patch::{LeftOut, PartlyApplied, Patch};
pub(crate) use splices::inserted_spans;
pub(crate) use write_back::spelling_after;
