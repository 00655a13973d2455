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

use crate::link::{Link, RawParam};
use crate::text::{has_substring, is_listed, strip_suffix_ignore_case};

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

/// Whether a change to `link` could break a signature, of a known kind or not.
pub fn is_signed(link: &Link) -> bool {
    link.params().any(looks_like_signature)
        || of(link).iter().any(|summary| summary.kind == SummaryKind::Signed)
}

/// Besides the usual names, imgix has an MD5 in `s`, and Akamai's token has an `hmac=` in it.
fn looks_like_signature(param: RawParam) -> bool {
    let (name, value) = (param.name, param.value.unwrap_or_default());
    let is_md5 = value.len() == 32 && value.bytes().all(|byte| byte.is_ascii_hexdigit());
    let is_named_so =
        strip_suffix_ignore_case(name, "signature").is_some() || is_listed(name, "sig hmac");
    is_named_so || (name.eq_ignore_ascii_case("s") && is_md5) || has_substring(value, "~hmac=")
}
