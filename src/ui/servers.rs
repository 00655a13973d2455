//! The Servers tab.

use leptos::prelude::*;
use urlens::inspect::breakdown::link_at;
use urlens::servers::{Group, read_by_all};

use super::controls::{live, paragraph};
use super::inspector::Panel;
use super::page::Page;
use super::text::{Lang, labels, queries, sentences};
use super::user_text::{multiline_text, user_text};

const MOST_LOSSES_LISTED: usize = 20;

pub fn panel(page: Page) -> Panel {
    let body = live(move || {
        let (conversion, lang) = (page.conversion.read(), page.lang.get());
        let Some(query) =
            link_at(&conversion, page.caret_line.get()).and_then(|(_, link)| link.query)
        else {
            return paragraph("empty", labels::NO_QUERY.of(lang));
        };
        let groups = read_by_all(query);
        let mut views = vec![paragraph("summary", &queries::agreement(&groups, lang))];
        views.extend(groups.iter().map(|found| group(found, lang)));
        views.push(paragraph("note", labels::SERVERS_NOTE.of(lang)));
        views.into_any()
    });
    Panel { tools: ().into_any(), body }
}

fn group(group: &Group, lang: Lang) -> AnyView {
    let content = match &group.reading {
        None => paragraph("muted", &queries::not_modelled(lang)),
        Some(reading) => {
            let losses = reading.losses.iter().take(MOST_LOSSES_LISTED).map(|(name, loss)| {
                view! { <li><code>{user_text(name)}</code> " " {user_text(&queries::loss(loss, lang))}</li> }
            });
            let more = reading.losses.len().saturating_sub(MOST_LOSSES_LISTED);
            view! {
                <pre tabindex="0">{multiline_text(&reading.value.pretty())}</pre>
                <ul class="losses">{losses.collect_view()}</ul>
                {(more > 0).then(|| paragraph("muted", &sentences::not_shown(more, lang)))}
            }
            .into_any()
        }
    };
    view! { <div class="reading" data-reading><h2>{group.parsers.join(" · ")}</h2>{content}</div> }
        .into_any()
}
