//! Finds the query that reads as edited JSON and keeps the most of the link's own.

use foldhash::{HashMap, HashSet};

use super::QueryJson;
use super::leaf::{Leaf, Term, in_utf8, joined};
use crate::charset::{Charset, Choice};
use crate::edit::spelling_after;
use crate::json::Json;
use crate::link::params;
use crate::percent::Plus;
use crate::servers::conventions::{Convention, Problem};
use crate::text::sort_by_key;
use crate::tree::spelling::Percent;
use crate::tree::{MASK, Node, REDACTED, Spelling};

/// A leaf as the convention itself would name it, decoded.
#[derive(PartialEq, Eq)]
struct CanonicalLeaf {
    name: String,
    value: Option<String>,
}

/// The leaves that `edited` stands for, in the order in which they are written.
pub fn leaves_for(query: &QueryJson, edited: &str) -> Result<Vec<Leaf>, Problem> {
    let convention = query.convention;
    let wanted_query = convention.to_query(edited)?;
    let old = query.leaves()?;
    let planner = Planner {
        query,
        spelling: query
            .last_list()
            .map_or(Spelling::Percent(Percent::like("", Plus::Space)), |list| list.spelling()),
        old_names: canonical_names(&old, convention),
        wanted: canonical(&wanted_query, convention),
        old,
    };
    let sources = planner.sources();
    let in_place = planner.leaves(&sources, false);
    // A link can mix styles in ways that only hold while its lists keep their lengths.
    let reads_as_wanted =
        meaning(&joined(&in_place, in_utf8), convention) == meaning(&wanted_query, convention);
    Ok(if reads_as_wanted { in_place } else { planner.leaves(&sources, true) })
}

struct Planner<'q, 'a> {
    query: &'q QueryJson<'a>,
    /// How new text is spelled.
    spelling: Spelling,
    old: Vec<Leaf>,
    /// The index of each old leaf with its canonical name, in the order of the JSON.
    old_names: Vec<(usize, String)>,
    wanted: Vec<CanonicalLeaf>,
}

impl Planner<'_, '_> {
    /// For each wanted leaf, the index of the old one that it is made from.
    fn sources(&self) -> Vec<Option<usize>> {
        let convention = self.query.convention;
        let mut old_lists = grouped(
            self.old_names.iter().map(|(index, name)| (convention.list_name(name), *index)),
        );
        let new_lists =
            grouped(self.wanted.iter().map(|leaf| convention.list_name(&leaf.name)).zip(0..));
        let (mut sources, mut unused) = (vec![None; self.wanted.len()], Vec::new());
        for (name, mut new) in new_lists {
            let mut old = old_lists.remove(name).unwrap_or_default();
            // A list of equal names can lose any item. One with indices can only lose its last.
            let has_one_name =
                old.iter().all(|&index| self.old[index].name == self.old[old[0]].name);
            while has_one_name
                && old.len() > new.len()
                && let (Some(&from), Some(&to)) = (old.last(), new.last())
                && self.has_same_value(from, to)
            {
                sources[to] = old.pop();
                new.pop();
            }
            unused.extend(old.split_off(old.len().min(new.len())));
            for (from, to) in old.into_iter().zip(new) {
                sources[to] = Some(from);
            }
        }
        // A value that left one name and came to another was renamed.
        unused.extend(old_lists.into_values().flatten());
        sort_by_key(&mut unused, |&index| self.old.len() - index);
        let mut by_value = grouped(
            unused.into_iter().map(|index| (self.old[index].text().unwrap_or_default(), index)),
        );
        // All masks are alike, so of two it cannot be told which is which.
        by_value.retain(|_, same| same.len() == 1 || !same.iter().any(|&old| self.is_masked(old)));
        for (source, leaf) in
            sources.iter_mut().zip(&self.wanted).filter(|(source, _)| source.is_none())
        {
            if let Some(candidates) = by_value.get_mut(leaf.value.as_deref().unwrap_or_default()) {
                *source = candidates.pop();
            }
        }
        self.forget_shuffled_passwords(&mut sources);
        sources
    }

    /// Takes the sources from the passwords of a list's items, if those may have changed places.
    fn forget_shuffled_passwords(&self, sources: &mut [Option<usize>]) {
        let convention = self.query.convention;
        let mut new_members =
            grouped(self.wanted.iter().map(|leaf| convention.top_key(&leaf.name)).zip(0..));
        let old_members =
            grouped(self.old_names.iter().map(|(_, name)| convention.top_key(name)).zip(0..));
        for (key, positions) in old_members {
            let masked = positions.iter().map(|&position| &self.old_names[position]);
            let masked = masked.filter(|(old, _)| self.is_masked(*old));
            let mut names = HashSet::default();
            let are_alike = !masked
                .map(|(_, name)| name.replace(|digit: char| digit.is_ascii_digit(), ""))
                .all(|without_indices| names.insert(without_indices));
            let new = new_members.remove(key).unwrap_or_default();
            let is_changed = |&&index: &&usize| {
                sources[index].is_some_and(|old| !self.has_same_value(old, index))
            };
            if are_alike
                && (new.len() < positions.len() || new.iter().filter(is_changed).count() > 1)
            {
                for index in new {
                    sources[index].take_if(|old| self.is_masked(*old));
                }
            }
        }
    }

