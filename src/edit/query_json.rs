//! A link's query as JSON, and the edits that a changed copy of that JSON asks for.

use std::fmt;

use foldhash::{HashMap, HashSet};

use super::error::EditError;
use super::operations::{in_owner, set};
use super::params::{append, removals, spans_to_remove, spell_like_siblings};
use super::patch::Patch;
use super::splices::{Replacement, Splice, difference, shifted};
use super::write_back::lift;
use crate::charset::{Charset, Choice, Reading};
use crate::link::{Link, RawParam, params};
use crate::percent::{Plus, sets};
use crate::servers::MAX_PARAMS;
use crate::servers::conventions::{Convention, Problem};
use crate::text::{sort_by_key, span_in, splice};
use crate::tree::{MASK, Masks, Node, REDACTED, Tree};

/// Why JSON was not put into its link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QueryJsonError {
    /// It cannot be a query.
    Json(Problem),
    /// The query cannot be written.
    Edit(EditError),
}

impl From<EditError> for QueryJsonError {
    fn from(error: EditError) -> Self {
        Self::Edit(error)
    }
}

impl fmt::Display for QueryJsonError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Json(problem) => problem.fmt(formatter),
            Self::Edit(error) => error.fmt(formatter),
        }
    }
}

impl std::error::Error for QueryJsonError {}

/// The query of one link of a tree, under a convention.
///
/// ```
/// use urlens::{edit::QueryJson, secrets::Masks, servers::conventions::Convention, tree::Tree};
///
/// let (tree, nothing) = (Tree::parse("/?a=%7e&b=1&a=y", Default::default()), Masks::default());
/// let link = tree.named("b").unwrap().parent().unwrap();
/// let query = QueryJson { tree: &tree, link, masks: &nothing, convention: Convention::Repeated };
/// let edited = query.json().unwrap().replace("1", "2");
/// assert_eq!(query.apply(&edited).unwrap(), "/?a=%7e&b=2&a=y");
/// ```
#[derive(Clone, Copy)]
pub struct QueryJson<'a> {
    /// The tree.
    pub tree: &'a Tree,
    /// The link's node.
    pub link: Node<'a>,
    /// What the JSON masks.
    pub masks: &'a Masks,
    /// How the query writes lists and objects.
    pub convention: Convention,
}

/// The query that edited JSON stands for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrittenQuery {
    /// The query, for copying.
    pub exact: String,
    /// The query with its passwords masked, for showing.
    pub masked: String,
}

/// A parameter as the convention would write it, with the link's own that it stands for.
struct Entry<'a> {
    name: String,
    value: Option<String>,
    param: Node<'a>,
}

