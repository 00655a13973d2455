use super::{Span, offset_from_textarea, offset_in_textarea, span_in, textarea_value};

/// The one stretch in which two versions of a text differ.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change<'a> {
    /// The span that was removed from the old text.
    pub removed: Span,
    /// The text that replaced the removed span.
    pub inserted: &'a str,
}

impl<'a> Change<'a> {
    /// The smallest change from `old` to `new`, the value of a textarea that showed `old`.
    ///
    /// Among repeated characters several changes are equally small. The `caret`, a byte offset
    /// into `new`, tells which one happened.
    ///
    /// ```
    /// use urlens::text::Change;
    /// assert_eq!(Change::between("aaa", "aa", 1), Change { removed: 1..2, inserted: "" });
    /// ```
    pub fn between(old: &str, new: &'a str, caret: usize) -> Self {
        let shown = textarea_value(old);
        let mut prefix = shared_length(shown.chars(), new.chars());
        let mut suffix = shared_length(shown.chars().rev(), new.chars().rev());
        let shorter = shown.len().min(new.len());
        if prefix + suffix > shorter {
            let after_caret = new.get(caret..).map_or(0, str::len);
            suffix = after_caret.clamp(shorter - prefix, suffix);
            prefix = shorter - suffix;
        }
        Self {
            removed: span_in_old(old, &shown, prefix..shown.len() - suffix),
            inserted: &new[prefix..new.len() - suffix],
        }
    }

    /// The change from `old` to `new` if it was a paste of `pasted` that ends at `caret`. Unlike the
    /// textarea's value `new`, it has the carriage returns of `pasted`.
    pub(crate) fn of_paste(old: &str, new: &str, caret: usize, pasted: &'a str) -> Option<Self> {
        let shown = textarea_value(old);
        let before = new[..caret].strip_suffix(&*textarea_value(pasted))?;
        let replaced = shown.strip_prefix(before)?.strip_suffix(&new[caret..])?;
        Some(Self {
            removed: span_in_old(old, &shown, span_in(&shown, replaced)),
            inserted: pasted,
        })
    }
}

/// Where `span` of `shown`, the textarea's value for `old`, lies in `old`.
fn span_in_old(old: &str, shown: &str, span: Span) -> Span {
    if shown.len() == old.len() {
        return span;
    }
    let offset = |at| offset_from_textarea(old, offset_in_textarea(shown, at));
    offset(span.start)..offset(span.end)
}

fn shared_length(left: impl Iterator<Item = char>, right: impl Iterator<Item = char>) -> usize {
    left.zip(right).take_while(|(left, right)| left == right).map(|(same, _)| same.len_utf8()).sum()
}
