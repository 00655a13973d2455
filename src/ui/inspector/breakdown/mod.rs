//! The tab that lists a link's parts, with its tools.

mod editor;
mod exports;
mod list;
mod panel;
mod row;
mod tags;

pub use panel::BreakdownTab;
