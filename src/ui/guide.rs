//! The reference below the tool. Every result in it comes from the core.

use urlens::charset::{Charset, Choice};
use urlens::codec::{Options, Rule, encode};
use urlens::inspect::symbols::{Class, Place, SYMBOLS, is_changed, spelling};
use urlens::languages::{DECODERS, ENCODERS};
use urlens::servers::conventions::Convention;
use urlens::workbench::{Action, Example};

use super::controls::{action, block, span, table};
use super::dom;
use super::node::{Node, el, group, live};
use super::page::Page;
use super::symbols::{drawn, spellings};
use super::text::guide::{self as words, Block, SECTIONS};
use super::text::{Phrase, labels, names, queries, symbols};

pub fn guide(page: Page) -> Node {
    let sections = SECTIONS.iter().map(|(title, blocks)| {
        let body = live(move || group().children(blocks.iter().map(|found| draw(page, found))));
        el("details").child(el("summary").say(*title)).child(el("div").class("prose").child(body))
    });
    let head =
        el("div").class("card-head").child(el("h2").attr("id", "guide-title").say(labels::GUIDE));
    el("section")
        .class("card guide")
        .attr("id", "guide")
        .attr("aria-labelledby", "guide-title")
        .child(head)
        .children(sections)
}

fn draw(page: Page, found: &Block) -> Node {
    match *found {
        Block::Text(phrase) => el("p").child(prose(phrase)),
        Block::List(phrases) => {
            el("ul").children(phrases.iter().map(|&phrase| el("li").child(prose(phrase))))
        }
        Block::Encoded(rule, text) => {
            sample(names::rule(rule).now(), text, &encode(text, rule.into()).text)
        }
        Block::InCharset(label, text) => {
            let charset = Charset::for_label(label).map_or(Choice::Automatic, Choice::Fixed);
            sample(label, text, &encode(text, Options { charset, ..Options::default() }).text)
        }
        Block::ByFunction(id, text) => {
            let encoder = ENCODERS.iter().filter(|encoder| encoder.function.id == id);
            group().children(
                encoder.map(|encoder| sample(encoder.function.name, text, &encoder.encode(text))),
            )
        }
        Block::Conventions(json) => group().children(Convention::ALL.map(|convention| {
            sample(
                queries::convention(convention).0.now(),
                json,
                &convention.to_query(json).unwrap_or_default(),
            )
        })),
        Block::Code(encoder, decoder) => code(encoder, decoder),
        Block::Rules => rule_table(),
        Block::Symbols => symbol_table(),
        Block::Mistakes => {
            el("ul").children(Example::MISTAKES.iter().map(|&example| mistake(page, example)))
        }
    }
}

/// What stands between backticks is code.
fn prose(phrase: Phrase) -> Node {
    let stretches = phrase.now().split('`').enumerate();
    stretches.fold(group(), |node, (index, text)| {
        if index % 2 == 0 { node.text(text) } else { node.child(el("code").text(text)) }
    })
}

fn sample(how: &str, input: &str, result: &str) -> Node {
    el("p")
        .class("sample")
        .child(span("muted", how))
        .child(el("code").text(input))
        .text(" → ")
        .child(el("code").text(result))
}

fn code(encoder: &str, decoder: &str) -> Node {
    const TEXT: &str = "año nuevo & C++";
    let encoder = ENCODERS.iter().find(|found| found.function.id == encoder);
    let (Some(encoder), Some(decoder)) =
        (encoder, DECODERS.iter().find(|found| found.function.id == decoder))
    else {
        return group();
    };
    let encoded = encoder.encode(TEXT);
    let lines = [
        encoder.function.code(TEXT),
        "\n→ ".into(),
        encoded.clone(),
        "\n".into(),
        decoder.function.code(&encoded),
        "\n→ ".into(),
    ];
    group()
        .child(el("h3").text(encoder.function.language.name()))
        .child(block().text(&lines.concat()).text(decoder.decode(&encoded).parts().1))
}

fn rule_table() -> Node {
    let row = |rule: Rule| {
        let kept: String = SYMBOLS
            .chars()
            .filter(|&symbol| symbol.is_ascii_punctuation() && !is_changed(symbol, rule.into()))
            .collect();
        el("tr")
            .child(el("th").attr("scope", "row").text(names::rule(rule).now()))
            .child(el("td").child(el("code").text(&kept)))
            .child(el("td").child(el("code").text(&spelling(' ', rule.into(), Place::Query))))
    };
    table(
        "rule-table",
        &[labels::RULE, words::ALSO_KEEPS, symbols::name(' ')].map(Phrase::now),
        Rule::ALL.map(row).into(),
    )
}

fn symbol_table() -> Node {
    let row = |symbol: char| {
        let heading = el("th")
            .attr("scope", "row")
            .attr("title", symbols::class(Class::of(symbol)).now())
            .child(el("code").text(&drawn(&symbol.to_string())));
        el("tr")
            .child(heading)
            .children(Rule::ALL.map(|rule| el("td").child(spellings(symbol, rule.into()))))
    };
    let headings: Vec<_> =
        [words::SYMBOL].into_iter().chain(Rule::ALL.map(names::rule)).map(Phrase::now).collect();
    table("symbol-table", &headings, SYMBOLS.chars().map(row).collect())
}

fn mistake(page: Page, example: Example) -> Node {
    let load = action("link", "load-mistake").text(words::LOAD.now()).on_click(move || {
        page.act(Action::Load(example));
        dom::find(".masthead").inspect(|top| top.scroll_into_view());
        dom::focus("#encoded");
    });
    el("li").child(prose(names::example(example))).text(". ").child(load)
}
