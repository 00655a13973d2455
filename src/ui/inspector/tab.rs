use leptos::prelude::*;

use crate::ui::text::{Phrase, labels, signatures};

#[derive(Clone, Copy, PartialEq)]
pub enum Tab {
    Breakdown,
    Bytes,
    Servers,
    Json,
    Compare,
    /// This tab is there only for a signed text.
    Signature,
}

impl Tab {
    pub const ALL: [Self; 6] =
        [Self::Breakdown, Self::Bytes, Self::Servers, Self::Json, Self::Compare, Self::Signature];

    pub fn id(self) -> &'static str {
        match self {
            Self::Breakdown => "tab-breakdown",
            Self::Bytes => "tab-bytes",
            Self::Servers => "tab-servers",
            Self::Json => "tab-json",
            Self::Compare => "tab-compare",
            Self::Signature => "tab-signature",
        }
    }

    pub fn label(self) -> Phrase {
        match self {
            Self::Breakdown => labels::BREAKDOWN,
            Self::Bytes => labels::BYTES,
            Self::Servers => labels::SERVERS,
            Self::Json => labels::AS_JSON,
            Self::Compare => labels::COMPARE,
            Self::Signature => signatures::SIGNATURE,
        }
    }
}

#[component]
pub fn TabPanel(tab: Tab, children: Children) -> impl IntoView {
    view! {
        <div class="tab-body" role="tabpanel" aria-labelledby=tab.id()>
            {children()}
        </div>
    }
}
