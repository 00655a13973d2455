//! Pools the evidence of several values.

use super::candidates::{CANDIDATES, CharsetCandidate, WESTERN_INDEX};
use super::hint::Hint;
use super::sample::{DAMAGED_BYTE_BITS, ENOUGH_EVIDENCE, Sample, Trial};
use crate::charset::Charset;
use crate::text::sort_by_key;

/// The advantage of a candidate that the link's hint favours.
const HINT_BITS: u32 = 8;

/// One candidate's score over all samples.
struct Total {
    charset: Charset,
    bits: u32,
    reads_any: bool,
    /// Whether the candidate decodes differently from Windows-1252, or the hint favours it.
    is_distinct: bool,
}

/// The charsets in which the samples are text, the likeliest first.
pub fn rank(samples: impl Iterator<Item = Sample>, hint: Hint) -> Vec<Charset> {
    let start = |candidate: &CharsetCandidate| {
        let is_hinted = hint.favours(candidate);
        Total {
            charset: Charset(candidate.encoding),
            bits: candidate.handicap() + if is_hinted { 0 } else { HINT_BITS },
            reads_any: false,
            is_distinct: is_hinted,
        }
    };
    let mut totals: Vec<_> = CANDIDATES.iter().map(start).collect();
    for trials in relevant_trials(samples) {
        let worst = trials.iter().flatten().map(|trial| trial.bits).max().unwrap_or(0);
        let western = trials[WESTERN_INDEX].as_ref().map(|trial| &trial.text);
        for (total, trial) in totals.iter_mut().zip(&trials) {
            let trial = trial.as_ref();
            total.bits += trial.map_or(worst + DAMAGED_BYTE_BITS, |trial| trial.bits);
            total.reads_any |= trial.is_some_and(|trial| trial.is_text);
            total.is_distinct |= trial.map(|trial| &trial.text) != western;
        }
    }
    // `tornádó` is Hungarian, but nothing in it needs another charset than the usual one.
    let alike = totals.iter().filter(|total| !total.is_distinct).map(|total| total.bits).min();
    let western = &mut totals[WESTERN_INDEX];
    (western.bits, western.is_distinct) = (western.bits.min(alike.unwrap_or(u32::MAX)), true);
    totals.retain(|total| total.reads_any && total.is_distinct);
    sort_by_key(&mut totals, |total| total.bits as usize);
    totals.into_iter().map(|total| total.charset).collect()
}

/// The trials of the samples that count. A token or a lone symbol says little beside real words.
fn relevant_trials(samples: impl Iterator<Item = Sample>) -> Vec<Vec<Option<Trial>>> {
    let (mut words, mut others, mut judged) = (Vec::new(), Vec::new(), 0);
    for sample in samples {
        let trials: Vec<_> = sample.trials().collect();
        let costs = trials.iter().flatten().filter(|trial| trial.is_text).map(|trial| trial.bits);
        // Binary data is evidence for nothing.
        let Some(least) = costs.min() else { continue };
        if sample.is_like_words(least) {
            words.push(trials)
        } else {
            others.push(trials)
        }
        judged += sample.evidence().len();
        if judged >= ENOUGH_EVIDENCE {
            break;
        }
    }
    if words.is_empty() { others } else { words }
}
