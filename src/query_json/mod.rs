//! The parameters of a link or a request as JSON, and the changes that an edited copy of that JSON asks for.
//!
//! ```
//! use urlens::{query_json::QueryJson, servers::conventions::Convention, tree::{Masks, Tree}};
//!
//! let tree = Tree::parse("/?a=%7e&b=1&a=y", Default::default());
//! let link = tree.urls().next().unwrap().node;
//! let query = QueryJson::of(link, Masks::none(), Convention::Repeated).unwrap();
//! let edited = query.json().unwrap().replace("1", "2");
//! assert_eq!(query.rewrite(&edited).unwrap().apply().unwrap(), "/?a=%7e&b=2&a=y");
//! ```

mod leaf;
mod plan;
mod rewrite;

pub use rewrite::QueryRewrite;

use crate::charset::Choice;
use crate::edit::ParamList;
use crate::servers::MAX_PARAMS;
use crate::servers::conventions::{Cause, Convention, LONGEST_QUERY, Problem};
use crate::text::Position;
use crate::tree::{Masks, Node, Param, Section};
use leaf::{Leaf, joined};

/// The parameters of one link or request, under a convention for lists and objects.
#[derive(Clone)]
pub struct QueryJson<'a> {
    subject: Node<'a>,
    section: Section,
    params: Vec<Param<'a>>,
    /// The link's query, where parameters are added if there are none yet.
    first_list: Option<ParamList<'a>>,
    masks: &'a Masks,
    convention: Convention,
}

impl<'a> QueryJson<'a> {
    /// The query of `subject`, or else its form, or else the parameters of its fragment. Gives `None`
    /// if `subject` is nothing that can have parameters.
    pub fn of(subject: Node<'a>, masks: &'a Masks, convention: Convention) -> Option<Self> {
        let first_list = subject.main_url().and_then(|url| ParamList::of(url.node));
        let sections = [Section::Query, Section::Body, Section::Fragment].into_iter();
        let filled = sections
            .map(|section| (section, subject.params(section)))
            .find(|(_, params)| !params.is_empty());
        let (section, mut params) = filled.or(first_list.map(|_| (Section::Query, Vec::new())))?;
        // One more than a convention takes is enough for it to refuse them.
        params.truncate(MAX_PARAMS + 1);
        Some(Self { subject, section, params, first_list, masks, convention })
    }

    /// Whether there are no parameters yet.
    pub fn is_empty(&self) -> bool {
        self.params.is_empty()
    }

    /// The parameters as JSON, with the masks applied.
    pub fn json(&self) -> Result<String, Problem> {
        let leaves = self.leaves()?;
        let to_json = |query: String| self.convention.to_json(&query, Choice::Automatic);
        // A problem's position is counted in the query as it is written.
        to_json(joined(&leaves, leaf::in_utf8))
            .map_err(|problem| to_json(joined(&leaves, leaf::masked)).err().unwrap_or(problem))
    }

    /// The query that `edited` stands for. What `edited` shares with [`Self::json`] keeps its bytes.
    pub fn rewrite(&self, edited: &str) -> Result<QueryRewrite<'a>, Problem> {
        Ok(QueryRewrite { leaves: plan::leaves_for(self, edited)?, query: self.clone() })
    }

    fn leaves(&self) -> Result<Vec<Leaf>, Problem> {
        // Each item of a list of commas repeats its name.
        let size = |param: &Param| {
            param.name.raw().len().saturating_mul(param.value.raw().matches(',').count())
        };
        if self.convention == Convention::Commas
            && self.params.iter().map(size).fold(0, usize::saturating_add) > LONGEST_QUERY
        {
            return Err(Problem { cause: Cause::TooLarge, position: Position::of("", 0) });
        }
        Ok(leaf::of_params(&self.params, self.masks, self.convention))
    }

    /// The list that new parameters are added to, unless the last one is an option of curl.
    fn last_list(&self) -> Option<ParamList<'a>> {
        match self.params.last() {
            Some(param) => ParamList::of(param.value.parent()?),
            None => self.first_list,
        }
    }
}
