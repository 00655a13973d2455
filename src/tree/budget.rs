//! The one budget. Every pass is linear in the tree, so this bounds them too.

/// How many layers are opened, one inside another.
pub const MAX_DEPTH: usize = 16;
const MAX_NODES: usize = 300_000;
const MAX_INFLATED: usize = 1_000_000;
/// Each layer reads again what the last one held. A text gets this many readings, and a short one more.
const READINGS: usize = 2;
const SPARE_BYTES: usize = 4_000_000;

/// Why something was not looked into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    /// It lies too deep.
    Depth,
    /// It inflates to too much.
    Inflation,
    /// There is too much text, or there are too many parts.
    Size,
}

pub(super) struct Budget {
    pub nodes: usize,
    pub bytes: usize,
    pub inflation: usize,
}

impl Budget {
    pub fn for_text(text: &str) -> Self {
        Self {
            nodes: MAX_NODES,
            bytes: READINGS * text.len() + SPARE_BYTES,
            inflation: MAX_INFLATED,
        }
    }
}
