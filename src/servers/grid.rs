//! A query's parameters against the parsers that read them.

use foldhash::HashMap;

use super::{Loss, ParsedQuery, ParserGroup, lossy, read_by_all};
use crate::json::Json;
use crate::link::params;
use crate::percent::{Plus, decode_bytes, percent_signs};

/// A row for each name, and a column for each group of parsers that read the whole query alike.
///
/// ```
/// use urlens::servers::grid::Grid;
///
/// let grid = Grid::of("tag=a&page=2&tag=b", 10);
/// let differing = |row: usize| grid.rows[row].cells.iter().flatten().filter(|cell| cell.differs).count();
/// assert_eq!((grid.columns.len(), differing(0), differing(1)), (2, 1, 0));
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Grid {
    /// One column for each group of parsers.
    pub columns: Vec<ParserGroup>,
    /// One row for each name. If there are too many, the rows that differ are kept first.
    pub rows: Vec<GridRow>,
    /// How many rows are left out.
    pub omitted: usize,
}

/// The parameters that share a name, not counting what is in its brackets.
#[derive(Clone, Debug, PartialEq)]
pub struct GridRow {
    /// The name that the parameters share, decoded.
    pub name: String,
    /// One cell for each column, or `None` where Urlens does not model the parser's result.
    pub cells: Vec<Option<Cell>>,
}

/// What one parser makes of one row.
#[derive(Clone, Debug, PartialEq)]
pub struct Cell {
    /// The names that arrive, with their values.
    pub members: Vec<(Vec<u8>, Json)>,
    /// Whether most parsers read the row differently.
    pub differs: bool,
    /// The reasons for this result.
    pub causes: Vec<Disagreement>,
}

/// Why a cell is not like the others.
#[derive(Clone, Debug, PartialEq)]
pub enum Disagreement {
    /// A parameter did not arrive as it was sent.
    Lost(Loss),
    /// The parser stopped reading before the parameter.
    NotReached,
    /// The parameter makes the parser refuse the whole query with this error.
    Raises(&'static str),
    /// The parser refuses the whole query for another parameter.
    Refused,
    /// The parameter shares its name with another, and both values arrive.
    Merged,
    /// Numbers in brackets were read as the keys of an object.
    NumberedKeys,
    /// The parameter has no `=`, and so no value at all.
    NoValue,
    /// A `;` was read as the end of a parameter.
    Semicolon,
    /// Brackets were read as a list or an object.
    BracketsNest,
    /// Brackets stayed in the name.
    BracketsStay,
    /// Bytes that are not UTF-8 were passed on.
    RawBytes,
    /// Bytes that are not UTF-8 became U+FFFD.
    Replaced,
    /// One bad escape left the whole name or value undecoded.
    Undecoded,
}

impl Grid {
    /// The grid of `query`, with at most `most_rows` rows.
    pub fn of(query: &str, most_rows: usize) -> Self {
        let columns = read_by_all(query);
        if columns.iter().all(|column| column.reading.is_none()) {
            return Self { columns, rows: Vec::new(), omitted: 0 };
        }
        let by_name = by_name(query).into_iter();
        let mut rows: Vec<_> =
            by_name.map(|(name, params)| GridRow::new(name, &params.join("&"), &columns)).collect();
        let omitted = rows.len().saturating_sub(most_rows);
        if omitted > 0 {
            let (differing, alike): (Vec<_>, Vec<_>) = rows.into_iter().partition(GridRow::differs);
            rows = differing.into_iter().chain(alike).take(most_rows).collect();
        }
        Self { columns, rows, omitted }
    }
}

/// The parameters of `query` under their names, in the order of first appearance.
fn by_name(query: &str) -> Vec<(String, Vec<&str>)> {
    let mut groups: Vec<(String, Vec<&str>)> = Vec::new();
    let mut indices = HashMap::default();
    for param in params(query) {
        let name = lossy(&decode_bytes(param.name, Plus::Space));
        let root =
            name.split('[').next().filter(|root| !root.is_empty()).unwrap_or(&name).to_owned();
        let index = *indices.entry(root.clone()).or_insert(groups.len());
        if index == groups.len() {
            groups.push((root, Vec::new()));
        }
        groups[index].1.push(param.text);
    }
    groups
}

impl GridRow {
    fn new(name: String, row_query: &str, columns: &[ParserGroup]) -> Self {
        let read = |column: &ParserGroup| {
            Some(Cell::new(column.parsers[0].read(row_query)?, column.reading.as_ref()?))
        };
        let mut cells: Vec<_> = columns.iter().map(read).collect();
        if let Some(usual) = commonest(&cells, columns).cloned() {
            for cell in cells.iter_mut().flatten().filter(|cell| cell.members != usual.members) {
                cell.differs = true;
                let apparent = cell.apparent_cause(row_query);
                if cell.causes.is_empty()
                    || (apparent == Some(Disagreement::Semicolon) && !cell.members.is_empty())
                {
                    cell.causes.extend(apparent);
                }
            }
        }
        Self { name, cells }
    }

