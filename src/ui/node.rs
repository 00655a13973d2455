//! One view type for the whole page, on Leptos's builder.
//!
//! `view!` gives every element, attribute and closure a type of its own, and compiles each apart.
//! That costs more than the size budget can spare (`docs/performance.md`).

use std::sync::{Arc, Mutex};

use leptos::attr::any_attribute::{AnyAttribute, IntoAnyAttribute};
use leptos::attr::custom::custom_attribute;
use leptos::ev::{Custom, on};
use leptos::prelude::*;
use leptos::reactive::graph::{Observer, Subscriber};
use leptos::tachys::html::{class::class, property::prop};
use leptos::tachys::view::iterators::StaticVec;
use wasm_bindgen::JsValue;
use web_sys::Event;

use super::text::Phrase;

/// A closure that reads signals, and is run again when they change.
pub trait Live<T>: Fn() -> T + Send + Sync + 'static {}
impl<T, F: Fn() -> T + Send + Sync + 'static> Live<T> for F {}

type Shared<T> = Arc<Mutex<dyn FnMut() -> T + Send>>;
type Name = &'static str;

fn shared<T>(read: impl Live<T>) -> Shared<T> {
    Arc::new(Mutex::new(move || {
        unsubscribe_on_cleanup();
        read()
    }))
}

/// Leptos leaves a discarded effect on the lists of the signals it read, so each redrawn row would
/// cost memory for good.
fn unsubscribe_on_cleanup() {
    if let Some(observer) = Observer::get() {
        on_cleanup(move || observer.clear_sources(&observer));
    }
}

/// An element under construction, or any other view.
#[derive(Default)]
pub struct Node(Box<Parts>);

#[derive(Default)]
struct Parts {
    /// Without one, the children stand on their own.
    tag: Option<Name>,
    attributes: Vec<AnyAttribute>,
    children: Vec<AnyView>,
}

pub fn el(tag: Name) -> Node {
    Node(Box::new(Parts { tag: Some(tag), ..Parts::default() }))
}

/// Views with no element around them.
pub fn group() -> Node {
    Node::default()
}

/// A view that is drawn again whenever a signal that it reads changes.
pub fn live(draw: impl Live<Node>) -> Node {
    fn erased(draw: Box<dyn Live<Node>>) -> Node {
        group().view(shared(move || draw().into_view()).into_any())
    }
    erased(Box::new(draw))
}

/// `draw` while `condition` holds. It is drawn again only when the condition changes.
pub fn when(condition: impl Live<bool>, draw: impl Live<Node>) -> Node {
    fn erased(holds: Memo<bool>, draw: Box<dyn Live<Node>>) -> Node {
        live(move || if holds.get() { draw() } else { group() })
    }
    erased(memo(condition), Box::new(draw))
}

/// One view for each index below `count`. Those that stay are left alone when the count changes.
pub fn each_index(
    count: impl Live<usize>,
    draw: impl Fn(usize) -> Node + Send + Sync + 'static,
) -> Node {
    fn erased(count: Memo<usize>, draw: Arc<dyn Fn(usize) -> Node + Send + Sync>) -> Node {
        let list = view! { <For each=move || 0..count.get() key=|index| *index children=move |index| draw(index).into_view() /> };
        group().view(list.into_any())
    }
    erased(memo(count), Arc::new(draw))
}

/// `Memo::new`, compiled once for each type instead of once for each closure.
pub fn memo<T: PartialEq + Send + Sync + 'static>(derive: impl Live<T>) -> Memo<T> {
    fn erased<T: PartialEq + Send + Sync + 'static>(derive: Box<dyn Live<T>>) -> Memo<T> {
        Memo::new(move |_| {
            unsubscribe_on_cleanup();
            derive()
        })
    }
    erased(Box::new(derive))
}

/// `Effect::new`, likewise.
pub fn effect(run: impl FnMut() + 'static) {
    fn erased(mut run: Box<dyn FnMut()>) {
        Effect::new(move |_: Option<()>| {
            unsubscribe_on_cleanup();
            run();
        });
    }
    erased(Box::new(run));
}

