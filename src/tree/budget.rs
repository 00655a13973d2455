//! The limits on parsing one text. Every pass is linear in the tree, so they bound the passes too.

/// How many layers are opened, one inside another.
pub const MAX_DEPTH: usize = 16;
const MAX_NODES: usize = 300_000;
const MAX_INFLATED: usize = 1_000_000;
/// How many times over a text may be read, since each layer reads again what the last one held.
const READINGS: usize = 2;
/// How many bytes may be read on top of [`READINGS`], so that a short text can nest deeply.
const SPARE_BYTES: usize = 4_000_000;

/// Why something was not looked into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    /// The text lies more than [`MAX_DEPTH`] layers deep.
    Depth,
    /// Compressed data inflates past the limit.
    Inflation,
    /// There is too much text, or there are too many parts.
    Size,
}

/// How many more nodes may be made, bytes read, and bytes inflated.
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
