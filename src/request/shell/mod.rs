//! The quoting of a POSIX shell and of cmd, read and written one stretch at a time.
//!
//! ```
//! use urlens::request::shell::{Dialect, Shell};
//!
//! let shell = Shell::new(Dialect::Posix);
//! assert_eq!(shell.read(r#"'it'\''s '$'a\u0021'"#), "it's a!");
//! assert_eq!(shell.after("'a=").spell("O'Brien"), r"O'\''Brien");
//! ```

mod cmd;
mod posix;
mod quoting;
mod unit;
mod words;

pub use quoting::{Dialect, Shell};
pub use unit::Unit;
pub(super) use unit::is_in_name;
pub use words::Word;
pub(super) use words::{Words, split};