impl Node {
    pub fn into_view(self) -> AnyView {
        let Parts { tag, attributes, mut children } = *self.0;
        match tag {
            Some(tag) => leptos::html::custom(tag)
                .add_any_attr(attributes)
                .child(StaticVec::from(children))
                .into_any(),
            None if children.len() == 1 => children.remove(0),
            None => children.into_any(),
        }
    }

    fn view(mut self, view: AnyView) -> Self {
        self.0.children.push(view);
        self
    }

    fn with(mut self, attribute: impl IntoAnyAttribute) -> Self {
        self.0.attributes.push(attribute.into_any_attr());
        self
    }

    pub fn child(self, child: Self) -> Self {
        self.view(child.into_view())
    }

    pub fn children(self, children: impl IntoIterator<Item = Self>) -> Self {
        children.into_iter().fold(self, Self::child)
    }

    /// A text node, which is never read as markup.
    pub fn text(self, text: &str) -> Self {
        if text.is_empty() { self } else { self.view(text.to_owned().into_any()) }
    }

    /// Pairs of plain and marked text. Unlike elements, these are updated in place when redrawn.
    pub fn marked(self, stretches: Vec<(String, String)>) -> Self {
        let views = stretches
            .into_iter()
            .map(|(plain, marked)| (plain, leptos::html::mark().child(marked)));
        self.view(views.collect::<Vec<_>>().into_any())
    }

    /// Text that is in the document but not laid out. It is updated in place too.
    pub fn hidden_text(self, text: &str) -> Self {
        self.view(leptos::html::span().hidden(true).child(text.to_owned()).into_any())
    }

    pub fn live_text(self, read: impl Live<String>) -> Self {
        self.view(shared(read).into_any())
    }

    /// `phrase` in the current language, kept up to date.
    pub fn say(self, phrase: Phrase) -> Self {
        self.live_text(move || phrase.now().to_owned())
    }

    pub fn attr(self, name: Name, value: &str) -> Self {
        self.with(custom_attribute(name, value.to_owned()))
    }

    pub fn attr_if(self, condition: bool, name: Name, value: &str) -> Self {
        if condition { self.attr(name, value) } else { self }
    }

    pub fn class(self, names: &str) -> Self {
        self.attr("class", names)
    }

    pub fn live_attr(self, name: Name, read: impl Live<Option<String>>) -> Self {
        self.with(custom_attribute(name, shared(read)))
    }

    /// An attribute that holds `phrase` in the current language.
    pub fn said(self, name: Name, phrase: Phrase) -> Self {
        self.live_attr(name, move || Some(phrase.now().to_owned()))
    }

    /// An attribute that is there while `condition` holds.
    pub fn flag(self, name: Name, condition: impl Live<bool>) -> Self {
        self.live_attr(name, move || condition().then(String::new))
    }

    /// An ARIA state, which is `true` or `false`.
    pub fn state(self, name: Name, condition: impl Live<bool>) -> Self {
        self.live_attr(name, move || Some(condition().to_string()))
    }

    /// Whether it is the one tab stop of its group.
    pub fn tab_stop(self, condition: impl Live<bool>) -> Self {
        self.live_attr("tabindex", move || Some(if condition() { "0" } else { "-1" }.to_owned()))
    }

    pub fn class_when(self, name: Name, condition: impl Live<bool>) -> Self {
        self.with(class((name, shared(condition))))
    }

    pub fn prop(self, name: Name, read: impl Live<JsValue>) -> Self {
        self.with(prop(name, shared(read)))
    }

    pub fn on(self, event: Name, handle: impl FnMut(Event) + 'static) -> Self {
        let handle: Box<dyn FnMut(Event)> = Box::new(handle);
        self.with(on(Custom::<Event>::new(event), handle))
    }

    /// The click goes no further, so a button inside a row does not also select the row.
    pub fn on_click(self, mut press: impl FnMut() + 'static) -> Self {
        self.on("click", move |event| {
            event.stop_propagation();
            press();
        })
    }
}