    fn differs(&self) -> bool {
        self.cells.iter().flatten().any(|cell| cell.differs)
    }
}

/// The cell that most parsers share; of several, the first.
fn commonest<'a>(cells: &'a [Option<Cell>], columns: &[ParserGroup]) -> Option<&'a Cell> {
    let votes = |cell: &&Cell| -> usize {
        let agrees = |other: &Option<Cell>| {
            other.as_ref().is_some_and(|other| other.members == cell.members)
        };
        cells
            .iter()
            .zip(columns)
            .filter(|(other, _)| agrees(other))
            .map(|(_, column)| column.parsers.len())
            .sum()
    };
    cells.iter().flatten().rev().max_by_key(votes)
}

impl Cell {
    /// The cell of one row. The row parsed `alone` tells which names belong to it. Their values
    /// come from the `whole` query, since another parameter can be renamed to one of them.
    fn new(alone: ParsedQuery, whole: &ParsedQuery) -> Self {
        if whole.error.is_some() {
            let cause = alone.error.map_or(Disagreement::Refused, Disagreement::Raises);
            return Self { members: Vec::new(), differs: true, causes: vec![cause] };
        }
        let mut causes = Vec::new();
        let mut note = |cause| {
            if !causes.contains(&cause) {
                causes.push(cause);
            }
        };
        for (_, loss) in &alone.losses {
            note(Disagreement::Lost(loss.clone()));
        }
        let mut members = Vec::new();
        for (name, value) in alone.members() {
            match whole.members().iter().find(|(other, _)| other == name) {
                None => {
                    let loss = whole.losses.iter().find(|(lost, _)| lost.as_bytes() == name);
                    note(loss.map_or(Disagreement::NotReached, |(_, loss)| {
                        Disagreement::Lost(loss.clone())
                    }));
                }
                Some(member) => {
                    if member.1 != *value {
                        let is_overwritten = whole.losses.iter().any(|(lost, loss)| {
                            *loss == Loss::Overwritten && lost.as_bytes().starts_with(name)
                        });
                        note(if is_overwritten {
                            Disagreement::Lost(Loss::Overwritten)
                        } else {
                            Disagreement::Merged
                        });
                    }
                    members.push(member.clone());
                }
            }
        }
        Self { members, differs: false, causes }
    }

    fn apparent_cause(&self, row_query: &str) -> Option<Disagreement> {
        let written = Json::Map(self.members.clone()).compact();
        let has_brackets =
            params(row_query).any(|param| decode_bytes(param.name, Plus::Space).contains(&b'['));
        let is_utf8 = str::from_utf8(&decode_bytes(row_query, Plus::Space)).is_ok();
        let has_stray = percent_signs(row_query).any(|(_, byte)| byte.is_none());
        if row_query.contains(';') && !written.contains(';') {
            Some(Disagreement::Semicolon)
        } else if self.members.iter().any(|(_, value)| *value == Json::Null) {
            Some(Disagreement::NoValue)
        } else if !is_utf8 && written.contains("\\x") {
            Some(Disagreement::RawBytes)
        } else if (!is_utf8 || has_stray) && written.contains(char::REPLACEMENT_CHARACTER) {
            Some(Disagreement::Replaced)
        } else if has_brackets && self.members.iter().any(|(name, _)| name.contains(&b'[')) {
            Some(Disagreement::BracketsStay)
        } else if has_brackets && written.contains(": {\"0\": ") {
            Some(Disagreement::NumberedKeys)
        } else if has_brackets {
            Some(Disagreement::BracketsNest)
        } else if (!is_utf8 || has_stray) && written.contains('%') {
            Some(Disagreement::Undecoded)
        } else {
            None
        }
    }
}
