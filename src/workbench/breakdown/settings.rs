use crate::tree::NodeId;

/// How many rows are drawn until the user asks for more.
pub const ROWS_AT_A_TIME: usize = 200;

/// What the user has chosen to see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings<'a> {
    /// Whether passwords are shown.
    pub revealed: bool,
    /// The most rows to list.
    pub most_rows: usize,
    /// The link to resolve a relative one against, or nothing.
    pub base: &'a str,
    /// What a row's name or decoded value must contain, or nothing.
    pub find: &'a str,
    /// The node that is listed even if it does not contain that.
    pub selected: Option<NodeId>,
    /// Whether named rows are listed from A to Z.
    pub is_sorted: bool,
}

impl Default for Settings<'_> {
    fn default() -> Self {
        Self {
            revealed: false,
            most_rows: ROWS_AT_A_TIME,
            base: "",
            find: "",
            selected: None,
            is_sorted: false,
        }
    }
}
