//! Finds any of many words in a text. `aho-corasick` would do it too, for 9 KB of the first load.

use crate::text::{Span, sort_by_text};

/// Words of two or more bytes, which match in any ASCII letter case.
pub struct WordSet {
    /// In lower case and in order, so those with one prefix stand together.
    words: Vec<String>,
    /// For each pair of bytes, whether a word starts with it. This rules out most places at once.
    starts: Vec<bool>,
}

impl WordSet {
    pub fn new(mut words: Vec<String>) -> Self {
        words.iter_mut().for_each(|word| word.make_ascii_lowercase());
        sort_by_text(&mut words, |word| word.as_bytes());
        words.dedup();
        let mut starts = vec![false; 1 << 16];
        for word in words.iter().filter(|word| word.len() >= 2) {
            starts[pair_index(word.as_bytes())] = true;
        }
        Self { words, starts }
    }

    /// The spans of the words in `text`, from the left, and the longest of those that start in one place.
    pub fn find(&self, text: &str) -> impl Iterator<Item = Span> {
        let (bytes, mut done) = (text.as_bytes(), 0);
        std::iter::from_fn(move || {
            loop {
                let start = done
                    + bytes[done..].windows(2).position(|pair| self.starts[pair_index(pair)])?;
                let length = self.longest_prefix(&bytes[start..]);
                done = start + length.unwrap_or(1);
                if length.is_some() {
                    return Some(start..done);
                }
            }
        })
    }

    /// The length of the longest word that starts `text`.
    fn longest_prefix(&self, text: &[u8]) -> Option<usize> {
        let (mut candidates, mut longest) = (&self.words[..], None);
        for (at, byte) in text.iter().map(u8::to_ascii_lowercase).enumerate() {
            let first = candidates.partition_point(|word| word.as_bytes().get(at) < Some(&byte));
            let end = candidates.partition_point(|word| word.as_bytes().get(at) <= Some(&byte));
            candidates = &candidates[first..end];
            let Some(shortest) = candidates.first() else { break };
            if shortest.len() == at + 1 {
                longest = Some(at + 1);
            }
        }
        longest
    }
}

/// The place of the first two of `bytes` in [`WordSet::starts`].
fn pair_index(bytes: &[u8]) -> usize {
    u16::from_be_bytes([bytes[0].to_ascii_lowercase(), bytes[1].to_ascii_lowercase()]).into()
}

#[cfg(test)]
mod tests {
    use super::WordSet;

    #[test]
    fn the_longest_word_wins_in_any_letter_case() {
        let words = WordSet::new(["pass", "PassWord", "word", "año"].map(String::from).into());
        assert!(words.find("ñPASSWORD passwor Año").eq([2..10, 11..15, 19..23]));
    }
}
