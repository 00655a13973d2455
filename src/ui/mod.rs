//! The page: a Leptos component for each panel. Every result comes from the core.

mod answer;
mod app;
mod boxes;
mod dom;
mod early;
mod functions;
mod guide;
mod header;
mod inspector;
mod shortcuts;
mod state;
mod status;
mod table;
mod text;
mod toast;
mod widgets;

pub use app::mount;
