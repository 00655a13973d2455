//! The rows that show a tree.

mod part;
mod reading;
mod rows;

pub use part::{Format, Part, PartKind, Tag};
pub use rows::{Breakdown, ROWS_AT_A_TIME, Settings};
