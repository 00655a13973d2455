use crate::tree::NodeId;

/// What the rows under a heading are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Topic {
    /// The query's parameters.
    Query,
    /// The fragment's parameters.
    Fragment,
    /// The headers that have something to show.
    Headers,
    /// Headers that have something to show, with options or other fields among them.
    More,
    /// Cookies.
    Cookies,
    /// A form's parameters.
    Form,
    /// The parts of a multipart body.
    Multipart,
    /// Any other body.
    Body,
    /// The start of a response.
    Response,
    /// All that has nothing to decode, and is folded away.
    Rest,
}

/// A line above a group of rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Heading {
    /// The index of the row that it stands above.
    pub before: usize,
    /// What the rows are.
    pub topic: Topic,
    /// How many there are, not counting what lies inside them.
    pub count: usize,
    /// The node to which its button adds a parameter.
    pub adds_to: Option<NodeId>,
}
