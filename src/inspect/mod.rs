//! What there is to say about a text: its parts, and the notices of the status line.

pub mod breakdown;
pub mod bytes;
mod credentials;
pub mod notices;
pub mod repairs;
pub mod rewrite;
pub mod symbols;