impl<'a> QueryJson<'a> {
    fn params(self) -> impl Iterator<Item = Node<'a>> {
        self.link.children().filter(|child| child.is_param()).take(MAX_PARAMS + 1)
    }

    /// The query with its passwords masked. Each parameter stays one.
    pub fn masked_query(self) -> String {
        let spell = |param: Node| {
            let [name, value] = [param.name().unwrap_or(param), param]
                .map(|node| self.masks.stretch(self.link, node.span()));
            if param.is_absent() { name.into_owned() } else { format!("{name}={value}") }
        };
        self.params().map(spell).collect::<Vec<_>>().join("&")
    }

    /// The query as JSON.
    pub fn json(self) -> Result<String, Problem> {
        self.convention.to_json(&self.masked_query(), self.charset())
    }

    /// The JSON is made of the query alone, so it is told when the host or the path changes the guess.
    fn charset(self) -> Choice {
        let choice = self.tree.options().charset;
        match Reading::of_line(self.link.text(), choice) {
            own @ Reading::Detected(charset)
                if own != Reading::of_line(&self.masked_query(), choice) =>
            {
                Choice::Guess(charset)
            }
            _ => choice,
        }
    }

    /// The tree's text, with those parameters changed in which `edited` differs from [`Self::json`].
    pub fn apply(self, edited: &str) -> Result<String, QueryJsonError> {
        let wanted = self.convention.to_query(edited).map_err(QueryJsonError::Json)?;
        let link = self
            .link
            .url()
            .map(|url| url.written)
            .ok_or(QueryJsonError::Edit(EditError::NoSuchPart))?;
        let mut patch = Patch::default();
        patch.add(self.link, self.splices(&link, &wanted)?);
        Ok(patch.apply(self.tree)?)
    }

    /// The query that `edited` stands for, to copy and to show. JSON can hold neither a password nor
    /// bytes that are no text, so an unchanged value with those is written as the link has it.
    pub fn query(self, edited: &str) -> Result<WrittenQuery, Problem> {
        let wanted = self.convention.to_query(edited)?;
        let entries = self.entries().unwrap_or_default();
        let is_original = |(entry, param): &(&Entry, RawParam)| {
            let value = param.value.unwrap_or_default();
            let is_lossy =
                holds_mask(*param) || decode(value).contains(char::REPLACEMENT_CHARACTER);
            // Under Commas, one list may be joined from several parameters.
            let is_one_param = value.matches(',').count() <= entry.param.raw().matches(',').count();
            is_lossy && is_one_param && entry.value.as_deref() == param.value
        };
        let mut originals: Vec<_> =
            pair(&entries, &wanted).0.into_iter().filter(is_original).collect();
        sort_by_key(&mut originals, |(_, param)| span_in(&wanted, param.text).start);
        let written = |masks: &Masks| {
            let values = originals.iter().filter_map(|(entry, param)| {
                Some((span_in(&wanted, param.value?), masks.stretch(self.link, entry.param.span())))
            });
            let query = splice(&wanted, values);
            // Nobody can tell which password a changed or repeated mask stands for.
            if self.masks.is_empty() {
                query
            } else {
                query.replace(&sets::STRICT.encode(MASK), REDACTED)
            }
        };
        Ok(WrittenQuery { exact: written(Masks::none()), masked: written(self.masks) })
    }

    /// The parameters as they come back from the JSON, or none if they have no JSON.
    fn entries(self) -> Option<Vec<Entry<'a>>> {
        let (convention, choice) = (self.convention, self.charset());
        let round_trip =
            |query: &str| convention.to_query(&convention.to_json(query, choice).ok()?).ok();
        let (masked, nodes): (_, Vec<_>) = (self.masked_query(), self.params().collect());
        // The same names with their indices for values show where each parameter went.
        let numbered: Vec<_> = params(&masked)
            .enumerate()
            .map(|(index, param)| format!("{}={index}", param.name))
            .collect();
        let (values, indices) = (round_trip(&masked)?, round_trip(&numbered.join("&"))?);
        let entries = params(&values).zip(params(&indices)).map(|(param, index)| {
            let first = index.value?.split(',').next()?;
            Some(Entry {
                name: param.name.to_owned(),
                value: param.value.map(str::to_owned),
                param: *nodes.get(first.parse::<usize>().ok()?)?,
            })
        });
        entries.collect()
    }

    fn splices(self, link: &Link, wanted: &str) -> Result<Vec<Splice>, EditError> {
        let entries = self.entries().unwrap_or_default();
        let (pairs, added) = pair(&entries, wanted);
        // All masks are alike, so a new one has no password, and two changed ones may have swapped theirs.
        let changed = pairs
            .iter()
            .filter(|(entry, param)| entry.value.as_deref() != param.value && holds_mask(*param));
        if !self.masks.is_empty() && (added.iter().copied().any(holds_mask) || changed.count() > 1)
        {
            return Err(EditError::Masked);
        }
        let mut splices = Vec::new();
        let mut kept = HashSet::default();
        for (entry, param) in pairs {
            kept.insert(entry.param.id());
            splices.extend(self.change(link, entry, param)?);
            if self.convention == Convention::Commas && entry.value.as_deref() == param.value {
                // The JSON joins a repeated name into one list, so all of those are unchanged.
                let name = entry.param.name().map(Node::text);
                kept.extend(
                    self.params()
                        .filter(|other| other.name().map(Node::text) == name)
                        .map(Node::id),
                );
            }
        }
        let nodes: Vec<_> = self.params().collect();
        let is_gone = |index: usize, _: &RawParam| {
            nodes.get(index).is_none_or(|node| !kept.contains(&node.id()))
        };
        let added: Vec<_> = added.into_iter().map(|param| self.spell_new(link, param)).collect();
        let in_link = match link.query {
            Some(query) if kept.is_empty() && !added.is_empty() => {
                vec![(span_in(link.text, query), Replacement::Text(added.join("&")))]
            }
            query => {
                let mut splices =
                    removals(spans_to_remove(link, query.unwrap_or(&link.text[..0]), &is_gone));
                splices.extend((!added.is_empty()).then(|| append(link, query, &added.join("&"))));
                splices
            }
        };
        splices.extend(in_owner(self.link, link, in_link));
        Ok(splices)
    }

    /// The splices of the link's text that turn `entry` into `wanted`.
    fn change(
        self,
        link: &Link,
        entry: &Entry,
        wanted: RawParam,
    ) -> Result<Vec<Splice>, EditError> {
        let node = entry.param;
        let set_text = |node: Node, text: &str| {
            let is_foreign = !self.masks.is_empty()
                && self.masks.in_text(node).is_empty()
                && text.contains(MASK);
            let text =
                self.masks.unmask(node, text).filter(|_| !is_foreign).ok_or(EditError::Masked)?;
            let (changed, splices) = set(node, &text).ok_or(EditError::NoSuchPart)?;
            if changed.id() == node.id() { lift(node, splices) } else { Ok(splices) }
        };
        let Some(name) = node.name() else { return Err(EditError::NoSuchPart) };
        if entry.name != wanted.name {
            return Ok(vec![(name.span(), Replacement::Text(wanted.name.to_owned()))]);
        }
        match (entry.value.as_deref(), wanted.value) {
            (old, new) if old == new => Ok(Vec::new()),
            (Some(old), Some(new))
                if self.convention == Convention::Commas
                    && [old, new].iter().any(|list| list.contains(',')) =>
            {
                self.change_list(node, old, new)
            }
            (Some(_), Some(new)) => set_text(node, &decode(new)),
            _ => Ok(vec![(node.span_with_name(), Replacement::Text(self.spell_new(link, wanted)))]),
        }
    }

    /// Items that stay keep their bytes.
    fn change_list(self, node: Node, old: &str, new: &str) -> Result<Vec<Splice>, EditError> {
        if !self.masks.in_text(node).is_empty() {
            return Err(EditError::Masked);
        }
        let spellings: HashMap<_, _> = old.split(',').zip(node.raw().split(',')).collect();
        let spell = |item: &str| match spellings.get(item) {
            Some(raw) => Ok((*raw).to_owned()),
            None => node.spelling().write("", &decode(item)),
        };
        let items = new.split(',').map(spell).collect::<Result<Vec<_>, _>>()?;
        Ok(shifted(difference(node.raw(), &items.join(",")), node.span().start))
    }

    fn spell_new(self, link: &Link, param: RawParam) -> String {
        let Some(value) = param.value else { return param.name.to_owned() };
        // A comma that is still raw separates the items of a list.
        let spell =
            |item| spell_like_siblings(self.link, link, self.tree.options().charset, &decode(item));
        format!("{}={}", param.name, value.split(',').map(spell).collect::<Vec<_>>().join(","))
    }
}

