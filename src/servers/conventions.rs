//! Queries to JSON and back, in the four ways that lists and objects are written.

use std::fmt;

use super::MAX_PARAMS;
use crate::charset::{Choice, Reading};
use crate::json::{Json, JsonNode, Syntax, unquoted};
use crate::link::params;
use crate::percent::{Plus, sets};
use crate::text::{Position, span_in, splice};

/// How deep a name or a JSON text may nest.
pub const MAX_NESTING: usize = 32;
/// How many values a query may have under Commas, where each becomes a line of JSON.
pub const MAX_VALUES: usize = 50_000;
/// Each value repeats the names above it, so a short JSON text can ask for a vast query.
pub(crate) const LONGEST_QUERY: usize = 8_000_000;

/// A way of writing lists and objects in a query.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Convention {
    /// `a=1&a=2`
    #[default]
    Repeated,
    /// `a[]=1&b[c]=2`
    Brackets,
    /// `a.0=1&b.c=2`
    Dots,
    /// `a=1,2`
    Commas,
}

/// Why a conversion is impossible.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The text is no JSON.
    Syntax(Syntax),
    /// The JSON is no object.
    NotAnObject,
    /// The convention has no nesting.
    Nested,
    /// A query cannot say that a list or an object is empty.
    Empty,
    /// A key is empty, or holds the convention's own separator.
    AmbiguousKey,
    /// A list of commas has no room for `null`.
    NullInList,
    /// One name is used for both a value and an object.
    Clash,
    /// The input passes [`MAX_NESTING`], [`MAX_PARAMS`], [`MAX_VALUES`] or the size of a query.
    TooLarge,
}

/// A cause with its place in the input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Problem {
    /// Why the conversion is impossible.
    pub cause: Cause,
    /// Where in the input that shows.
    pub position: Position,
}

impl fmt::Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:?} at character {}", self.cause, self.position.character)
    }
}

impl std::error::Error for Problem {}

impl Convention {
    /// All conventions, in the page's order.
    pub const ALL: [Self; 4] = [Self::Repeated, Self::Brackets, Self::Dots, Self::Commas];

    /// `query` as JSON. Every value is a string, or `null` where there is no `=`.
    ///
    /// ```
    /// use urlens::servers::conventions::Convention;
    /// let json = Convention::Brackets.to_json("a[]=1&a[]=2", Default::default()).unwrap();
    /// assert_eq!(json, "{\n  \"a\": [\"1\", \"2\"]\n}");
    /// assert_eq!(Convention::Commas.to_query(&json).unwrap(), "a=1,2");
    /// ```
    pub fn to_json(self, query: &str, charset: Choice) -> Result<String, Problem> {
        Ok(self.read(query, charset)?.pretty())
    }

    pub(crate) fn read(self, query: &str, charset: Choice) -> Result<Json, Problem> {
        let reading = Reading::of_line(query, charset);
        let (mut root, mut value_count) = (Vec::new(), 0);
        for (index, param) in params(query).enumerate() {
            let problem = |cause| Problem {
                cause,
                position: Position::of(query, span_in(query, param.text).start),
            };
            let name = reading.decode(param.name, Plus::Space);
            let path = self.split_name(&name);
            if self == Self::Commas {
                value_count += param.value.map_or(1, |raw| raw.split(',').count());
            }
            if index == MAX_PARAMS || value_count > MAX_VALUES || path.len() > MAX_NESTING {
                return Err(problem(Cause::TooLarge));
            }
            let text = |raw| Json::text(&reading.decode(raw, Plus::Space));
            let values = match param.value {
                Some(raw) if self == Self::Commas => raw.split(',').map(text).collect(),
                raw => vec![raw.map_or(Json::Null, text)],
            };
            insert(&mut root, &path, values).ok_or_else(|| problem(Cause::Clash))?;
        }
        Ok(Json::Map(root.into_iter().map(|(key, value)| (key, value.with_lists())).collect()))
    }

    /// The JSON object `json` as a query. Numbers keep their spelling, and `null` has no `=`.
    pub fn to_query(self, json: &str) -> Result<String, Problem> {
        let mut query = String::new();
        let problem = |(cause, offset)| Problem { cause, position: Position::of(json, offset) };
        Writer { convention: self, json, query: &mut query }
            .write(json, None, 0)
            .map_err(problem)?;
        query.pop();
        Ok(query)
    }

    /// The key of the top-level member that the parameter called `name` belongs to.
    pub(crate) fn top_key(self, name: &str) -> &str {
        self.split_name(name)[0]
    }

    /// What `name`, as [`Self::to_query`] writes it, shares with the other items of its list.
    pub(crate) fn list_name(self, name: &str) -> &str {
        let without_index = name.trim_end_matches(|last: char| last.is_ascii_digit());
        if self == Self::Dots && without_index.ends_with('.') { without_index } else { name }
    }

    /// The name of the next item of a list, if `name` ends in an index.
    pub(crate) fn with_next_index(self, name: &str) -> Option<String> {
        let steps = self.split_name(name);
        let last = *steps[1..].last()?;
        let next = last.parse::<u32>().ok()?.checked_add(1)?;
        Some(splice(name, [(span_in(name, last), next.to_string())]))
    }

