//! Writes a planned query into its link or request.

use super::QueryJson;
use super::leaf::{self, Leaf, Term, joined};
use crate::charset::Charset;
use crate::edit::{EditError, ParamList, Patch};
use crate::percent::Plus;
use crate::tree::shell::Shell;
use crate::tree::{Masks, Node, Param, Spelling};

/// The query that edited JSON stands for.
pub struct QueryRewrite<'a> {
    pub(super) query: QueryJson<'a>,
    pub(super) leaves: Vec<Leaf>,
}

impl QueryRewrite<'_> {
    /// The query as it would be written, for copying. A password that cannot be told is `REDACTED`.
    pub fn exact(&self) -> String {
        joined(&self.leaves, leaf::exact)
    }

    /// The query as it would be written, with its masks, for showing.
    pub fn masked(&self) -> String {
        joined(&self.leaves, leaf::masked)
    }

    /// The tree's text with this query in the place of the old one.
    pub fn apply(&self) -> Result<String, EditError> {
        if terms(&self.leaves).any(|term| term.has_lost_password) {
            return Err(EditError::Masked);
        }
        let QueryJson { subject, section, convention, .. } = self.query;
        let written = self.patch()?.apply_and_parse(subject.tree())?;
        let params =
            subject.counterpart_in(&written).map(|node| node.params(section)).unwrap_or_default();
        let read_back = leaf::of_params(&params, Masks::none(), convention);
        // A masked term has only its bytes to compare.
        let is_same = |(meant, read): (&Term, &Term)| {
            meant.raw == read.raw || (!meant.is_masked() && meant.text == read.text)
        };
        let variables = |params: &[Param]| {
            params.iter().filter(|param| !param.value.variables().is_empty()).count()
        };
        let kept_variables = terms(&self.leaves).filter(|term| self.is_variable(term)).count();
        if terms(&self.leaves).count() != terms(&read_back).count()
            || !terms(&self.leaves).zip(terms(&read_back)).all(is_same)
            || variables(&params) < kept_variables
        {
            return Err(if subject.is_request() {
                EditError::BreaksRequest
            } else {
                EditError::Misread
            });
        }
        Ok(written.root().text().to_owned())
    }

    /// Whether `term` is an unchanged value with a shell's variable, which would turn into text if it moved.
    fn is_variable(&self, term: &Term) -> bool {
        term.raw.contains(['$', '%', '`'])
            && self
                .query
                .params
                .iter()
                .any(|param| !param.value.variables().is_empty() && param.value.raw() == term.raw)
    }

    fn patch(&self) -> Result<Patch, EditError> {
        let (params, mut patch) = (&self.query.params, Patch::default());
        let mut is_kept = vec![false; params.len()];
        let mut added = String::new();
        for leaves in self.leaves.chunk_by(|left, right| left.place == right.place) {
            match leaves[0].place {
                Some(index) => {
                    is_kept[index] = true;
                    change(&mut patch, params[index], leaves);
                }
                None => added = joined(leaves, leaf::exact),
            }
        }
        let holder = |param: &Param| param.value.parent().map(Node::id);
        let mut first = 0;
        for siblings in params.chunk_by(|left, right| holder(left) == holder(right)) {
            let is_kept = &is_kept[first..first + siblings.len()];
            first += siblings.len();
            let added = if first == params.len() { &*added } else { "" };
            let (value, holder) =
                (siblings[0].value, siblings[0].value.parent().ok_or(EditError::NoSuchPart)?);
            match ParamList::of(holder) {
                Some(list) => {
                    patch.edit_params(&list, &|index, _| is_kept.get(index) != Some(&true), added)
                }
                None => {
                    if !is_kept[0] {
                        patch.replace(holder, &holder.text()[value.span_with_name()], "");
                    }
                    add_option(&mut patch, holder, added);
                }
            }
        }
        if let Some(list) = self.query.first_list.filter(|_| params.is_empty()) {
            patch.edit_params(&list, &|_, _| false, &added);
        }
        Ok(patch)
    }
}

fn terms(leaves: &[Leaf]) -> impl Iterator<Item = &Term> {
    leaves.iter().flat_map(|leaf| [&leaf.name].into_iter().chain(&leaf.value))
}

/// Makes `param` read as `leaves`, which are one parameter.
fn change(patch: &mut Patch, param: Param, leaves: &[Leaf]) {
    let Some(holder) = param.value.parent() else { return };
    let mut text = joined(leaves, leaf::exact);
    if !param.value.is_param() {
        // curl encodes the value itself, and sends the name as it is.
        let value = text
            .split_once('=')
            .map(|(_, value)| Charset::UTF_8.percent_decode(value, Plus::Literal));
        let is_renamed =
            Charset::UTF_8.percent_decode(&leaves[0].name.raw, Plus::Literal) != param.name.text();
        let name = if is_renamed { &leaves[0].name.raw } else { param.name.text() };
        text = format!("{name}={}", value.unwrap_or_default());
    }
    // Parameters come and go in the text of the link, and changes at one offset must be in one order.
    let node = ParamList::of(holder).map_or(holder, |list| list.url.node);
    patch.change(node, &holder.text()[param.value.span_with_name()], &text);
}

/// Adds the spelled `params` to a curl command, as an option after the one whose value is `word`.
fn add_option(patch: &mut Patch, word: Node, params: &str) {
    let (Spelling::Shell(dialect), Some(command)) = (word.spelling(), word.parent()) else {
        return;
    };
    if params.is_empty() {
        return;
    }
    let (before, after) = command.text().split_at(word.span().end);
    let is_url_query = before.rfind("--url-query") > before.rfind("--data-urlencode");
    let (option, mark) = if is_url_query { ("--url-query", "+") } else { ("-d", "") };
    let value = Shell::new(dialect).word(&format!("{mark}{params}"));
    patch.replace(command, &after[..0], &format!(" {option} {value}"));
}
