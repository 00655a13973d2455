//! Requests as people copy them: curl commands, HTTP messages, headers and log lines.
//!
//! A reader only says which slice of the text is what. It decodes nothing but a shell's quotes, and a
//! text that is cut off or malformed gives what could be read, with a [`Remark`].
//!
//! ```
//! use urlens::request::{Role, message};
//!
//! let parts = message::read("GET /a?b=1 HTTP/1.1\nAccept: */*").unwrap().parts;
//! assert_eq!((parts[1].role, parts[1].value), (Role::Target, "/a?b=1"));
//! ```

mod body;
pub mod curl;
pub(crate) mod fields;
pub mod headers;
pub mod json_log;
pub mod log;
pub mod message;
pub mod multipart;
mod part;
mod request_line;
pub mod shell;
mod split;

pub use body::declared_charset;
pub(crate) use body::{FORM_TYPE, is_form};
pub use part::{Name, Part, Remark, Role, Section};
pub(crate) use request_line::{RequestLine, is_method};
pub use split::{is_request, split};
