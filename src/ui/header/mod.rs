//! All that stands above the boxes.

mod buttons;
mod choices;
mod layout;
mod symbols;

pub use layout::{PhoneHeader, WideHeader};
pub use symbols::{Spellings, SymbolMap};
