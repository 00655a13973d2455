//! What in a tree must not be seen or followed: passwords to mask, and copies that are safe to share.

mod cover;
mod defang;
mod labelled;
mod names;
mod passwords;
mod randomness;
mod redact;
mod userinfo;
mod variables;
mod wifi;

pub use cover::{Cover, MASK, STAND_IN};
pub use defang::defanged;
pub(crate) use names::is_password;
pub use passwords::{Passwords, masked, masked_value, passwords};
pub(crate) use randomness::random_tokens;
pub use redact::{REDACTED, redacted};
pub(crate) use userinfo::password_in;
