//! All that stands above the boxes.

mod buttons;
mod choices;
mod layout;
mod symbols;

pub use layout::{PhoneControls, PhoneMasthead, Welcome, WideControls, WideMasthead};
pub use symbols::{Spellings, SymbolMap};
