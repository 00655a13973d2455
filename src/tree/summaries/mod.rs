//! What a link is as a whole: signed, an OAuth request, and so on. Each kind is one file.

mod azure;
mod cloudfront;
mod data;
mod fact;
mod mailto;
mod moment;
mod oauth;
mod sigv4;
mod summary;
mod text_fragment;

pub(super) use data::read as read_data;
pub use fact::{Fact, Right, SasScope};
pub use moment::{Moment, TimeKind};
pub use summary::{Label, Summary, SummaryField, SummaryKind};

use crate::link::Link;

const ALL: &[fn(&Link) -> Option<Summary>] = &[
    sigv4::recognise,
    cloudfront::recognise,
    azure::recognise,
    oauth::recognise,
    data::recognise,
    mailto::recognise,
    text_fragment::recognise,
];

/// A summary for each thing that `link` is as a whole, such as a signed URL or an OAuth request.
///
/// ```
/// let link = urlens::link::Link::parse("/authorize?response_type=code&client_id=shop").unwrap();
/// assert_eq!(urlens::tree::summaries::of(&link)[0].title, "OAuth 2");
/// ```
pub fn of(link: &Link) -> Vec<Summary> {
    ALL.iter().filter_map(|recognise| recognise(link)).collect()
}

/// Whether a change to `link` could break a signature.
pub fn is_signed(link: &Link) -> bool {
    of(link).iter().any(|summary| summary.kind == SummaryKind::Signed)
}
