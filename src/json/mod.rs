//! JSON as it was written: repeated keys, their order and the spelling of numbers all survive.

mod indent;
mod read;
mod write;

pub use indent::indented;
pub use read::{Invalid, JsonNode, Syntax, unquoted};
pub use write::{Json, quoted};
