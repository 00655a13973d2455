//! One part of a link: its label, decoded value and tags, and its raw form once selected.

use std::sync::Arc;

use leptos::prelude::*;
use urlens::inspect::breakdown::{MASK, Part, PartKind};

use super::tags::tags;
use crate::ui::clipboard::copy;
use crate::ui::controls::{action, span, toggle_button};
use crate::ui::dom;
use crate::ui::node::{Node, effect, el, group, live, memo};
use crate::ui::page::{Page, PartKey, Selected};
use crate::ui::text::{Lang, labels, names, sentences};
use crate::ui::user_text::user_text;

/// On a phone, a longer name gets a line of its own.
const LONGEST_NAME_BESIDE: usize = 10;

pub fn row(page: Page, row: usize, part: Arc<Part>) -> Node {
    let key = PartKey { row, segment: None };
    let (keeps_plus, sent) = (RwSignal::new(false), part.clone());
    let current = Arc::new(move || {
        sent.with_literal_plus.clone().filter(|_| keeps_plus.get()).unwrap_or_else(|| sent.clone())
    });
    let with_current = |use_part: fn(Page, PartKey, Arc<Part>)| {
        let current = current.clone();
        move || use_part(page, key, current())
    };
    let drawn = |draw: fn(Page, PartKey, &Part) -> Node| {
        let current = current.clone();
        if part.with_literal_plus.is_some() {
            live(move || draw(page, key, &current()))
        } else {
            draw(page, key, &part)
        }
    };
    let plus_tag = part.with_literal_plus.as_ref().map(|_| {
        // The other reading was asked of one text.
        let mut was_on = false;
        effect(move || {
            match (std::mem::replace(&mut was_on, keeps_plus.get()), keeps_plus.get()) {
                (true, true) => {
                    was_on = false;
                    keeps_plus.set(false);
                }
                (false, true) => page.conversion.track(),
                (_, false) => {}
            }
        });
        let tag = toggle_button(
            "tag",
            "switch-plus",
            keeps_plus,
            [labels::PLUS_AS_SPACE, labels::PLUS_AS_PLUS],
        );
        tag.attr("title", labels::SWITCH_READING.now()).on_click(with_current(reselect))
    });
    // A selected segment shows its raw form under the path's row.
    let selected = memo(move || {
        page.selected.get().filter(|selected| selected.key.row == row).map(|selected| selected.part)
    });
    let raw = live(move || group().children(selected.get().map(|part| raw_form(page, &part))));

    let title = names::part_title(&part, Lang::now());
    let label = el("button")
        .class("label")
        .attr("aria-label", &title)
        .state("aria-pressed", move || is_selected(page, key));
    let copy_label = sentences::copy_named(&title, Lang::now());
    let copy_button =
        el("button").class("icon copy").attr("title", &copy_label).attr("aria-label", &copy_label);
    let copy_button =
        copy_button.on_click(with_current(|page, _, part| copy(page, part.value.clone())));
    let has_long_name = part.name.as_ref().is_some_and(|name| name.len() > LONGEST_NAME_BESIDE);
    el("li")
        .class(
            &[
                "part",
                if part.layers.is_empty() { "" } else { " opened" },
                if has_long_name { " long-name" } else { "" },
            ]
            .concat(),
        )
        .class_when("selected", move || selected.read().is_some())
        .attr("data-part", part.kind.id())
        .attr("data-depth", &part.depth.to_string())
        .on_click(with_current(toggle))
        .child(label.child(drawn(name)))
        .child(el("div").class("content").child(drawn(content)).children(plus_tag).child(raw))
        .children((part.kind != PartKind::Summary).then_some(copy_button))
}

fn is_selected(page: Page, key: PartKey) -> bool {
    page.selected.read().as_ref().is_some_and(|selected| selected.key == key)
}

fn toggle(page: Page, key: PartKey, part: Arc<Part>) {
    // A drag over a value selects its text, and means nothing more.
    if !dom::has_selected_text() {
        page.selected.set((!is_selected(page, key)).then_some(Selected { key, part }));
    }
}

fn reselect(page: Page, key: PartKey, part: Arc<Part>) {
    if is_selected(page, key) {
        page.selected.set(Some(Selected { key, part }));
    }
}

fn name(_: Page, _: PartKey, part: &Part) -> Node {
    match &part.name {
        Some(name) => el("span").attr("data-field", "name").child(user_text(name)),
        None => group().text(names::part(part.kind).now()),
    }
}

fn value(part: &Part) -> Node {
    el("span").class("value").attr("data-field", "value").child(user_text(&part.shown))
}

fn content(page: Page, key: PartKey, part: &Part) -> Node {
    if part.kind != PartKind::Path {
        return group().child(value(part)).children(tags(page, part));
    }
    let segments = part.segments.iter().enumerate().map(|(index, segment)| {
        let (key, shared) = (PartKey { segment: Some(index), ..key }, Arc::new(segment.clone()));
        let button = || {
            el("button")
                .state("aria-pressed", move || is_selected(page, key))
                .on_click(move || toggle(page, key, shared.clone()))
        };
        let body = if segment.shown.trim().is_empty() {
            value(segment)
        } else {
            button().child(value(segment))
        };
        el("span")
            .attr("data-part", "segment")
            .attr("data-depth", &part.depth.to_string())
            .child(body)
            .children(tags(page, segment))
    });
    el("div")
        .class(if part.raw.starts_with(['/', '\\']) { "segments rooted" } else { "segments" })
        .children(segments)
}

fn raw_form(page: Page, part: &Part) -> Node {
    let link = |name, label, text: &Arc<str>| {
        let text = text.clone();
        action("link", name).say(label).on_click(move || copy(page, text.clone()))
    };
    el("p")
        .class("raw")
        .on_click(|| {})
        .child(span("muted", labels::AS_WRITTEN.now()))
        .child(el("code").attr("data-field", "raw").child(user_text(&part.raw)))
        .children((!part.raw.contains(MASK)).then(|| link("copy-raw", labels::COPY, &part.raw)))
        .children(
            (part.kind == PartKind::Segment)
                .then(|| link("copy-segment", labels::COPY_DECODED, &part.value)),
        )
}
