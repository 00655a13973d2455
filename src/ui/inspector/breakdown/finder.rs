//! The controls that narrow and sort the rows.

use leptos::prelude::*;

use crate::ui::inspector::inspection::Inspection;
use crate::ui::state::t;
use crate::ui::text::labels;
use crate::ui::widgets::{ShowIf, TextField};

const FEWEST_ROWS: usize = 10;

#[component]
pub fn Finder() -> impl IntoView {
    let inspection = expect_context::<Inspection>();
    let Inspection { find, is_sorted, .. } = inspection;
    let is_needed = move || {
        inspection.breakdown(|found| found.row_count()) >= FEWEST_ROWS
            || !find.get().is_empty()
            || is_sorted.get()
    };

    view! {
        <ShowIf when=is_needed>
            <div class="buttons finder">
                <TextField
                    label=labels::FIND
                    value=Signal::derive(move || find.get())
                    on_input=move |text: String| find.set(text.into())
                    on_enter=Some(Callback::new(|()| {}))
                    attr:id="find"
                />
                <button
                    class="chip"
                    data-action="sort"
                    title=t(labels::SORT)
                    aria-pressed=move || is_sorted.get().to_string()
                    on:click=move |_| is_sorted.set(!is_sorted.get())
                >
                    "A–Z"
                </button>
            </div>
        </ShowIf>
    }
}
