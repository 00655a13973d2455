//! JSON as it was written: repeated keys, their order and the spelling of numbers all survive.

mod read;
mod write;

pub use read::{Invalid, Node, Syntax, unquoted};
pub use write::{Json, quoted};
