//! The JSON tab: the link's query as JSON, and edited JSON as a query.

use std::sync::Arc;

use leptos::prelude::*;
use urlens::inspect::breakdown::link_at;
use urlens::servers::conventions::{Convention, Problem};
use urlens::text::is_longer_than;
use urlens::workbench::{Action, MOST_CHARACTERS};

use super::clipboard::copy;
use super::controls::{button, live, text_entry, warning};
use super::dom::aria;
use super::inspector::Panel;
use super::page::Page;
use super::text::{labels, notices, queries};
use super::user_text::multiline_text;

pub fn panel(page: Page) -> Panel {
    let convention = Memo::new(move |_| page.bench.read().aside().convention);
    let typed = Memo::new(move |_| page.bench.read().aside().json.clone());
    let of_link: Memo<Result<Arc<str>, Problem>> = Memo::new(move |_| {
        let conversion = page.conversion.read();
        let query = link_at(&conversion, page.caret_line.get()).and_then(|(_, link)| link.query);
        query.map_or(Ok("".into()), |query| {
            convention.get().to_json(query, conversion.options.charset).map(Arc::from)
        })
    });
    let json = Memo::new(move |_| typed.get().or_else(|| of_link.get().ok()).unwrap_or_default());
    let choice = move |choice: Convention| {
        let pick = move |_| page.set_aside(&|aside| aside.convention = choice);
        let (label, sample) = queries::convention(choice);
        view! { <button data-action="convention" title=sample aria-pressed=move || aria(convention.get() == choice) on:click=pick>{page.say(label)}</button> }
    };
    let result = live(move || {
        let lang = page.lang.get();
        let copy_json = button(page, "button", "copy-query-json", labels::COPY_JSON, move || {
            copy(page, json.get())
        });
        let Some(typed) = typed.get() else {
            return match of_link.get() {
                Ok(_) => view! { <div class="actions">{copy_json}</div> }.into_any(),
                Err(problem) => warning("json-problem", &queries::problem(problem, true, lang)),
            };
        };
        let reset = button(page, "link", "reset-json", labels::RESET_JSON, move || {
            page.set_aside(&|aside| aside.json = None)
        });
        let outcome = match () {
            () if typed.trim().is_empty() => ().into_any(),
            () if is_longer_than(&typed, MOST_CHARACTERS) => {
                warning("too-long", &notices::too_long(lang))
            }
            () => match convention.get().to_query(&typed) {
                Ok(query) => query_view(page, query.into()),
                Err(problem) => warning("json-problem", &queries::problem(problem, false, lang)),
            },
        };
        view! { {outcome} <div class="actions">{reset}</div> }.into_any()
    });
    let body = view! {
        <div class="entry json-entry">
            <div class="segmented" role="group" aria-label=page.say(labels::CONVENTION)>{Convention::ALL.map(choice)}</div>
            {text_entry(page, "json", labels::JSON_ENTRY, json, |aside, text| aside.json = Some(text))}
        </div>
        {result}
    };
    Panel { tools: ().into_any(), body: body.into_any() }
}

fn query_view(page: Page, query: Arc<str>) -> AnyView {
    let (to_copy, to_use) = (query.clone(), query.clone());
    let use_query = move || page.act(Action::UseQuery(page.caret_line.get(), to_use.clone()));
    view! {
        <div class="actions">
            <pre id="json-query" tabindex="0">{multiline_text(&query)}</pre>
            {button(page, "button", "copy-query", labels::COPY_QUERY, move || copy(page, to_copy.clone()))}
            {button(page, "button", "use-query", labels::USE_QUERY, use_query)}
        </div>
    }
    .into_any()
}
