//! Typed views of nodes. A pass reads these instead of parsing a text again.

mod param;
mod request;
mod url;

pub use param::Param;
pub use request::Request;
pub use url::Url;
