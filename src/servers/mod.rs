//! One query as nine parsers read it with their default settings, and queries as JSON.

pub mod conventions;
mod flat;
pub mod grid;
mod php;
mod qs;
mod rack;

pub use flat::refused_by_tomcat;

use crate::json::Json;
use crate::link::params;

/// The most parameters that are modelled. Express and PHP stop reading after as many.
pub const MAX_PARAMS: usize = 1_000;

/// The most bytes that all names together may have, since each name is compared with all earlier
/// ones.
pub const MAX_NAME_BYTES: usize = 50_000;

/// A query parser.
#[derive(Debug)]
pub struct Parser {
    /// The parser's stable name.
    pub id: &'static str,
    /// The name that programmers know the parser by.
    pub name: &'static str,
    read: fn(&str) -> Option<ParsedQuery>,
}

/// Every parser, in the page's order.
#[rustfmt::skip]
pub static PARSERS: [Parser; 9] = [
    Parser { id: "js.URLSearchParams", name: "URLSearchParams", read: flat::url_search_params },
    Parser { id: "js.qs", name: "Express 4 (qs)", read: qs::read },
    Parser { id: "php.parse_str", name: "PHP", read: php::read },
    Parser { id: "python.parse_qs", name: "Python parse_qs", read: flat::python },
    Parser { id: "go.ParseQuery", name: "Go", read: flat::go },
    Parser { id: "ruby.Rack.parse_nested_query", name: "Rack 3 (Rails)", read: rack::read_3 },
    Parser { id: "java.Tomcat", name: "Tomcat (Spring)", read: flat::tomcat },
    Parser { id: "csharp.QueryHelpers.ParseQuery", name: "ASP.NET Core", read: flat::asp_net },
    Parser { id: "js.querystring", name: "Express 5 (querystring)", read: flat::querystring },
];

/// Rack 2, which is still in wide use. [`read_by_all`] includes it only where it differs from Rack
/// 3.
pub static RACK_2: Parser =
    Parser { id: "ruby.Rack.parse_nested_query@2", name: "Rack 2", read: rack::read_2 };

impl PartialEq for Parser {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Parser {
    /// Parses `query`, or gives `None` if that is beyond what Urlens models.
    ///
    /// ```
    /// let php = urlens::servers::PARSERS.iter().find(|parser| parser.id == "php.parse_str").unwrap();
    /// assert_eq!(php.read("a.b=1&a.b=2").unwrap().value.pretty(), "{\n  \"a_b\": \"2\"\n}");
    /// ```
    pub fn read(&self, query: &str) -> Option<ParsedQuery> {
        let name_bytes = || params(query).map(|param| param.name.len()).sum::<usize>();
        if query.split('&').nth(MAX_PARAMS).is_some() || name_bytes() > MAX_NAME_BYTES {
            return None;
        }
        (self.read)(query)
    }
}

/// What a parser makes of a query.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParsedQuery {
    /// The names with their values. Where a parser gives a list for every name, a list of one is
    /// written as its value, so that equal results compare equal.
    pub value: Json,
    /// The parameters that did not arrive as they were sent, by their decoded names.
    pub losses: Vec<(String, Loss)>,
    /// The error that the parser raises, if it refuses the whole query. Nothing arrives then.
    pub error: Option<&'static str>,
}

impl ParsedQuery {
    fn new(members: Vec<(Vec<u8>, Json)>, losses: Vec<(String, Loss)>) -> Self {
        Self { value: Json::Map(members), losses, error: None }
    }

    /// The names at the top, with their values.
    pub fn members(&self) -> &[(Vec<u8>, Json)] {
        if let Json::Map(members) = &self.value { members } else { &[] }
    }
}

/// What became of a parameter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Loss {
    /// The parameter arrived under this name.
    Renamed(String),
    /// A later parameter took its place.
    Overwritten,
    /// The parameter was dropped for having no value.
    Blank,
    /// The parameter was dropped for having no name.
    Nameless,
    /// The parameter was dropped because its name is reserved.
    Reserved,
    /// The parameter was dropped with an error, for having a `;`.
    Semicolon,
    /// The parameter was dropped for having a stray `%`.
    BadEscape,
}

/// Parsers that read a query alike.
#[derive(Clone, Debug, PartialEq)]
pub struct ParserGroup {
    /// The parsers, of which there is at least one.
    pub parsers: Vec<&'static Parser>,
    /// What these parsers make of the query, unless it is beyond what Urlens models.
    pub reading: Option<ParsedQuery>,
}

/// Parses `query` with every parser, and groups the parsers whose results are equal.
pub fn read_by_all(query: &str) -> Vec<ParserGroup> {
    let mut groups: Vec<ParserGroup> = Vec::new();
    let are_alike =
        |first: &Option<ParsedQuery>, second: &Option<ParsedQuery>| match (first, second) {
            (Some(first), Some(second)) => {
                (first.error, &first.losses) == (second.error, &second.losses)
                    && first.value.is_like(&second.value)
            }
            _ => first.is_none() && second.is_none(),
        };
    let mut results: Vec<_> = PARSERS.iter().map(|parser| (parser, parser.read(query))).collect();
    let rack_2 = RACK_2.read(query);
    if results
        .iter()
        .any(|(parser, parsed)| RACK_2.id.starts_with(parser.id) && !are_alike(parsed, &rack_2))
    {
        results.push((&RACK_2, rack_2));
    }
    for (parser, reading) in results {
        match groups.iter_mut().find(|group| are_alike(&group.reading, &reading)) {
            Some(group) => group.parsers.push(parser),
            None => groups.push(ParserGroup { parsers: vec![parser], reading }),
        }
    }
    groups
}

fn lossy(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}
