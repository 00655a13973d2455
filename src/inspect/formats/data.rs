//! `data:` URLs, by the Fetch Standard. Their content is shown as text, and never rendered.

use data_url::DataUrl;
use data_url::mime::Mime;
use encoding_rs::Encoding;

use super::{Candidate, Field, Label, Layer, LayerKind};
use crate::charset::{decode_detecting, is_binary};
use crate::link::Family;
use crate::percent::{Plus, sets};

/// No real media type is this long, and its parameters take quadratic time to read.
const LONGEST_HEADER: usize = 2_000;

pub fn recognise(candidate: &Candidate) -> Option<Layer> {
    let link = candidate.link.filter(|link| link.family == Family::Data)?;
    if link.path.find(',')? > LONGEST_HEADER {
        return None;
    }
    let url = DataUrl::process(link.text).ok()?;
    let (bytes, _fragment) = url.decode_to_vec().ok()?;
    let fields = &mut [
        Field::text(Label::MediaType, url.mime_type().to_string()),
        Field::text(Label::Content, text(bytes, url.mime_type())),
    ];
    Some(Layer::of_fields(LayerKind::Data, "", fields))
}

fn text(bytes: Vec<u8>, media_type: &Mime) -> Option<String> {
    // The standard fills in US-ASCII where the link names no charset.
    let label =
        media_type.get_parameter("charset").filter(|label| !label.eq_ignore_ascii_case("US-ASCII"));
    if let Some(encoding) = label.and_then(|label| Encoding::for_label(label.as_bytes())) {
        return Some(encoding.decode(&bytes).0.into_owned());
    }
    String::from_utf8(bytes).map_or_else(
        |error| {
            let escaped = sets::STRICT.encode(error.as_bytes());
            let is_text = media_type.type_ == "text" && !is_binary(&escaped);
            is_text.then(|| decode_detecting(&escaped, Plus::Literal))
        },
        Some,
    )
}
