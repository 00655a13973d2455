//! Small views that every panel uses. They are not generic, so each is compiled once.

use std::sync::Arc;

use leptos::prelude::*;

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
