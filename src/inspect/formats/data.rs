//! `data:` URLs. Their content is shown as text, and never rendered.

use super::{Candidate, Field, Label, Layer, LayerKind, base64};
use crate::charset::{Charset, Choice, Reading};
use crate::link::Family;
use crate::percent::{Plus, sets};
use crate::text::strip_prefix_ignore_case;

pub fn recognise(candidate: &Candidate) -> Option<Layer> {
    let (header, body) =
        candidate.link.filter(|link| link.family == Family::Data)?.path.split_once(',')?;
    let marked =
        header.rsplit_once(';').filter(|(_, mark)| mark.trim().eq_ignore_ascii_case("base64"));
    let media_type = marked.map_or(header, |(media_type, _)| media_type);
    let label = media_type
        .split(';')
        .find_map(|setting| strip_prefix_ignore_case(setting.trim(), "charset="));
    let charset = label.and_then(Charset::for_label);
    let content = match marked {
        None => Some(
            Reading::of_line(body, charset.map_or(Choice::Automatic, Choice::Fixed))
                .decode(body, Plus::Literal),
        ),
        Some(_) => {
            let bytes = base64::bytes(
                &Charset::UTF_8.percent_decode(body, Plus::Literal).replace([' ', '\t'], ""),
            )?;
            match charset {
                Some(charset) => {
                    Some(charset.percent_decode(&sets::STRICT.encode(bytes), Plus::Literal))
                }
                None => String::from_utf8(bytes).ok(),
            }
        }
    };
    let media_type = if media_type.is_empty() { "text/plain" } else { media_type };
    let fields = &mut [
        Field::text(Label::MediaType, media_type.to_owned()),
        Field::text(Label::Content, content),
    ];
    Some(Layer::of_fields(LayerKind::Data, "", fields))
}
