//! The card with a file's requests, which stands above the boxes while one is open.

mod card;
mod facets;
mod footer;
mod grid;
mod record;
mod report;
mod save;
mod values;
mod view;

pub use card::FileCard;
