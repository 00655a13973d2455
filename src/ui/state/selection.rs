use std::hash::{Hash, Hasher};
use std::sync::Arc;

use urlens::workbench::breakdown::Part;

/// Tells one row of the breakdown from all others, and stays the same while the row does.
#[derive(Clone, PartialEq, Eq)]
pub struct RowKey {
    pub part: Arc<Part>,
    /// How many equal rows precede it.
    pub repeat: usize,
}

impl Hash for RowKey {
    /// A value can be megabytes long, so its length stands for it.
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.part.depth, &self.part.name, self.part.value.len(), self.repeat).hash(state);
    }
}

/// The part of the breakdown that the user has picked.
#[derive(Clone, PartialEq)]
pub struct Selection {
    pub row: RowKey,
    /// Which of the row's segments, if it is a path's.
    pub segment: Option<usize>,
    /// The part, as the row reads it.
    pub part: Arc<Part>,
}
