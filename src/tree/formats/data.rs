//! The text in a `data:` URL, by the Fetch Standard. It is never rendered.

use data_url::mime::Mime;
use encoding_rs::Encoding;

use crate::charset::{Charset, Choice, Reading, decode_detecting, is_binary};
use crate::percent::{Plus, sets};
use crate::tree::builder::{Candidate, Children};
use crate::tree::kind::Kind;
use crate::tree::outline::{LinkSpans, Outline};
use crate::tree::spelling::{Base64, Percent, Spelling};
use crate::tree::summaries::read_data;

pub(super) fn open(candidate: &Candidate, children: &mut Children) -> Option<()> {
    let link = candidate.link?;
    let (media_type, bytes) = read_data(&link)?;
    let (header, body) = link.path.split_once(',')?;
    let text = text(bytes, &media_type)?;
    let is_base64 = header.trim_end().to_ascii_lowercase().ends_with("base64");
    let spelling = spelling(body, is_base64, &media_type)
        .filter(|spelling| spelling.read(body).as_deref().unwrap_or(body) == text);
    children.outline = Some(Outline::Link(LinkSpans::of(&link, candidate.text)));
    children.add(Kind::Scheme, link.scheme?, Spelling::Scheme);
    children.add(Kind::Content, body, spelling.unwrap_or(Spelling::Sealed)).text = Some(text);
    if let Some(fragment) = link.fragment {
        children.add(
            Kind::Fragment,
            fragment,
            Spelling::Percent(Percent::like(fragment, Plus::Literal)),
        );
    }
    Some(())
}

fn spelling(body: &str, is_base64: bool, media_type: &Mime) -> Option<Spelling> {
    let named = charset_of(media_type).and_then(|encoding| Charset::for_label(encoding.name()));
    let charset =
        named.unwrap_or_else(|| Reading::of_line(body, Choice::Automatic).charset_of(body));
    if is_base64 {
        return (charset == Charset::UTF_8).then_some(Spelling::Base64(Base64::STANDARD));
    }
    Some(Spelling::Percent(Percent { charset, ..Percent::like(body, Plus::Literal) }))
}

/// The charset that `media_type` names. US-ASCII does not count, since the standard fills it in.
fn charset_of(media_type: &Mime) -> Option<&'static Encoding> {
    let label = media_type
        .get_parameter("charset")
        .filter(|label| !label.eq_ignore_ascii_case("US-ASCII"))?;
    Encoding::for_label(label.as_bytes())
}

fn text(bytes: Vec<u8>, media_type: &Mime) -> Option<String> {
    if let Some(encoding) = charset_of(media_type) {
        return Some(encoding.decode(&bytes).0.into_owned());
    }
    let error = match String::from_utf8(bytes) {
        Ok(text) => return Some(text),
        Err(error) => error,
    };
    let escaped = sets::STRICT.encode(error.as_bytes());
    (media_type.type_ == "text" && !is_binary(&escaped))
        .then(|| decode_detecting(&escaped, Plus::Literal))
}
