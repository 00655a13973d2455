//! The code that builds the link or sends the request.

use std::sync::Arc;

use leptos::prelude::*;
use urlens::code::Recipe;
use urlens::languages::Language;
use urlens::text::{lines, shortened};
use urlens::tree::Masks;

use crate::ui::state::{Clipboard, Page, Preferences, lang, t};
use crate::ui::text::{functions as words, labels};
use crate::ui::widgets::{ShowIf, live};

/// A program of more lines is folded.
const MOST_UNFOLDED: usize = 12;
const FOLDED_LINES: usize = 8;
/// How much of a program is drawn. Copy always gives all of it.
const LONGEST_DRAWN_CODE: usize = 50_000;

#[component]
pub fn Code() -> impl IntoView {
    let page = expect_context::<Page>();
    let recipe = Memo::new(move |_| {
        let focus = page.focus();
        Recipe::of(focus.subject()?, focus.masks(page.is_revealed())).map(Arc::new)
    });

    view! {
        <ShowIf when=move || recipe.read().is_some()>
            <CodeOf recipe />
        </ShowIf>
    }
}

#[component]
fn CodeOf(recipe: Memo<Option<Arc<Recipe>>>) -> impl IntoView {
    let (page, preferences) = (expect_context::<Page>(), expect_context::<Preferences>());
    let (clipboard, is_unfolded) = (expect_context::<Clipboard>(), RwSignal::new(false));
    let is_request = move || recipe.get().is_some_and(|recipe| recipe.is_request());
    let offered = move || recipe.get().map_or(&Language::ALL[..], |recipe| recipe.languages());
    let language = move || {
        let mut wanted = preferences.code_language.get().into_iter().chain(preferences.languages());
        wanted.find(|language| offered().contains(language)).unwrap_or(offered()[0])
    };
    let code = Memo::new(move |_| {
        Arc::<str>::from(recipe.get().map(|recipe| recipe.code(language())).unwrap_or_default())
    });
    let line_count = Memo::new(move |_| lines(code.read().trim_end()).count());
    let is_long = move || line_count.get() > MOST_UNFOLDED;
    let copy = move |_| {
        if let Some(exact) =
            page.focus().subject().and_then(|subject| Recipe::of(subject, Masks::none()))
        {
            clipboard.copy(exact.code(language()).into());
        }
    };
    let choices = Memo::new(move |_| (offered(), language(), is_request()));
    let options = move || {
        let (offered, chosen, is_request) = choices.get();
        let option = |&option: &Language| {
            view! { <option value=option.id() prop:selected=option == chosen>{words::code_language(option, is_request)}</option> }
        };
        Language::ALL.iter().filter(|option| offered.contains(option)).map(option).collect_view()
    };
    let choose = move |event| {
        let id = event_target_value(&event);
        preferences
            .code_language
            .set(Language::ALL.into_iter().find(|language| language.id() == id));
    };
    let drawn = move || {
        if is_unfolded.get() || !is_long() {
            return shortened(&code.read(), LONGEST_DRAWN_CODE);
        }
        // Go's and Java's first lines are the same for every link.
        let preamble = recipe.get().map_or(0, |recipe| recipe.preamble_length(language()));
        let skipped = if preamble > FOLDED_LINES / 2 { preamble } else { 0 };
        let folded: String =
            code.read().split_inclusive('\n').skip(skipped).take(FOLDED_LINES).collect();
        let ellipsis = if skipped > 0 { "…\n" } else { "" };
        [ellipsis, &shortened(&folded, LONGEST_DRAWN_CODE)].concat()
    };

    view! {
        <div class="program">
            <label class="caption" for="code-language">
                {live(move || if is_request() { words::SEND_WITH } else { words::BUILD_IN }.of(lang()))}
            </label>
            <select class="button" id="code-language" on:change=choose>{live(options)}</select>
            <button class="button end" data-action="copy-build" on:click=copy>{t(words::COPY_PROGRAM)}</button>
            <pre tabindex="0" id="code">{live(drawn)}</pre>
            <button
                class="link"
                data-action="unfold-code"
                hidden=move || !is_long()
                on:click=move |_| is_unfolded.set(!is_unfolded.get())
            >
                {live(move || if is_unfolded.get() { labels::FOLD.of(lang()).to_owned() } else { words::all_lines(line_count.get(), lang()) })}
            </button>
        </div>
    }
}
