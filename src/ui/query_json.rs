//! The JSON tab: the link's query as JSON, and edited JSON as a query.

use std::sync::Arc;

use leptos::prelude::*;
use urlens::servers::conventions::{Convention, Problem};
use urlens::text::is_longer_than;
use urlens::workbench::{Action, MOST_CHARACTERS};

use super::clipboard::copy;
use super::controls::{action, block, bound_field, warning};
use super::dom;
use super::inspector::Panel;
use super::node::{Node, el, group, live, memo};
use super::page::Page;
use super::text::{Lang, labels, notices, queries};
use super::user_text::multiline_text;

pub fn panel(page: Page) -> Panel {
    let choice = |convention: Convention| {
        let (label, sample) = queries::convention(convention);
        action("", "convention")
            .attr("title", sample)
            .state("aria-pressed", move || page.aside().convention == convention)
            .say(label)
            .on_click(move || page.set_aside(&|aside| aside.convention = convention))
    };
    let choices =
        el("div").class("segmented").attr("role", "group").said("aria-label", labels::CONVENTION);
    let json = memo(move || {
        page.aside().json.unwrap_or_else(|| json_of_link(page).unwrap_or_default().into())
    });
    let keep = |text: String| page.set_aside(&|aside| aside.json = Some(text.as_str().into()));
    let field = bound_field("textarea", labels::JSON_ENTRY, move || json.get(), keep)
        .attr("id", "json")
        .said("placeholder", labels::JSON_ENTRY);
    let result = live(move || match page.aside().json {
        Some(typed) => from_json(page, &typed),
        None => match json.read().is_empty().then(|| json_of_link(page)) {
            None => el("div").class("actions").child(
                action("button", "copy-query-json")
                    .say(labels::COPY_JSON)
                    .on_click(move || copy(page, json.get())),
            ),
            Some(Err(problem)) => {
                warning("json-problem", &queries::problem(problem, true, Lang::now()))
            }
            Some(Ok(_)) => group(),
        },
    });
    let entry = el("div")
        .class("entry json-entry")
        .child(choices.children(Convention::ALL.map(choice)))
        .child(field);
    group().child(entry).child(result).into()
}

fn json_of_link(page: Page) -> Result<String, Problem> {
    let (convention, charset) = (page.aside().convention, page.options.get().charset);
    page.of_link(|link| Some(convention.to_json(link.query?, charset)))
        .flatten()
        .unwrap_or(Ok(String::new()))
}

fn from_json(page: Page, typed: &str) -> Node {
    let outcome = match () {
        () if typed.trim().is_empty() => group(),
        () if is_longer_than(typed, MOST_CHARACTERS) => {
            warning("too-long", &notices::too_long(Lang::now()))
        }
        () => match page.aside().convention.to_query(typed) {
            Ok(query) => query_view(page, query.into()),
            Err(problem) => warning("json-problem", &queries::problem(problem, false, Lang::now())),
        },
    };
    let reset = action("link", "reset-json").say(labels::RESET_JSON).on_click(|| {
        page.set_aside(&|aside| aside.json = None);
        dom::hand_focus_to("#json");
    });
    group().child(outcome).child(el("div").class("actions").child(reset))
}

fn query_view(page: Page, query: Arc<str>) -> Node {
    let to_copy = query.clone();
    el("div")
        .class("actions")
        .child(block().attr("id", "json-query").child(multiline_text(&query)))
        .child(
            action("button", "copy-query")
                .say(labels::COPY_QUERY)
                .on_click(move || copy(page, to_copy.clone())),
        )
        .child(action("button", "use-query").say(labels::USE_QUERY).on_click(move || {
            page.act(Action::UseQuery(page.caret_line.get(), query.clone()));
            dom::hand_focus_to("[data-action=undo]");
        }))
}
