//! Small views that every panel uses. They are not generic, so each is compiled once.

use std::sync::Arc;

use leptos::html::Textarea;
use leptos::prelude::*;
use urlens::workbench::Aside;

use super::dom;
use super::page::Page;
use super::text::Phrase;

/// A button whose label follows the language. `action` is its `data-action`.
pub fn button(
    page: Page,
    class: &'static str,
    action: &'static str,
    label: Phrase,
    press: impl Fn() + 'static,
) -> AnyView {
    fn draw(
        page: Page,
        class: &'static str,
        action: &'static str,
        label: Phrase,
        press: Box<dyn Fn()>,
    ) -> AnyView {
        view! { <button class=class data-action=action on:click=move |_| press()>{page.say(label)}</button> }.into_any()
    }
    draw(page, class, action, label, Box::new(press))
}

/// A view that is drawn again whenever a signal that it reads changes.
pub fn live(draw: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    let draw: Arc<dyn Fn() -> AnyView + Send + Sync> = Arc::new(draw);
    erased(draw)
}

fn erased(draw: Arc<dyn Fn() -> AnyView + Send + Sync>) -> AnyView {
    (move || draw()).into_any()
}

/// `draw` while `condition` holds. It is drawn again only when the condition changes.
pub fn when(
    condition: impl Fn() -> bool + Send + Sync + 'static,
    draw: impl Fn() -> AnyView + Send + Sync + 'static,
) -> AnyView {
    let holds = Memo::new(move |_| condition());
    live(move || if holds.get() { draw() } else { ().into_any() })
}

/// One view for each index below `count`. Those that stay are left alone when the count changes.
pub fn each_index(
    count: impl Fn() -> usize + Send + Sync + 'static,
    draw: impl Fn(usize) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    fn list(count: Memo<usize>, draw: Arc<dyn Fn(usize) -> AnyView + Send + Sync>) -> AnyView {
        view! { <For each=move || 0..count.get() key=|index| *index children=move |index| draw(index) /> }.into_any()
    }
    list(Memo::new(move |_| count()), Arc::new(draw))
}

/// A button that flips `signal`, labelled for off and for on.
pub fn toggle_button(
    page: Page,
    class: &'static str,
    action: &'static str,
    signal: RwSignal<bool>,
    [off, on]: [Phrase; 2],
) -> AnyView {
    let label = move || if signal.get() { on } else { off }.of(page.lang.get());
    view! { <button class=class data-action=action on:click=move |_| signal.set(!signal.get())>{label}</button> }.into_any()
}

pub fn paragraph(class: &'static str, text: &str) -> AnyView {
    view! { <p class=class>{text.to_owned()}</p> }.into_any()
}

/// A warning inside a tab. `notice` is its `data-notice`.
pub fn warning(notice: &'static str, text: &str) -> AnyView {
    view! { <p class="banner warn" role="status" data-notice=notice data-level="warning">{text.to_owned()}</p> }.into_any()
}

/// A tab's own textarea, whose text the workbench keeps aside.
pub fn text_entry(
    page: Page,
    id: &'static str,
    label: Phrase,
    text: Memo<Arc<str>>,
    keep: fn(&mut Aside, Arc<str>),
) -> AnyView {
    let node = NodeRef::<Textarea>::new();
    Effect::new(move || dom::show_in(node.get(), &text.read()));
    view! {
        <textarea
            id=id
            node_ref=node
            spellcheck="false"
            autocomplete="off"
            autocapitalize="off"
            aria-label=page.say(label)
            placeholder=page.say(label)
            on:input=move |event| page.set_aside(&|aside| keep(aside, event_target_value(&event).into()))
        ></textarea>
    }
    .into_any()
}
