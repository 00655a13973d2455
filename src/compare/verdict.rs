/// How two texts relate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The texts are the same bytes.
    Identical,
    /// The texts decode to the same parts.
    EncodingOnly,
    /// The texts have the same parts, with the parameters in another order.
    OrderOnly,
    /// The texts mean different things.
    Different,
}

impl Verdict {
    /// The verdict's stable name.
    pub fn id(self) -> &'static str {
        match self {
            Self::Identical => "same",
            Self::EncodingOnly => "encoding",
            Self::OrderOnly => "order",
            Self::Different => "different",
        }
    }
}
