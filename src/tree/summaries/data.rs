//! `data:` URLs, by the Fetch Standard.

use data_url::DataUrl;
use data_url::mime::Mime;

use super::summary::{Label, Summary, SummaryField, SummaryKind};
use crate::link::{Family, Link};

/// The most bytes before the comma. No real media type is longer, and parsing one takes quadratic time.
const LONGEST_HEADER: usize = 2_000;

pub fn recognise(link: &Link) -> Option<Summary> {
    let (media_type, _) = read(link)?;
    Some(Summary::new(
        SummaryKind::Data,
        "",
        &mut [SummaryField::text(Label::MediaType, media_type.to_string())],
    ))
}

/// The type and bytes of `link`, if it is a `data:` URL that a browser would accept.
pub fn read(link: &Link) -> Option<(Mime, Vec<u8>)> {
    if link.family != Family::Data || link.path.find(',')? > LONGEST_HEADER {
        return None;
    }
    let url = DataUrl::process(link.text).ok()?;
    Some((url.mime_type().clone(), url.decode_to_vec().ok()?.0))
}
