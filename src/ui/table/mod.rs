//! The card with a file's requests, which stands above the boxes while one is open.

mod card;
mod facets;
mod grid;
mod report;
mod save;
mod view;

pub use card::FileCard;
