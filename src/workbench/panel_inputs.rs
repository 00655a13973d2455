use std::sync::Arc;

use super::drafts::Drafts;
use crate::codec::Side;
use crate::servers::conventions::Convention;

/// What the user has put into the panels. Clear and Undo cover it like the boxes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PanelInputs {
    /// The text to compare the link with.
    pub second: Arc<str>,
    /// The link to resolve a relative one against.
    pub base: Arc<str>,
    /// A server's version of a signed text.
    pub server_version: Arc<str>,
    /// The JSON to turn into a query, once the user has edited it.
    pub json: Option<Arc<str>>,
    /// How that query writes lists and objects.
    pub convention: Convention,
    /// The box whose text goes into the function rows, once the user has picked one.
    pub functions: Option<Side>,
    /// The parts of a link or a parameter that is not in the boxes yet.
    pub drafts: Drafts,
}

impl PanelInputs {
    /// Roughly how many bytes they hold.
    pub(super) fn size(&self) -> usize {
        let texts = self.second.len() + self.base.len() + self.server_version.len();
        texts + self.drafts.size() + self.json.as_deref().map_or(0, str::len)
    }
}
