//! The reference below the tool. Every result in it comes from the core.

use leptos::either::Either;
use leptos::prelude::*;
use urlens::charset::{Charset, Choice};
use urlens::codec::{Options, Rule, encode};
use urlens::languages::{DECODERS, ENCODERS};
use urlens::servers::conventions::Convention;
use urlens::workbench::symbols::{SYMBOLS, SymbolClass, SymbolPlace, is_changed, spelling};
use urlens::workbench::{Action, Example};

use super::dom;
use super::header::Spellings;
use super::state::{Landmarks, Page, lang, t};
use super::text::guide::{self as words, GuideBlock, SECTIONS};
use super::text::notation::with_signs;
use super::text::{Phrase, labels, names, queries, symbols};
use super::widgets::{Folded, live};

#[component]
pub fn Guide() -> impl IntoView {
    let details = expect_context::<Landmarks>().guide;

    view! { <Folded title=labels::GUIDE details attr:id="guide" attr:tabindex="-1"><Sections /></Folded> }
}

#[component]
fn Sections() -> impl IntoView {
    let section = |(title, blocks): &'static (Phrase, &[GuideBlock])| {
        view! {
            <details class="topic">
                <summary>{t(*title)}</summary>
                <div class="prose">{blocks.iter().map(block).collect_view()}</div>
            </details>
        }
    };
    SECTIONS.iter().map(section).collect_view()
}

fn block(block: &'static GuideBlock) -> AnyView {
    match *block {
        GuideBlock::Text(phrase) => view! { <p><Prose phrase /></p> }.into_any(),
        GuideBlock::List(phrases) => {
            let item = |&phrase| view! { <li><Prose phrase /></li> };
            view! { <ul>{phrases.iter().map(item).collect_view()}</ul> }.into_any()
        }
        GuideBlock::Encoded(rule, input) => {
            view! { <Sample how=names::rule(rule) input result=encode(input, rule.into()).text /> }
                .into_any()
        }
        GuideBlock::InCharset(name, input) => {
            let charset = Charset::for_label(name).map_or(Choice::Automatic, Choice::Fixed);
            let result = encode(input, Options { charset, ..Options::default() }).text;
            view! { <Sample how=Phrase(name, name) input result /> }.into_any()
        }
        GuideBlock::ByFunction(id, input) => {
            let encoder = ENCODERS.iter().find(|encoder| encoder.function.id == id);
            let sample = encoder.map(|encoder| {
                let name = encoder.function.name;
                view! { <Sample how=Phrase(name, name) input result=encoder.encode(input) /> }
            });
            sample.into_any()
        }
        GuideBlock::Conventions(input) => {
            let sample = |convention: Convention| {
                let result = convention.to_query(input).unwrap_or_default();
                view! { <Sample how=queries::convention(convention).0 input result /> }
            };
            Convention::ALL.map(sample).into_any()
        }
        GuideBlock::Code(encoder, decoder) => view! { <Code encoder decoder /> }.into_any(),
        GuideBlock::Rules => view! { <RuleTable /> }.into_any(),
        GuideBlock::Symbols => view! { <SymbolTable /> }.into_any(),
        GuideBlock::Mistakes => {
            let item = |&example| view! { <Mistake example /> };
            view! { <ul>{Example::MISTAKES.iter().map(item).collect_view()}</ul> }.into_any()
        }
    }
}

/// A phrase in which the text between backticks is shown as code.
#[component]
fn Prose(phrase: Phrase) -> impl IntoView {
    let stretch = |(index, text): (usize, &'static str)| {
        if index % 2 == 0 {
            Either::Left(text)
        } else {
            Either::Right(view! { <code>{text}</code> })
        }
    };
    live(move || phrase.of(lang()).split('`').enumerate().map(stretch).collect_view())
}

#[component]
fn Sample(how: Phrase, input: &'static str, result: String) -> impl IntoView {
    view! {
        <p class="sample">
            <span class="muted">{t(how)}</span>
            <code>{input}</code>
            " → "
            <code>{result}</code>
        </p>
    }
}

/// Lines of code for an encoder and a decoder, by id.
#[component]
fn Code(encoder: &'static str, decoder: &'static str) -> impl IntoView {
    const TEXT: &str = "año nuevo & C++";
    let encoder = ENCODERS.iter().find(|candidate| candidate.function.id == encoder);
    let decoder = DECODERS.iter().find(|candidate| candidate.function.id == decoder);
    encoder.zip(decoder).map(|(encoder, decoder)| {
        let encoded = encoder.encode(TEXT);
        let (encode, decode) = (encoder.function.code(TEXT), decoder.function.code(&encoded));
        let lines =
            format!("{encode}\n→ {encoded}\n{decode}\n→ {}", decoder.decode(&encoded).text());
        view! {
            <h3>{encoder.function.language.name()}</h3>
            <pre tabindex="0">{lines}</pre>
        }
    })
}

#[component]
fn RuleTable() -> impl IntoView {
    let row = |rule: Rule| {
        let is_kept =
            |&symbol: &char| symbol.is_ascii_punctuation() && !is_changed(symbol, rule.into());
        let kept: String = SYMBOLS.chars().filter(is_kept).collect();
        view! {
            <tr>
                <th scope="row">{t(names::rule(rule))}</th>
                <td><code>{kept}</code></td>
                <td><code>{spelling(' ', rule.into(), SymbolPlace::Query)}</code></td>
            </tr>
        }
    };

    view! {
        <table class="rule-table">
            <thead>
                <tr>{[labels::RULE, words::ALSO_KEEPS, symbols::name(' ')].map(heading)}</tr>
            </thead>
            <tbody>{Rule::ALL.map(row)}</tbody>
        </table>
    }
}

#[component]
fn SymbolTable() -> impl IntoView {
    let row = |symbol: char| {
        view! {
            <tr>
                <th scope="row" title=t(symbols::class(SymbolClass::of(symbol)))>
                    <code>{with_signs(&symbol.to_string())}</code>
                </th>
                {Rule::ALL.map(|rule| view! { <td><Spellings symbol options=rule.into() /></td> })}
            </tr>
        }
    };

    view! {
        <table class="symbol-table">
            <thead>
                <tr>{heading(words::SYMBOL)} {Rule::ALL.map(names::rule).map(heading)}</tr>
            </thead>
            <tbody>{SYMBOLS.chars().map(row).collect_view()}</tbody>
        </table>
    }
}

fn heading(title: Phrase) -> impl IntoView {
    view! { <th scope="col">{t(title)}</th> }
}

#[component]
fn Mistake(example: Example) -> impl IntoView {
    let (page, landmarks) = (expect_context::<Page>(), expect_context::<Landmarks>());
    let load = move |_| {
        page.act(Action::Load(example));
        window().scroll_to_with_x_and_y(0.0, 0.0);
        dom::focus(landmarks.encoded.get_untracked());
    };

    view! {
        <li>
            <Prose phrase=names::example(example) />
            ". "
            <button class="link" data-action="load-mistake" on:click=load>{t(words::LOAD)}</button>
        </li>
    }
}
