//! The texts that are signed, and the server's version of them.

use crate::ui::state::{Clipboard, Page, lang, t};
use crate::ui::text::{Phrase, labels, notices, signatures as words};
use crate::ui::widgets::{Excerpt, MultilineText, TextField, UserText, Warning, live};
use leptos::either::EitherOf3;
use leptos::prelude::*;
use urlens::percent::sets;
use urlens::secrets::masked;
use urlens::signatures::{Agreement, ServerDifference, Signed};
use urlens::text::is_longer_than;
use urlens::tree::MASK;
use urlens::workbench::MAX_CHARACTERS;

/// The signed texts, each with a Copy button. `shown` has its passwords masked, and `real` is for
/// copying.
#[component]
pub fn SignedTexts(real: Memo<Option<Signed>>, shown: Memo<Option<Signed>>) -> impl IntoView {
    let clipboard = expect_context::<Clipboard>();
    let block = move |name: &'static str, title: Phrase, read: fn(&Signed) -> Option<String>| {
        let text = shown.with(|shown| {
            let shown = shown.as_ref()?;
            Some(readable_masks(shown.without_false_hashes(&read(shown)?, real.read().as_ref()?)))
        })?;
        let copy = move |_| {
            if let Some(text) = real.read().as_ref().and_then(read) {
                clipboard.copy(text.into());
            }
        };
        let text = view! { <MultilineText text=&text attr:data-field=name /> };
        Some(view! {
            <div class="signed-text">
                <h3 class="caption">{t(title)}</h3>
                <button class="link" data-action=format!("copy-{name}") on:click=copy>{t(labels::COPY)}</button>
                {text}
            </div>
        })
    };

    view! {
        {live(move || block("canonical", words::canonical(real.read().as_ref()?.protocol()), |signed| Some(signed.canonical.text.clone())))}
        {live(move || block("string-to-sign", words::STRING_TO_SIGN, |signed| Some(signed.string_to_sign()?.text)))}
    }
}

/// Decodes the masks in `text`, which went through the signer's encoder once or twice like any
/// text.
fn readable_masks(text: String) -> String {
    let once = sets::STRICT.encode(MASK);
    text.replace(&once.replace('%', "%25"), MASK).replace(&once, MASK)
}

#[component]
pub fn ServerVersion(real: Memo<Option<Signed>>, shown: Memo<Option<Signed>>) -> impl IntoView {
    let page = expect_context::<Page>();
    let pasted = Memo::new(move |_| page.panels().server_version);
    let result = move || {
        let (pasted, lang) = (pasted.get(), lang());
        if pasted.trim().is_empty() {
            return None;
        }
        if is_longer_than(&pasted, MAX_CHARACTERS) {
            return Some(EitherOf3::A(
                view! { <Warning kind="too-long">{notices::too_long(lang)}</Warning> },
            ));
        }
        let canonical = |signed: Memo<Option<Signed>>| {
            signed.read().as_ref().map(|signed| signed.canonical.clone())
        };
        let has_password = canonical(real) != canonical(shown)
            || (!page.is_revealed() && masked(&pasted) != *pasted);
        let (id, sentence) = match real.read().as_ref()?.compare(&pasted) {
            Agreement::Differs(difference) => {
                return Some(EitherOf3::B(view! { <FirstDifference difference has_password /> }));
            }
            Agreement::Same => ("same", words::SERVER_AGREES),
            Agreement::NotFound => ("not-found", words::NOT_FOUND),
        };
        Some(EitherOf3::C(view! { <p class="summary" data-server=id>{sentence.of(lang)}</p> }))
    };

    view! {
        <div class="entry server-version">
            <TextField
                label=words::SERVER_VERSION
                value=pasted
                on_input=move |text: String| page.set_panels(|panels| panels.server_version = text.into())
                attr:id="server-version"
            />
        </div>
        <div role="status">{live(result)}</div>
    }
}

/// Where the pasted text first differs. With a password, only the position is given, since an
/// excerpt could show some of it.
#[component]
fn FirstDifference(difference: ServerDifference, has_password: bool) -> impl IntoView {
    let ServerDifference { byte, part, excerpts: [ours, theirs] } = difference;
    let sentence = move || {
        let text = words::first_difference(byte, &part, lang());
        view! { <UserText text=&text /> }
    };
    let excerpts = (!has_password).then(|| {
        view! {
            <dl>
                <dt>{t(words::HERE)}</dt>
                <dd><Excerpt pieces=ours /></dd>
                <dt>{t(words::THEIRS)}</dt>
                <dd><Excerpt pieces=theirs /></dd>
            </dl>
        }
    });

    view! {
        <div class="summary difference" data-server="differs" data-position=byte.to_string()>
            <p>{live(sentence)}</p>
            {excerpts}
        </div>
    }
}