fn holds_mask(param: RawParam) -> bool {
    decode(param.text).contains(MASK)
}

fn decode(raw: &str) -> String {
    Charset::UTF_8.percent_decode(raw, Plus::Literal)
}

/// Each entry that stays with the parameter that it became, and then the parameters that are new.
fn pair<'e, 'a, 'p>(
    entries: &'e [Entry<'a>],
    wanted: &'p str,
) -> (Vec<(&'e Entry<'a>, RawParam<'p>)>, Vec<RawParam<'p>>) {
    let mut by_name =
        indexmap::IndexMap::<_, (Vec<_>, Vec<_>), foldhash::fast::RandomState>::default();
    for entry in entries {
        by_name.entry(entry.name.as_str()).or_default().0.push(entry);
    }
    for param in params(wanted) {
        by_name.entry(param.name).or_default().1.push(param);
    }
    let (mut pairs, mut gone, mut added) = (Vec::new(), Vec::new(), Vec::new());
    for (mut old, mut new) in by_name.into_values() {
        // A list that shrank keeps the items at its end. One that grew can only grow there.
        while old.len() > new.len()
            && let (Some(&entry), Some(&param)) = (old.last(), new.last())
            && entry.value.as_deref() == param.value
        {
            pairs.push((entry, param));
            old.pop();
            new.pop();
        }
        let shared = old.len().min(new.len());
        gone.extend(old.split_off(shared));
        added.extend(new.split_off(shared));
        pairs.extend(old.into_iter().zip(new));
    }
    // A value that left one name and came to another was renamed.
    added.retain(|&param| {
        let mut fitting =
            (0..gone.len()).filter(|&index| gone[index].value.as_deref() == param.value);
        // All masks are alike, so of two it cannot be told which is which.
        let renamed = fitting.next().filter(|_| !holds_mask(param) || fitting.next().is_none());
        pairs.extend(renamed.map(|index| (gone.remove(index), param)));
        renamed.is_none()
    });
    sort_by_key(&mut added, |param| span_in(wanted, param.text).start);
    (pairs, added)
}
