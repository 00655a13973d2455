//! Decompression under the budget of one text.

use std::cell::Cell;

use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

/// Inflates raw DEFLATE, and takes the bytes that it gives from those that are `left`.
pub(super) fn inflate(bytes: &[u8], left: &Cell<usize>) -> Result<Vec<u8>, TINFLStatus> {
    let result = decompress_to_vec_with_limit(bytes, left.get());
    left.set(
        left.get()
            .saturating_sub(result.as_ref().map_or_else(|error| error.output.len(), Vec::len)),
    );
    result.map_err(|error| error.status)
}
