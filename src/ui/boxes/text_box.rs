use super::backdrop::{Backdrop, LONGEST_TINTED};
use super::binding::Binding;
use super::scroll::LinkedScroll;
use crate::ui::inspector::Inspection;
use crate::ui::state::{Clipboard, Files, Landmarks, Page, lang, t};
use crate::ui::status::HarmlessNotices;
use crate::ui::text::{labels, names, sentences};
use crate::ui::widgets::{live, private};
use leptos::ev::Custom;
use leptos::html::Div;
use leptos::prelude::*;
use urlens::codec::Side;
use urlens::text::is_longer_than;
use urlens::workbench::Action;
use urlens::workbench::answer::BetterLink;
use web_sys::Event;

#[component]
pub fn Boxes() -> impl IntoView {
    let scroll = LinkedScroll::new(expect_context(), expect_context());
    let (inspection, is_enlarged) = (expect_context::<Inspection>(), RwSignal::new(false));

    view! {
        <div class="boxes" class:compact=move || inspection.has_breakdown() && !is_enlarged.get()>
            <TextBox side=Side::Plain scroll>
                <HarmlessNotices />
            </TextBox>
            <TextBox side=Side::Encoded scroll>
                <button
                    class="icon enlarge"
                    data-action="enlarge"
                    hidden=move || !inspection.has_breakdown()
                    title=t(labels::ENLARGE)
                    aria-pressed=move || is_enlarged.get().to_string()
                    on:click=move |_| is_enlarged.set(!is_enlarged.get())
                />
                <Paste />
            </TextBox>
        </div>
    }
}

#[component]
fn Paste() -> impl IntoView {
    let (page, files) = (expect_context::<Page>(), expect_context::<Files>());
    let clipboard = expect_context::<Clipboard>();
    let take = move |text: String| {
        if !files.take_if_too_long(&text) {
            page.act(Action::Put(Side::Encoded, text.into()));
        }
    };

    view! { <button class="button paste" data-action="paste" on:click=move |_| clipboard.paste(take)>{t(labels::PASTE)}</button> }
}

/// `children` are more controls for the box's head.
#[component]
fn TextBox(side: Side, scroll: LinkedScroll, children: Children) -> impl IntoView {
    let (page, clipboard) = (expect_context::<Page>(), expect_context::<Clipboard>());
    let (textarea, backdrop) =
        (expect_context::<Landmarks>().textarea(side), NodeRef::<Div>::new());
    let text = move || page.bench(|bench| bench.text(side));
    let drawn = Memo::new(move |_| page.bench(|bench| bench.drawn(side)));
    let length = Memo::new(move |_| text().chars().count());
    let is_source = move || page.bench(|bench| bench.source()) == side;
    let is_wanted = move || {
        let has_clean_link = page.answer().link.as_ref().is_some_and(BetterLink::is_cleaned);
        length.get() > 0
            && page.bench(|bench| {
                bench.side_to_copy() == side && (bench.is_rewritten() || !has_clean_link)
            })
    };
    let invitation =
        move || names::invitation(side, length.get() > 0 && drawn.read().is_empty()).of(lang());
    let binding = Binding::new(page, expect_context(), side, textarea);
    Effect::new(move || binding.write(drawn.get()));
    let on_scroll = move |_| {
        if let (Some(textarea), Some(backdrop)) =
            (textarea.get_untracked(), backdrop.get_untracked())
        {
            backdrop.set_scroll_top(textarea.scroll_top());
        }
        scroll.follow(side);
    };
    let follow_caret =
        leptos::ev::on(Custom::<Event>::new("selectionchange"), move |_| binding.follow_caret());

    view! {
        <div class="card box">
            <div class="card-head">
                <label for=side.id()>{t(names::side(side))}</label>
                <span class="caption length">{live(move || sentences::length(length.get(), lang()))}</span>
                <div class="buttons end">
                    {children()}
                    <button
                        class="button"
                        class:primary=is_wanted
                        data-action=format!("copy-{}", side.id())
                        aria-label=t(names::copy_side(side))
                        on:click=move |_| clipboard.copy_box(side, text())
                    >
                        {t(labels::COPY)}
                    </button>
                </div>
            </div>
            <div class="box-text" class:untinted=move || is_longer_than(&drawn.read(), LONGEST_TINTED)>
                <Backdrop side drawn node_ref=backdrop />
                <textarea
                    {..private()}
                    {..follow_caret}
                    id=side.id()
                    data-source=is_source
                    node_ref=textarea
                    placeholder=invitation
                    on:beforeinput=move |event| binding.before_input(&event)
                    on:paste=move |event| binding.note_paste(&event)
                    on:input=move |event| binding.read(&event)
                    on:keyup=move |_| binding.follow_caret()
                    on:click=move |_| binding.follow_caret()
                    on:select=move |_| binding.follow_caret()
                    on:blur=move |_| binding.leave()
                    on:scroll=on_scroll
                />
            </div>
        </div>
    }
}
