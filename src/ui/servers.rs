//! The Servers tab.

use urlens::servers::{Group, read_by_all};

use super::controls::{block, paragraph};
use super::inspector::Panel;
use super::node::{Node, el, group, live};
use super::page::Page;
use super::text::{Lang, labels, queries, sentences};
use super::user_text::{multiline_text, user_text};

const MOST_LOSSES_LISTED: usize = 20;

pub fn panel(page: Page) -> Panel {
    Panel::from(live(|| match page.of_link(|link| link.query.map(read_by_all)).flatten() {
        None => paragraph("empty", labels::NO_QUERY.now()),
        Some(groups) => group()
            .child(paragraph("summary", &queries::agreement(&groups, Lang::now())))
            .children(groups.iter().map(reading))
            .child(paragraph("note", labels::SERVERS_NOTE.now())),
    }))
}

fn reading(group: &Group) -> Node {
    let lang = Lang::now();
    let section = el("div").class("reading").attr("data-reading", "").child(
        el("h2")
            .text(&group.parsers.iter().map(|parser| parser.name).collect::<Vec<_>>().join(" · ")),
    );
    let Some(reading) = &group.reading else {
        return section.child(paragraph("muted", &queries::not_modelled(lang)));
    };
    let losses = reading.losses.iter().take(MOST_LOSSES_LISTED).map(|(name, loss)| {
        el("li")
            .child(el("code").child(user_text(name)))
            .text(" ")
            .child(user_text(&queries::loss(loss, lang)))
    });
    let more = reading.losses.len().saturating_sub(MOST_LOSSES_LISTED);
    section
        .child(block().child(multiline_text(&reading.value.pretty())))
        .child(el("ul").class("losses").children(losses))
        .children((more > 0).then(|| paragraph("muted", &sentences::not_shown(more, lang))))
}
