//! The two linked textareas.

mod backdrop;
mod binding;
mod scroll;
mod text_box;

pub use text_box::Boxes;
