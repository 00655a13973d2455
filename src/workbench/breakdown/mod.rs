//! The rows that show a tree.

mod heading;
mod kind;
mod part;
mod reading;
mod request;
mod rows;
mod settings;
mod similar;
mod view;
mod whole;

pub use heading::{Heading, Topic};
pub use kind::RowKind;
pub use part::{Format, Part, Tag};
pub use settings::{ROWS_AT_A_TIME, Settings};
pub use whole::Breakdown;
