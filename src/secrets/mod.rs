//! What in a tree must not be seen or followed: passwords to mask, and copies that are safe to share.

mod column;
mod commands;
mod defang;
mod free_text;
mod labelled;
mod line_syntax;
mod named;
mod names;
mod next_lines;
mod ordinary;
mod passwords;
mod randomness;
mod redact;
mod repeats;
mod replacements;
mod search;
mod unescape;
mod userinfo;
mod values;
mod variables;
mod wifi;
mod word_set;

pub use defang::defanged;
pub(crate) use names::is_password;
pub(crate) use passwords::masked_lines;
pub use passwords::{Concealment, Passwords, masked, passwords};
pub(crate) use randomness::random_tokens;
pub use redact::{RedactedPiece, Redaction, redacted};
pub(crate) use userinfo::password_in;
pub use values::Visibility;
