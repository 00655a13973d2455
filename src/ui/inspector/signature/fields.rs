//! What the user adds to a signed text.

use leptos::prelude::*;
use urlens::signatures::{Field, Given, Keys};

use crate::ui::inspector::inspection::Inspection;
use crate::ui::state::{Page, lang, t};
use crate::ui::text::{Phrase, signatures as words};
use crate::ui::widgets::{UserText, live, private};

/// The field for a signed input that the text lacks. While it is empty, its assumed value counts
/// and is marked as such.
/// A value in `assumed` gives the signature, and so replaces the field's first assumption.
#[component]
pub fn AskedField(field: Field, assumed: Memo<Given>) -> impl IntoView {
    let given = expect_context::<Inspection>().given;
    let (input, has_assumed) = (StoredValue::new(field.input), field.assumed.is_some());
    let value = move || {
        let entry = given.get().into_iter().find(|(other, _)| *other == *input.read_value());
        entry.map(|(_, value)| value).unwrap_or_default()
    };
    let set = move |value: String| {
        let mut all = given.get();
        all.retain(|(other, _)| *other != *input.read_value());
        all.push((input.get_value(), value));
        given.set(all);
    };
    let placeholder = move || {
        let fitting = assumed.get().into_iter().find(|(other, _)| *other == *input.read_value());
        fitting.map(|(_, value)| value).or(field.assumed.clone())
    };
    let label = move || {
        let text = words::input(&input.read_value(), lang());
        view! { <UserText text=&text /> }
    };
    let (class, tag) =
        if has_assumed { ("tag", words::ASSUMED) } else { ("tag warn", words::NEEDED) };

    view! {
        <label>
            <span>{live(label)}</span>
            <input
                {..private()}
                type="text"
                class="field"
                data-asked=input.read_value().id().to_owned()
                placeholder=placeholder
                value=untrack(value)
                on:input:target=move |event| set(event.target().value())
            />
            <span class=class hidden=move || !value().trim().is_empty()>{t(tag)}</span>
        </label>
    }
}

#[component]
pub fn SecretField(
    id: &'static str,
    #[prop(into)] label: Signal<Phrase>,
    key: fn(&mut Keys) -> &mut String,
) -> impl IntoView {
    let keys = expect_context::<Page>().keys;

    view! {
        // Chromium complains on the console of a password field outside a form.
        <form on:submit=|event| event.prevent_default()>
            <label>
                <span>{live(move || label.get().of(lang()))}</span>
                // The last four attributes ask browsers and password managers not to store the
                // secret.
                <input
                    type="password"
                    class="field"
                    id=id
                    prop:value=move || key(&mut keys.get()).clone()
                    on:input:target=move |event| *key(&mut keys.write()) = event.target().value()
                    autocomplete="one-time-code"
                    data-1p-ignore=""
                    data-bwignore=""
                    data-lpignore="true"
                />
            </label>
        </form>
    }
}
