//! Small components that several panels use.

mod disclosure;
mod field;
mod folded;
mod live;
mod menu;
mod show_if;
mod user_text;
mod warning;

pub use disclosure::Disclosure;
pub use field::{TextField, is_enter, private};
pub use folded::Folded;
pub use live::live;
pub use menu::{Menu, listen_for_menus};
pub use show_if::ShowIf;
pub use user_text::{Excerpt, Lines, LinkText, MAX_DRAWN, MarkedText, MultilineText, UserText};
pub use warning::{Refusal, Warning};
