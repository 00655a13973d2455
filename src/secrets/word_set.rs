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
        for pair in words.iter().filter_map(|word| first_pair(word.as_bytes())) {
            starts[pair] = true;
        }
        Self { words, starts }
    }

    /// The spans of the words in `text`, from the left, and the longest of those that start in one place.
    pub fn find(&self, text: &str) -> impl Iterator<Item = Span> {
        let mut done = 0;
        (0..text.len()).filter_map(move |start| {
            let rest = &text.as_bytes()[start..];
            if start < done || !self.starts[first_pair(rest)?] {
                return None;
            }
            done = start + self.longest_prefix(rest)?;
            Some(start..done)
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

fn first_pair(bytes: &[u8]) -> Option<usize> {
    let pair = bytes.first_chunk::<2>()?.map(|byte| byte.to_ascii_lowercase());
    Some(u16::from_be_bytes(pair).into())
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
