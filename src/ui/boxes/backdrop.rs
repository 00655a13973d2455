//! A copy of a box's text that lies behind it. It carries the tint, and gives the box its height.

use std::sync::Arc;

use leptos::html::Div;
use leptos::prelude::*;
use leptos::tachys::view::keyed::keyed;
use urlens::codec::Side;
use urlens::text::{Span, is_longer_than, textarea_value};
use urlens::workbench::highlights::{Highlight, highlights};

use crate::ui::state::Page;
use crate::ui::widgets::live;

/// The longest text that gets a backdrop. A longer one is not laid out a second time.
pub const LONGEST_TINTED: usize = 20_000;

/// Some text, and the highlighted text that follows it.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Stretch {
    index: usize,
    plain: String,
    marked: String,
    highlight: Highlight,
}

#[component]
pub fn Backdrop(side: Side, drawn: Memo<Arc<str>>, node_ref: NodeRef<Div>) -> impl IntoView {
    let page = expect_context::<Page>();
    // Leptos sets each attribute of a view again when it redraws it, and the browser would then
    // restyle every mark at each keystroke. With a key, an unchanged stretch is left alone.
    let content = move || {
        let draw = |_, stretch| (|_| {}, view! { <StretchView stretch /> });
        keyed(stretches(page, side, &drawn.get()), Stretch::clone, draw)
    };

    view! {
        <div class="backdrop" data-backdrop=side.id() aria-hidden="true" inert node_ref=node_ref>
            {live(content)}
        </div>
    }
}

fn stretches(page: Page, side: Side, text: &str) -> Vec<Stretch> {
    if text.is_empty() || is_longer_than(text, LONGEST_TINTED) {
        return Vec::new();
    }
    let conversion = page.conversion();
    let node =
        page.selection().filter(|_| side == conversion.original()).and_then(|part| part.node);
    let selected = node.and_then(|id| page.focus().span_in_box(id));
    let mut marks = highlights(&conversion, side, &page.notices(), selected);
    marks.push((text.len()..text.len(), Highlight::default()));
    let mut done = 0;
    let stretch = |(index, (span, highlight)): (usize, (Span, Highlight))| {
        let plain = textarea_value(&text[done..span.start]).into_owned();
        done = span.end;
        Stretch { index, plain, marked: textarea_value(&text[span]).into_owned(), highlight }
    };
    marks.into_iter().enumerate().map(stretch).collect()
}

#[component]
fn StretchView(stretch: Stretch) -> impl IntoView {
    let Stretch { plain, marked, highlight, .. } = stretch;
    let Highlight { is_escape, is_fault, is_selected } = highlight;
    let classes = [("escape", is_escape), ("fault", is_fault), ("selected", is_selected)];
    let class = classes.into_iter().filter_map(|(name, is_on)| is_on.then_some(name));
    let class = class.collect::<Vec<_>>().join(" ");

    (plain, (!marked.is_empty()).then(|| view! { <mark class=class>{marked}</mark> }))
}