    /// An empty step appends to a list. A name that is not well formed is only a name.
    fn split_name(self, name: &str) -> Vec<&str> {
        let steps = match self {
            Self::Dots => {
                Some(name.split('.').collect::<Vec<_>>()).filter(|steps| !steps.contains(&""))
            }
            Self::Brackets => name
                .strip_suffix(']')
                .and_then(|open| open.split_once('['))
                .and_then(|(first, rest)| {
                    let steps: Vec<_> = [first].into_iter().chain(rest.split("][")).collect();
                    (!first.is_empty() && steps.iter().all(|step| !step.contains(['[', ']'])))
                        .then_some(steps)
                }),
            Self::Repeated | Self::Commas => None,
        };
        steps.unwrap_or_else(|| vec![name])
    }
}

fn insert(members: &mut Vec<(Vec<u8>, Json)>, path: &[&str], values: Vec<Json>) -> Option<()> {
    let (key, deeper) = path.split_first()?;
    let key = key.as_bytes().to_vec();
    let known = members.iter().position(|(known, _)| *known == key);
    let Some((next, rest)) = deeper.split_first() else {
        let mut all = match known.map(|index| std::mem::replace(&mut members[index].1, Json::Null))
        {
            None => Vec::new(),
            Some(Json::Map(_)) => return None,
            Some(Json::List(earlier)) => earlier,
            Some(earlier) => vec![earlier],
        };
        all.extend(values);
        let value = if all.len() == 1 { all.remove(0) } else { Json::List(all) };
        match known {
            Some(index) => members[index].1 = value,
            None => members.push((key, value)),
        }
        return Some(());
    };
    let index = known.unwrap_or(members.len());
    members.extend(known.is_none().then_some((key, Json::Map(Vec::new()))));
    let Json::Map(inner) = &mut members[index].1 else { return None };
    let indices = inner.iter().filter_map(|(key, _)| str::from_utf8(key).ok()?.parse::<u32>().ok());
    let appended = indices.max().map_or(0, |last| u64::from(last) + 1).to_string();
    insert(inner, &[&[if next.is_empty() { &appended } else { *next }], rest].concat(), values)
}

struct Writer<'a> {
    convention: Convention,
    json: &'a str,
    /// Each parameter is followed by an `&`.
    query: &'a mut String,
}

impl Writer<'_> {
    /// Writes `value`, a slice of the JSON, under the encoded `name`.
    fn write(
        &mut self,
        value: &str,
        name: Option<&str>,
        depth: usize,
    ) -> Result<(), (Cause, usize)> {
        use Convention::{Brackets, Commas, Dots, Repeated};
        let at = |part: &str| span_in(self.json, part.trim_start()).start;
        let node = JsonNode::parse(value).map_err(|error| {
            (Cause::Syntax(error.syntax), span_in(self.json, value).start + error.offset)
        })?;
        let fail = |cause| Err((cause, at(value)));
        let children: Vec<(String, &str)> = match (node, name, self.convention) {
            _ if depth > MAX_NESTING || self.query.len() > LONGEST_QUERY => {
                return fail(Cause::TooLarge);
            }
            (JsonNode::Object(members), Some(_), _) if members.is_empty() => {
                return fail(Cause::Empty);
            }
            (JsonNode::Object(_), Some(_), Repeated | Commas) => return fail(Cause::Nested),
            (JsonNode::Object(members), _, convention) => {
                let named = members.into_iter().map(|(key, member)| {
                    let is_ambiguous = match convention {
                        Brackets => key.is_empty() || key.contains(['[', ']']),
                        Dots => key.is_empty() || key.contains('.'),
                        Repeated | Commas => false,
                    };
                    if is_ambiguous {
                        Err((Cause::AmbiguousKey, at(member)))
                    } else {
                        Ok((sets::COMPONENT.encode(key), member))
                    }
                });
                named.collect::<Result<_, _>>()?
            }
            (_, None, _) => return fail(Cause::NotAnObject),
            (JsonNode::Array(items), ..) if items.is_empty() => return fail(Cause::Empty),
            (JsonNode::Array(items), Some(name), convention) => {
                let container = items.iter().find(|item| item.starts_with(['{', '[']));
                match (convention, container) {
                    (Repeated | Commas, Some(item)) => return Err((Cause::Nested, at(item))),
                    (Commas, None) if items.contains(&"null") => return fail(Cause::NullInList),
                    (Commas, None) if name.len().saturating_mul(items.len()) > LONGEST_QUERY => {
                        return fail(Cause::TooLarge);
                    }
                    (Commas, None) => {
                        let texts: Vec<_> = items
                            .iter()
                            .map(|item| sets::COMPONENT.encode(unquoted(item)))
                            .collect();
                        self.query.extend([name, "=", &texts.join(","), "&"]);
                        return Ok(());
                    }
                    (Repeated | Brackets, None) => {
                        items.into_iter().map(|item| (String::new(), item)).collect()
                    }
                    _ => items
                        .into_iter()
                        .enumerate()
                        .map(|(index, item)| (index.to_string(), item))
                        .collect(),
                }
            }
            (JsonNode::Literal("null"), Some(name), _) => {
                self.query.extend([name, "&"]);
                return Ok(());
            }
            (JsonNode::Literal(_) | JsonNode::String(_), Some(name), _) => {
                self.query.extend([name, "=", &sets::COMPONENT.encode(unquoted(value)), "&"]);
                return Ok(());
            }
        };
        children.into_iter().try_for_each(|(step, child)| {
            let name = match (name, self.convention) {
                (None, _) => step,
                (Some(name), Brackets) => format!("{name}[{step}]"),
                (Some(name), Dots) => format!("{name}.{step}"),
                (Some(name), Repeated | Commas) => name.to_owned(),
            };
            self.write(child, Some(&name), depth + 1)
        })
    }
}
