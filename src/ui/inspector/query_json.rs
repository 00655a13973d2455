//! The JSON tab: the link's query as JSON, and edited JSON as a query.

use std::sync::Arc;

use super::tab::{Tab, TabPanel};
use crate::ui::dom;
use crate::ui::state::{Clipboard, Landmarks, Page, lang, t};
use crate::ui::text::{editing, labels, notices, queries};
use crate::ui::widgets::{MultilineText, Refusal, ShowIf, TextField, Warning, live};
use leptos::html::Textarea;
use leptos::prelude::*;
use urlens::edit::is_under_signature;
use urlens::query_json::QueryJson;
use urlens::servers::conventions::{Convention, Problem};
use urlens::text::is_longer_than;
use urlens::workbench::{Action, Focus, MAX_CHARACTERS};

#[component]
pub fn JsonTab() -> impl IntoView {
    let (page, clipboard) = (expect_context::<Page>(), expect_context::<Clipboard>());
    let field = NodeRef::<Textarea>::new();
    let convention = Memo::new(move |_| page.panels().convention);
    let typed = Memo::new(move |_| page.panels().json);
    let of_link = Memo::new(move |_| -> Result<Arc<str>, Problem> {
        let focus = page.focus();
        let json =
            query_of(page, &focus).filter(|query| !query.is_empty()).map(|query| query.json());
        Ok(json.transpose()?.unwrap_or_default().into())
    });
    let json =
        Signal::derive(move || typed.get().unwrap_or_else(|| of_link.get().unwrap_or_default()));
    let reset = move |_| {
        page.set_panels(|panels| panels.json = None);
        dom::focus(field.get_untracked());
    };
    let copy_json = move |_| {
        let focus = page.focus();
        let masks = &focus.masks(page.is_revealed()).clone().for_copy();
        if let Some(Ok(json)) = focus.query_json(masks, convention.get()).map(|query| query.json())
        {
            clipboard.copy(json.into());
        }
    };
    let untouched = move || match of_link.get() {
        Ok(json) if json.is_empty() => ().into_any(),
        Ok(_) => view! {
            <div class="actions">
                <button class="button" data-action="copy-query-json" on:click=copy_json>
                    {t(labels::COPY_JSON)}
                </button>
            </div>
        }
        .into_any(),
        Err(problem) => view! { <ProblemBanner problem is_in_query=true /> }.into_any(),
    };
    let edited = move || match json.get() {
        json if json.trim().is_empty() => ().into_any(),
        json if is_longer_than(&json, MAX_CHARACTERS) => {
            view! { <Warning kind="too-long">{live(move || notices::too_long(lang()))}</Warning> }
                .into_any()
        }
        json => match written_query(page, &json) {
            Ok(query) => view! { <Query json query /> }.into_any(),
            Err(problem) => view! { <ProblemBanner problem is_in_query=false /> }.into_any(),
        },
    };

    view! {
        <TabPanel tab=Tab::Json>
            <div class="entry json-entry">
                <Conventions chosen=convention />
                <TextField
                    label=labels::JSON_ENTRY
                    value=json
                    on_input=move |text: String| page.set_panels(|panels| panels.json = Some(text.into()))
                    node_ref=field
                    attr:id="json"
                />
            </div>
            <ShowIf when=move || typed.read().is_some() fallback=move || untouched>
                {live(edited)}
                <div class="actions">
                    <button class="link" data-action="reset-json" on:click=reset>{t(labels::RESET_JSON)}</button>
                </div>
            </ShowIf>
        </TabPanel>
    }
}

fn query_of(page: Page, focus: &Focus) -> Option<QueryJson<'_>> {
    focus.query_json(focus.masks(page.is_revealed()), page.panels().convention)
}

/// The query that edited JSON stands for.
struct WrittenQuery {
    exact: String,
    masked: String,
}

fn written_query(page: Page, json: &str) -> Result<WrittenQuery, Problem> {
    if let Some(query) = query_of(page, &page.focus()) {
        let rewrite = query.rewrite(json)?;
        return Ok(WrittenQuery { exact: rewrite.exact(), masked: rewrite.masked() });
    }
    let exact = page.panels().convention.to_query(json)?;
    Ok(WrittenQuery { masked: exact.clone(), exact })
}

#[component]
fn Conventions(chosen: Memo<Convention>) -> impl IntoView {
    let page = expect_context::<Page>();
    let choice = |convention: Convention| {
        let (label, sample) = queries::convention(convention);
        view! {
            <button
                data-action="convention"
                title=sample
                aria-pressed=move || (chosen.get() == convention).to_string()
                on:click=move |_| page.set_panels(|panels| panels.convention = convention)
            >
                {t(label)}
            </button>
        }
    };

    view! { <div class="segmented" role="group" aria-label=t(labels::CONVENTION)>{Convention::ALL.map(choice)}</div> }
}

#[component]
fn ProblemBanner(problem: Problem, is_in_query: bool) -> impl IntoView {
    view! { <Warning kind="json-problem">{live(move || queries::problem(problem, is_in_query, lang()))}</Warning> }
}

#[component]
fn Query(json: Arc<str>, query: WrittenQuery) -> impl IntoView {
    let (page, clipboard) = (expect_context::<Page>(), expect_context::<Clipboard>());
    let landmarks = expect_context::<Landmarks>();
    let text = view! { <MultilineText text=&query.masked /> };
    let query = StoredValue::new(Arc::<str>::from(query.exact));
    let failure = RwSignal::new(None);
    let put_in_link = move |_| {
        let result = match query_of(page, &page.focus()).and_then(|query| query.rewrite(&json).ok())
        {
            Some(rewrite) => page.rewrite(|_| rewrite.apply()),
            None => {
                page.act(Action::Build(query.get_value()));
                Ok(())
            }
        };
        match result {
            Err(error) => failure.set(Some(error)),
            Ok(()) => landmarks.hand_focus_to_undo(),
        }
    };
    // Without a link to put it in, the query would take the place of the user's text.
    let has_place = move || {
        query_of(page, &page.focus()).is_some() || page.conversion().encoded.trim().is_empty()
    };
    let is_signed = move || {
        page.focus().subject().is_some_and(is_under_signature)
            || page.focus().url().is_some_and(|url| url.is_signed())
    };

    view! {
        <ShowIf when=is_signed>
            <Warning kind="signed-link">{t(editing::SIGNATURE_WARNING)}</Warning>
        </ShowIf>
        <Refusal error=failure />
        <div class="actions">
            <div id="json-query">{text}</div>
            <button class="button" data-action="copy-query" on:click=move |_| clipboard.copy(query.get_value())>
                {t(labels::COPY_QUERY)}
            </button>
            <button class="button" data-action="use-query" disabled=move || !has_place() on:click=put_in_link>
                {t(labels::USE_QUERY)}
            </button>
        </div>
    }
}
