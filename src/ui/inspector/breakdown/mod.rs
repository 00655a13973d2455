//! The tab that lists a link's parts, with its tools.

mod actions;
mod address;
mod base;
mod builder;
mod bulk;
mod cells;
mod draft_field;
mod editor;
mod exports;
mod fields;
mod finder;
mod heading;
mod list;
mod panel;
mod press;
mod row;
mod scope;
mod selected;
mod sheet;
mod tags;

pub use editor::Editor;
pub use panel::BreakdownTab;
