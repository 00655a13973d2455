//! The "By language" panel: what each function makes of the text.

mod code;
mod panel;
mod row;
mod subject;

pub use panel::Functions;
pub use subject::Room;
