//! The parameters as fields. Each keystroke is one byte-preserving edit of the link.

use leptos::html::Textarea;
use leptos::prelude::*;
use urlens::inspect::breakdown::{Breakdown, MASK, Part};
use urlens::inspect::edit::{Edit, Operation, Step};
use urlens::workbench::Action;

use crate::ui::controls::{button, each_index};
use crate::ui::dom;
use crate::ui::page::Page;
use crate::ui::text::{Phrase, labels};

pub fn editor(page: Page, breakdown: Memo<Option<Breakdown>>) -> AnyView {
    let params = Memo::new(move |_| {
        let breakdown = breakdown.read();
        breakdown
            .iter()
            .flat_map(|found| &found.parts)
            .filter(|part| part.address.is_some())
            .cloned()
            .collect::<Vec<_>>()
    });
    let rows = each_index(
        move || params.read().len(),
        move |index| row(page, index, Memo::new(move |_| params.read().get(index).cloned())),
    );
    view! { <div id="editor"><ul>{rows}</ul>{adder(page, params)}</div> }.into_any()
}

fn apply(page: Page, address: Vec<Step>, operation: Operation) {
    page.act(Action::EditLink(page.caret_line.get_untracked(), Edit { address, operation }));
}

fn row(page: Page, index: usize, part: Memo<Option<Part>>) -> AnyView {
    let address = move || {
        part.read_untracked().as_ref().and_then(|part| part.address.clone()).unwrap_or_default()
    };
    let is = move |test: fn(&Part) -> bool| part.read().as_ref().is_some_and(test);
    let field = |name: &'static str,
                 label: Phrase,
                 read: fn(&Part) -> &str,
                 write: fn(String) -> Operation| {
        let node = NodeRef::<Textarea>::new();
        Effect::new(move || dom::show_in(node.get(), part.read().as_ref().map_or("", read)));
        view! {
            <textarea
                rows="1"
                data-edit=name
                node_ref=node
                spellcheck="false"
                autocomplete="off"
                autocapitalize="off"
                aria-label=page.say(label)
                disabled=move || is(|part| part.raw.contains(MASK))
                on:input=move |event| apply(page, address(), write(event_target_value(&event)))
            ></textarea>
        }
        .into_any()
    };
    let icon = |action: &'static str, symbol: &'static str, label: Phrase, press: Box<dyn Fn()>| {
        view! {
            <button class="icon" data-action=action title=page.say(label) aria-label=page.say(label) on:click=move |_| press()>
                {symbol}
            </button>
        }
        .into_any()
    };
    let move_down = move || {
        let mut next = address();
        next.last_mut().into_iter().for_each(|step| step.index += 1);
        apply(page, next, Operation::MoveUp);
    };
    let remove = move || {
        apply(page, address(), Operation::Remove);
        dom::hand_focus_to("[data-edit=new-name]");
    };
    view! {
        <li class="edit-row" data-row=index data-depth=move || part.read().as_ref().map(|part| part.depth)>
            {field("name", labels::NAME, |part| part.name.as_deref().unwrap_or_default(), Operation::Rename)}
            {field("value", labels::VALUE, |part| &part.shown, Operation::SetValue)}
            {icon("move-up", "↑", labels::MOVE_UP, Box::new(move || apply(page, address(), Operation::MoveUp)))}
            {icon("move-down", "↓", labels::MOVE_DOWN, Box::new(move_down))}
            {icon("remove-param", "✕", labels::REMOVE, Box::new(remove))}
        </li>
    }
    .into_any()
}

fn adder(page: Page, params: Memo<Vec<Part>>) -> AnyView {
    let (name, value, holder) =
        (RwSignal::new(String::new()), RwSignal::new(String::new()), RwSignal::new(None::<usize>));
    // The parameters whose value is a link, which can take parameters too.
    let holders = Memo::new(move |_| {
        let params = params.read();
        let holding = params.iter().enumerate().filter(|(_, part)| part.holds_link());
        holding
            .map(|(index, part)| (index, part.name.clone().unwrap_or_default()))
            .collect::<Vec<_>>()
    });
    let add = move || {
        let address = holder.get().and_then(|index| params.read().get(index)?.address.clone());
        apply(
            page,
            address.unwrap_or_default(),
            Operation::Append { name: name.get(), value: value.get() },
        );
        [name, value].iter().for_each(|field| field.set(String::new()));
        dom::focus("[data-edit=new-name]");
    };
    let field = |id: &'static str, label: Phrase, text: RwSignal<String>| {
        view! {
            <input
                data-edit=id
                spellcheck="false"
                autocomplete="off"
                autocapitalize="off"
                placeholder=page.say(label)
                aria-label=page.say(label)
                prop:value=move || text.get()
                on:input=move |event| text.set(event_target_value(&event))
                on:keydown=move |event| (event.key() == "Enter" && !event.is_composing()).then(add).unwrap_or_default()
            />
        }
        .into_any()
    };
    let place = move || {
        holder.set(None);
        let options = holders
            .get()
            .into_iter()
            .map(|(index, name)| view! { <option value=index>"↳ " {name}</option> });
        let choose = move |event| holder.set(event_target_value(&event).parse().ok());
        (options.len() > 0).then(|| view! {
            <select class="button" data-edit="place" aria-label=page.say(labels::ADD_TO) on:change=choose>
                <option value="">{page.say(labels::OUTER_LINK)}</option>
                {options.collect_view()}
            </select>
        })
    };
    view! {
        <div class="edit-row adder">
            {field("new-name", labels::NEW_NAME, name)}
            {field("new-value", labels::NEW_VALUE, value)}
            {place}
            {button(page, "button", "add-param", labels::ADD, add)}
        </div>
    }
    .into_any()
}
