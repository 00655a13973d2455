//! The card with the tabs. Only the open tab exists, so the others compute nothing.

mod breakdown;
mod bytes;
mod card;
mod compare;
mod inspection;
mod query_json;
mod servers;
mod signature;
mod tab;

pub use card::Inspector;
pub use inspection::Inspection;
pub use tab::Tab;
