//! The Signature tab.

mod fields;
mod panel;
mod texts;

pub use panel::SignatureTab;
