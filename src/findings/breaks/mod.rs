//! Characters that break the value they stand in. Each needs evidence, since the same character is
//! right where it separates: `red+wine` is two words.

mod delimiters;
mod plus;
mod search;

pub use search::{Break, BrokenValue, find};
