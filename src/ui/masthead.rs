use super::controls::action;
use super::dom;
use super::node::{Node, el};
use super::text::{Lang, labels};

pub fn masthead() -> Node {
    let switch = |lang: Lang| {
        let button =
            el("button").class("quiet").attr("lang", lang.code()).attr("data-lang", lang.code());
        button
            .text(lang.own_name())
            .state("aria-pressed", move || Lang::now() == lang)
            .on_click(move || lang.choose())
    };
    // An anchor would change the address and the history.
    let to_guide = || {
        dom::find("#guide").inspect(|guide| guide.scroll_into_view());
        dom::focus("#guide summary");
    };
    let languages =
        el("div").class("languages").attr("role", "group").said("aria-label", labels::LANGUAGE);
    el("header")
        .class("masthead")
        .child(el("h1").text("Urlens"))
        .child(el("p").class("tagline").say(labels::TAGLINE))
        .child(
            el("p")
                .class("tag good privacy")
                .said("title", labels::PRIVACY_DETAIL)
                .say(labels::PRIVACY),
        )
        .child(action("quiet", "guide").say(labels::GUIDE).on_click(to_guide))
        .child(languages.children(Lang::ALL.map(switch)))
}
