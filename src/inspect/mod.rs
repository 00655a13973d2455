//! What there is to say about a text: its parts, and the notices of the status line.

pub mod breakdown;
pub mod bytes;
pub mod compare;
mod credentials;
pub mod edit;
pub mod export;
pub mod formats;
pub mod highlights;
pub mod hosts;
pub mod notices;
mod randomness;
pub mod repairs;
pub mod rewrite;
pub mod symbols;
pub mod trackers;
pub mod wrappers;
