//! What a box draws behind its text.

use crate::codec::{Conversion, Rule, Side};
use crate::findings::{Finding, Level, Notice};
use crate::percent::{ESCAPE_LENGTH, percent_signs};
use crate::text::Span;

/// How one span of a box's text is highlighted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Highlight {
    /// Whether the span is made of escapes.
    pub is_escape: bool,
    /// Whether a warning points at the span.
    pub is_fault: bool,
    /// Whether the span is the text of the selected row.
    pub is_selected: bool,
}

/// The highlighted stretches of one side's text, in order and without overlaps.
///
/// ```
/// use urlens::codec::{Conversion, Rule, Side};
/// use urlens::workbench::highlights::highlights;
///
/// let conversion = Conversion::decoding("a%C3%B1o".into(), Rule::Value.into());
/// assert_eq!(highlights(&conversion, Side::Encoded, &[], None)[0].0, 1..7);
/// ```
pub fn highlights(
    conversion: &Conversion,
    side: Side,
    notices: &[Notice],
    selected: Option<Span>,
) -> Vec<(Span, Highlight)> {
    let text = conversion.text(side);
    let mut by_byte = vec![Highlight::default(); text.len()];
    // Unless escapes are kept, a `%20` in the plain text is three characters like any others.
    if side == Side::Encoded || conversion.options.rule == Rule::Url || conversion.kept_escapes > 0
    {
        for (at, _) in percent_signs(text).filter(|(_, byte)| byte.is_some()) {
            for byte in &mut by_byte[at..at + ESCAPE_LENGTH] {
                byte.is_escape = true;
            }
        }
    }
    let places = notices
        .iter()
        .filter(|notice| is_underlined(&notice.finding))
        .flat_map(|notice| &notice.places);
    for span in places.filter(|places| places.side == side).flat_map(|places| places.spans.listed())
    {
        for byte in by_byte.get_mut(span.clone()).unwrap_or_default() {
            byte.is_fault = true;
        }
    }
    for byte in selected.and_then(|span| by_byte.get_mut(span)).unwrap_or_default() {
        byte.is_selected = true;
    }
    let mut end = 0;
    let runs = by_byte.chunk_by(PartialEq::eq).map(|run| {
        end += run.len();
        (end - run.len()..end, run[0])
    });
    runs.filter(|(_, highlight)| *highlight != Highlight::default()).collect()
}

/// Whether the places of `finding` are underlined. A warning about a whole line or link is not.
fn is_underlined(finding: &Finding) -> bool {
    finding.level() == Level::Warning
        && !matches!(finding, Finding::NotAUrl | Finding::UnencodedNestedUrl)
}