    fn has_same_value(&self, old: usize, wanted: usize) -> bool {
        self.old[old].text() == self.wanted[wanted].value.as_deref()
    }

    fn is_masked(&self, old: usize) -> bool {
        self.old[old].value.as_ref().is_some_and(Term::is_masked)
    }

    /// The new leaves. With `renames_changed`, each changed member is written anew in the convention's style.
    fn leaves(&self, sources: &[Option<usize>], renames_changed: bool) -> Vec<Leaf> {
        let convention = self.query.convention;
        let mut old_names = vec![""; self.old.len()];
        for (index, name) in &self.old_names {
            old_names[*index] = name;
        }
        let changed_passwords = (0..sources.len()).filter(|&index| {
            sources[index]
                .is_some_and(|old| self.is_masked(old) && !self.has_same_value(old, index))
        });
        // Two changed values with masks may have swapped them.
        let can_unmask = changed_passwords.count() <= 1;
        let members = self.members(sources);
        let mut leaves: Vec<(usize, Leaf)> = Vec::new();
        for (index, (wanted, &source)) in self.wanted.iter().zip(sources).enumerate() {
            let Member { is_changed, is_moved } = members[index];
            let is_anew = renames_changed && is_changed;
            let list = convention.list_name(&wanted.name);
            let earlier = leaves
                .last()
                .filter(|_| convention.list_name(&self.wanted[index - 1].name) == list);
            let name = match (source, earlier) {
                _ if is_anew => self.new_name(&wanted.name),
                (Some(old), _) if convention.list_name(old_names[old]) == list => {
                    self.old[old].name.clone()
                }
                (_, Some((_, earlier))) => self.name_after(&earlier.name),
                _ => self.new_name(&wanted.name),
            };
            let value = wanted.value.as_ref().map(|text| self.value(source, text, can_unmask));
            let (order, place) = match (source, earlier) {
                _ if is_anew || is_moved => (self.old.len(), None),
                (Some(old), _) => (old, self.old[old].place),
                (None, Some((order, earlier))) if convention == Convention::Commas => {
                    (*order, earlier.place)
                }
                (None, _) => (self.old.len(), None),
            };
            leaves.push((order, Leaf { place, is_further_item: false, name, value }));
        }
        sort_by_key(&mut leaves, |(order, _)| *order);
        let mut leaves: Vec<_> = leaves.into_iter().map(|(_, leaf)| leaf).collect();
        for index in 1..leaves.len() {
            let (earlier, leaf) = (&leaves[index - 1], &leaves[index]);
            let is_same_param = earlier.place == leaf.place
                && (leaf.place.is_some() || earlier.name.text == leaf.name.text);
            leaves[index].is_further_item = convention == Convention::Commas && is_same_param;
        }
        leaves
    }

    /// For each wanted leaf, what has become of the top-level member that it belongs to.
    fn members(&self, sources: &[Option<usize>]) -> Vec<Member> {
        let convention = self.query.convention;
        let old_members =
            grouped(self.old_names.iter().map(|(_, name)| convention.top_key(name)).zip(0..));
        let (mut members, mut last_position, mut is_moved) = (Vec::new(), None, false);
        for leaves in self.wanted.chunk_by(|left, right| {
            convention.top_key(&left.name) == convention.top_key(&right.name)
        }) {
            let old =
                old_members.get(convention.top_key(&leaves[0].name)).map_or(&[][..], Vec::as_slice);
            let is_kept = |(offset, &position): (usize, &usize)| {
                let ((old, name), index) = (&self.old_names[position], members.len() + offset);
                sources[index] == Some(*old)
                    && *name == self.wanted[index].name
                    && self.has_same_value(*old, index)
            };
            let is_changed = old.len() != leaves.len() || !old.iter().enumerate().all(is_kept);
            // From the first member that is out of order on, all are appended in their new order.
            is_moved |= old.first().is_some_and(|&position| Some(position) < last_position);
            last_position = old.first().copied().or(last_position);
            members.extend(leaves.iter().map(|_| Member { is_changed, is_moved }));
        }
        members
    }

