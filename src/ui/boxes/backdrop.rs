//! A copy of a box's text that lies behind it. It carries the tint, and gives the box its height.

use std::sync::Arc;

use leptos::html::Div;
use leptos::prelude::*;
use urlens::codec::Side;
use urlens::text::{is_longer_than, textarea_value};
use urlens::workbench::highlights::{Highlight, highlights};

use crate::ui::state::Page;
use crate::ui::widgets::live;

/// The longest text that gets a backdrop. A longer one is not laid out a second time.
pub const LONGEST_TINTED: usize = 20_000;

#[component]
pub fn Backdrop(side: Side, drawn: Memo<Arc<str>>, node_ref: NodeRef<Div>) -> impl IntoView {
    let page = expect_context::<Page>();
    let stretches = move || {
        let text = drawn.get();
        if text.is_empty() || is_longer_than(&text, LONGEST_TINTED) {
            return None;
        }
        let mut done = 0;
        let conversion = page.conversion();
        let node =
            page.selection().filter(|_| side == conversion.original()).and_then(|part| part.node);
        let selected = node.and_then(|id| page.focus().span_in_box(id));
        let marked = highlights(&conversion, side, &page.notices(), selected).into_iter().map(
            |(span, highlight)| {
                let before = textarea_value(&text[done..span.start]).into_owned();
                done = span.end;
                let inside = textarea_value(&text[span]).into_owned();
                (before, view! { <mark class=classes(highlight)>{inside}</mark> })
            },
        );
        Some((marked.collect_view(), textarea_value(&text[done..]).into_owned()))
    };

    view! {
        <div class="backdrop" data-backdrop=side.id() aria-hidden="true" inert node_ref=node_ref>
            {live(stretches)}
        </div>
    }
}

/// The classes as one text, which Leptos leaves alone while it stays the same. It would set separate
/// ones again at each keystroke, and the browser would restyle every mark.
fn classes(Highlight { is_escape, is_fault, is_selected }: Highlight) -> String {
    let all = [("escape", is_escape), ("fault", is_fault), ("selected", is_selected)];
    all.into_iter().filter_map(|(name, is_on)| is_on.then_some(name)).collect::<Vec<_>>().join(" ")
}
