/// How two texts relate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// They are the same bytes.
    Identical,
    /// They decode to the same parts.
    EncodingOnly,
    /// They have the same parts, with the parameters in another order.
    OrderOnly,
    /// They mean different things.
    Different,
}

impl Verdict {
    /// Its stable name.
    pub fn id(self) -> &'static str {
        match self {
            Self::Identical => "same",
            Self::EncodingOnly => "encoding",
            Self::OrderOnly => "order",
            Self::Different => "different",
        }
    }
}
