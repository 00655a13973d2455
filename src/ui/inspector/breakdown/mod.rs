//! The tab that lists a link's parts, with its tools.

mod actions;
mod base;
mod builder;
mod cells;
mod editor;
mod exports;
mod fields;
mod heading;
mod list;
mod panel;
mod row;
mod scope;
mod sheet;
mod tags;

pub use panel::BreakdownTab;
