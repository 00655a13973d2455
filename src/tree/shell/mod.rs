//! The quoting of a POSIX shell, cmd and PowerShell, read and written one stretch at a time.
//!
//! ```
//! use urlens::tree::shell::{Dialect, Shell};
//!
//! let shell = Shell::new(Dialect::Posix);
//! assert_eq!(shell.read(r#"'it'\''s '$'a\u0021'"#), "it's a!");
//! assert_eq!(shell.after("'a=").spell("O'Brien"), r"O'\''Brien");
//! ```

mod cmd;
mod posix;
mod powershell;
mod quoting;
mod token;

pub use quoting::{Dialect, Shell};
pub use token::Token;
pub(super) use token::{is_in_name, line_break};
