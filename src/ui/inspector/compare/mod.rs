//! The Compare tab.

mod panel;
mod report;

pub use panel::{CompareNeighbours, CompareTab};
