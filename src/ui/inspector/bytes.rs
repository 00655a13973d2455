//! The Bytes tab.

use super::tab::{Tab, TabPanel};
use crate::ui::state::{Page, PerText, lang, t};
use crate::ui::text::notation::{code_point, hex};
use crate::ui::text::{Lang, labels, names, sentences};
use crate::ui::widgets::{ShowIf, UserText, live};
use leptos::either::Either;
use leptos::prelude::*;
use urlens::codec::Side;
use urlens::document::Document;
use urlens::text::is_invisible;
use urlens::tree::MASK;
use urlens::workbench::breakdown::ROWS_AT_A_TIME;
use urlens::workbench::bytes::{ByteFilter, ByteRow, ByteTable};

#[component]
pub fn BytesTab() -> impl IntoView {
    let page = expect_context::<Page>();
    let (only_unusual, extra_rows) = (RwSignal::new(false), PerText::<usize>::new(page));
    let table = Memo::new(move |_| {
        let filter = if only_unusual.get() { ByteFilter::Unusual } else { ByteFilter::All };
        let rows = ROWS_AT_A_TIME + extra_rows.get();
        if let Some(part) = page.selection() {
            return ByteTable::of(
                &part.conversion(page.options().charset),
                (Side::Plain, &part.secrets),
                filter,
                rows,
            );
        }
        let Document { conversion, tree, passwords, .. } = &*page.document();
        let secrets = if page.is_revealed() { &[] } else { passwords.in_text(tree.root()) };
        ByteTable::of(conversion, (conversion.original(), secrets), filter, rows)
    });
    let summary = move || {
        let (table, lang) = (table.read(), lang());
        let name = page.selection().map(|part| names::part_title(&part, lang));
        let subject = name.map(|name| sentences::value_of(&name, lang) + " ").unwrap_or_default();
        let sentence = subject + &sentences::totals(table.plain, table.encoded, lang);
        view! { <UserText text=&sentence /> }
    };
    let rows = move || {
        let lang = lang();
        table.read().rows.iter().map(|row| view! { <ByteRow row lang /> }).collect_view()
    };
    let is_empty = move || table.read().encoded.characters == 0;

    view! {
        <label class="check tools end">
            <input type="checkbox" id="only-unusual" on:change=move |event| only_unusual.set(event_target_checked(&event)) />
            {t(labels::ONLY_UNUSUAL)}
        </label>
        <TabPanel tab=Tab::Bytes>
            <ShowIf when=move || !is_empty() fallback=|| view! { <p class="empty">{t(labels::NO_BYTES)}</p> }>
                <p class="summary">{live(summary)}</p>
                <ShowIf
                    when=move || !table.read().rows.is_empty()
                    fallback=|| view! { <p class="note">{t(labels::NONE_UNUSUAL)}</p> }
                >
                    <table class="bytes" id="bytes">
                        <thead>
                            <tr>
                                <th scope="col">{t(labels::POSITION)}</th>
                                <th scope="col">{t(labels::CHARACTER)}</th>
                                <th scope="col">{t(labels::CODE_POINT)}</th>
                                <th scope="col">{t(labels::BYTES)}</th>
                                <th scope="col">{t(names::side(Side::Encoded))}</th>
                            </tr>
                        </thead>
                        <tbody>{live(rows)}</tbody>
                    </table>
                </ShowIf>
                <p class="note" hidden=move || !table.read().has_more>
                    <button class="link" data-action="more" on:click=move |_| extra_rows.set(extra_rows.get() + ROWS_AT_A_TIME)>
                        {t(labels::SHOW_MORE)}
                    </button>
                </p>
            </ShowIf>
        </TabPanel>
    }
}

#[component]
fn ByteRow<'a>(row: &'a ByteRow, lang: Lang) -> impl IntoView + use<> {
    let drawn = |text: &str| {
        let text = &text.replace(' ', "␣");
        view! { <UserText text /> }
    };
    let characters = || row.text.iter().flat_map(|text| text.chars());
    let character = match (&row.text, characters().find(|&character| is_invisible(character))) {
        _ if row.is_masked => Either::Right(drawn(MASK)),
        (None, _) => Either::Left(labels::NOT_TEXT.of(lang)),
        (_, Some(invisible)) => Either::Left(names::invisible(invisible).of(lang)),
        (Some(text), None) => Either::Right(drawn(text)),
    }
    .map_left(|words| view! { <span class="tag warn">{words}</span> });
    let code_points = characters().map(code_point).collect::<Vec<_>>().join(" ");
    let (position, bytes, spelling) =
        (lang.number(row.position), hex(&row.bytes), drawn(&row.spelling));

    view! {
        <tr class:muted=row.text.as_ref() == Some(&row.spelling)>
            <th scope="row">{position}</th>
            <td>{character}</td>
            <td>{code_points}</td>
            <td>{bytes}</td>
            <td>{spelling}</td>
        </tr>
    }
}
