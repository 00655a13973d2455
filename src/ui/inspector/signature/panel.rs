use super::fields::{AskedField, SecretField};
use super::texts::{ServerVersion, SignedTexts};
use crate::ui::inspector::inspection::Inspection;
use crate::ui::inspector::tab::{Tab, TabPanel};
use crate::ui::state::{Page, lang, t};
use crate::ui::text::signatures as words;
use crate::ui::widgets::{ShowIf, UserText, live};
use leptos::prelude::*;
use urlens::signatures::{CheckResult, Given, Obstacle, Protocol, SignatureVerdict, Signed};
use urlens::tree::Masks;

#[component]
pub fn SignatureTab() -> impl IntoView {
    let (page, inspection) = (expect_context::<Page>(), expect_context::<Inspection>());
    let read = move |assumed: Given, masks: &Masks| {
        let given = [inspection.given.get(), assumed].concat();
        Signed::of(page.focus().node(inspection.signed.get()?)?, &given, masks)
    };
    // `Signed` has no equality, so each value counts as new.
    let is_new = |_: Option<&_>, _: Option<&_>| true;
    let as_given = Memo::new_with_compare(move |_| read(Given::new(), Masks::none()), is_new);
    let result = Memo::new(move |_| Some(as_given.read().as_ref()?.examine(&page.keys.read())));
    let assumed = Memo::new(move |_| result.get().map(|result| result.assumed).unwrap_or_default());
    // The signed texts are those of the assumption that gives the signature.
    let real = Memo::new_with_compare(move |_| read(assumed.get(), Masks::none()), is_new);
    let shown = Memo::new_with_compare(
        move |_| read(assumed.get(), page.focus().masks(page.is_revealed())),
        is_new,
    );
    let protocol = Memo::new(move |_| real.read().as_ref().map(Signed::protocol));
    let fields = Memo::new(move |_| {
        as_given.read().as_ref().map(|signed| signed.fields.clone()).unwrap_or_default()
    });
    let can_check = Memo::new(move |_| {
        real.read().as_ref().is_some_and(|signed| {
            !matches!(signed.obstacle(), Some(Obstacle::Algorithm(_) | Obstacle::Version2))
        })
    });
    let title = move || {
        let text = shown
            .read()
            .as_ref()
            .map(|signed| words::title(signed.protocol(), signed.algorithm()))?;
        Some(view! { <UserText text=&text /> })
    };
    let verdict = move || result.get().map(|result| view! { <VerdictText result /> });

    view! {
        <TabPanel tab=Tab::Signature>
            <div class="signature-fields">
                <h3>{live(title)}</h3>
                <For
                    each=move || fields.get()
                    key=move |field| (field.input.clone(), field.assumed.clone(), page.text_number())
                    children=move |field| view! { <AskedField field assumed /> }
                />
                <ShowIf when=can_check>
                    <SecretField id="secret" label=Signal::derive(move || words::secret(protocol.get())) key=|keys| &mut keys.secret />
                    <ShowIf when=move || protocol.get() == Some(Protocol::OAuth1)>
                        <SecretField id="token-secret" label=words::TOKEN_SECRET key=|keys| &mut keys.token_secret />
                    </ShowIf>
                </ShowIf>
            </div>
            <div role="status">{live(verdict)}</div>
            <ShowIf when=move || protocol.get() != Some(Protocol::SigV2)>
                <SignedTexts real shown />
            </ShowIf>
            <ShowIf when=move || matches!(protocol.get(), Some(Protocol::SigV4 | Protocol::OAuth1))>
                <ServerVersion real shown />
            </ShowIf>
        </TabPanel>
    }
}

#[component]
fn VerdictText(result: CheckResult) -> impl IntoView {
    let (signature, notice, class) = match result.verdict {
        SignatureVerdict::Matches => (Some("matches"), None, "banner good"),
        SignatureVerdict::Explained(_) => (Some("explained"), None, "banner warn"),
        SignatureVerdict::Differs | SignatureVerdict::DiffersUntried => {
            (Some("differs"), None, "banner warn")
        }
        SignatureVerdict::NeedsSecret
        | SignatureVerdict::NeedsTokenSecret
        | SignatureVerdict::NeedsField => (None, Some("signature-needs"), "banner"),
        SignatureVerdict::Unchecked(_) | SignatureVerdict::BodyUnchecked(_) => {
            (None, Some("signature-unchecked"), "banner")
        }
    };
    let is_match = result.verdict == SignatureVerdict::Matches;
    let sentence = move || {
        let text = words::check_result(&result, lang());
        view! { <UserText text=&text /> }
    };

    view! {
        <p class=class data-signature=signature data-notice=notice data-level=notice.map(|_| "info")>
            <span>{live(sentence)}</span>
            {is_match.then(|| view! { <span class="muted">{t(words::NOT_EXPIRY)}</span> })}
        </p>
    }
}