    fn value(&self, source: Option<usize>, text: &str, can_unmask: bool) -> Term {
        let Some((leaf, old)) =
            source.and_then(|index| Some((index, self.old[index].value.as_ref()?)))
        else {
            return self.new_term(text);
        };
        if old.text == text {
            return old.clone();
        }
        let mut term = self.new_term(text);
        // What stays of a whole value keeps its bytes, and its passwords.
        if let Some(node) = self.whole_value(leaf)
            && (can_unmask || !term.has_lost_password)
            && (old.is_masked() || !term.has_lost_password)
            && let Some(unmasked) = self.query.masks.unmask(node, text)
            && let Ok(raw) = if node.is_param() {
                spelling_after(node, &unmasked)
            } else {
                Ok(self.spell(&unmasked))
            }
        {
            let masked_raw = if unmasked == text { raw.clone() } else { term.masked_raw };
            term = Term { text: term.text, raw, masked_raw, has_lost_password: false };
        }
        term
    }

    /// The node of an old leaf's value, unless that is only one item of it.
    fn whole_value(&self, leaf: usize) -> Option<Node<'_>> {
        let is_item = self.old[leaf..].iter().take(2).any(|leaf| leaf.is_further_item);
        Some(self.query.params[self.old[leaf].place.filter(|_| !is_item)?].value)
    }

    /// The name of the item that follows the one called `earlier`: the same, or with the next index.
    fn name_after(&self, earlier: &Term) -> Term {
        match self.query.convention.with_next_index(&earlier.text) {
            Some(name) => self.new_name(&name),
            None => earlier.clone(),
        }
    }

    fn new_name(&self, text: &str) -> Term {
        let mut term = self.new_term(text);
        if self.query.convention == Convention::Brackets {
            for raw in [&mut term.raw, &mut term.masked_raw] {
                *raw = [("%5B", "["), ("%5b", "["), ("%5D", "]"), ("%5d", "]")]
                    .iter()
                    .fold(raw.clone(), |raw, (escape, bracket)| raw.replace(escape, bracket));
            }
        }
        term
    }

    fn new_term(&self, text: &str) -> Term {
        let has_lost_password = text.contains(MASK);
        let pieces: Vec<_> = if has_lost_password {
            text.split(MASK).map(|piece| self.spell(piece)).collect()
        } else {
            vec![self.spell(text)]
        };
        Term {
            text: text.to_owned(),
            raw: pieces.join(REDACTED),
            masked_raw: pieces.join(MASK),
            has_lost_password,
        }
    }

    fn spell(&self, text: &str) -> String {
        self.spelling.write("", text).unwrap_or_default()
    }
}

#[derive(Clone, Copy)]
struct Member {
    is_changed: bool,
    is_moved: bool,
}

fn grouped<'a>(indices: impl Iterator<Item = (&'a str, usize)>) -> HashMap<&'a str, Vec<usize>> {
    let mut groups = HashMap::<_, Vec<_>>::default();
    for (key, index) in indices {
        groups.entry(key).or_default().push(index);
    }
    groups
}

/// The leaves of `query`, which the convention has written.
fn canonical(query: &str, convention: Convention) -> Vec<CanonicalLeaf> {
    let decode = |raw| Charset::UTF_8.percent_decode(raw, Plus::Literal);
    let mut leaves = Vec::new();
    for param in params(query) {
        let name = decode(param.name);
        match param.value {
            Some(list) if convention == Convention::Commas => {
                leaves.extend(
                    list.split(',').map(|item| CanonicalLeaf {
                        name: name.clone(),
                        value: Some(decode(item)),
                    }),
                );
            }
            value => leaves.push(CanonicalLeaf { name, value: value.map(decode) }),
        }
    }
    leaves
}

/// The leaves that `query` has after a trip through JSON, unless it has no JSON.
fn round_trip(query: &str, convention: Convention) -> Option<Vec<CanonicalLeaf>> {
    let json = convention.to_json(query, Choice::Fixed(Charset::UTF_8)).ok()?;
    Some(canonical(&convention.to_query(&json).ok()?, convention))
}

/// Each leaf's index and canonical name, in the order of the JSON. A round trip with the indices for
/// values shows where each leaf went.
fn canonical_names(leaves: &[Leaf], convention: Convention) -> Vec<(usize, String)> {
    let mut numbered = leaves.to_vec();
    for (index, leaf) in numbered.iter_mut().enumerate() {
        leaf.value = Some(Term { text: index.to_string(), ..Term::default() });
    }
    let Some(names) = round_trip(&joined(&numbered, in_utf8), convention) else {
        return leaves.iter().map(|leaf| leaf.name.text.clone()).enumerate().collect();
    };
    names.into_iter().filter_map(|leaf| Some((leaf.value?.parse().ok()?, leaf.name))).collect()
}

/// The JSON of `query`, whatever the order of its members.
fn meaning(query: &str, convention: Convention) -> Option<Json> {
    Some(convention.read(query, Choice::Fixed(Charset::UTF_8)).ok()?.sorted())
}
