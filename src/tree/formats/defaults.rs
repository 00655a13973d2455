//! What a client does to a request without being told to.

/// What curl, `fetch` or PowerShell adds to the request that its text spells out, or changes in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Defaults {
    /// Whether the client resolves `.` and `..` in the path.
    pub resolves_dots: bool,
    /// The default `accept` and `content-type`, unless the text sets or removes them.
    pub headers: Vec<(&'static str, &'static str)>,
}
