use std::sync::Arc;

use leptos::prelude::*;
use urlens::codec::{Conversion, Options};
use urlens::document::Document;
use urlens::edit::EditError;
use urlens::findings::Notice;
use urlens::signatures::Keys;
use urlens::workbench::answer::Answer;
use urlens::workbench::breakdown::Part;
use urlens::workbench::{Action, Caret, Focus, PanelInputs, Workbench};

use super::release::{released, released_memo};

/// The user's text and choices. Reading any of it is tracked.
#[derive(Clone, Copy)]
pub struct Page {
    bench: RwSignal<Workbench>,
    document: Memo<Arc<Document>>,
    focus: Memo<Focus>,
    answer: Memo<Arc<Answer>>,
    options: Memo<Options>,
    notices: Memo<Arc<[Notice]>>,
    /// Fires for what is typed into the panels, which has no bearing on the boxes.
    panels_changed: Trigger,
    caret: RwSignal<Caret>,
    selection: RwSignal<Option<Arc<Part>>>,
    text_number: RwSignal<u64>,
    /// The number of the text whose passwords are shown.
    revealed: RwSignal<Option<u64>>,
    /// The secrets of the Signature tab. They stay out of the workbench, and so out of Undo.
    pub keys: RwSignal<Keys>,
}

impl Page {
    pub fn new() -> Self {
        let bench = RwSignal::new(Workbench::default());
        let caret = RwSignal::new(Caret::default());
        let document = Memo::new(move |_| bench.read().document().clone());
        let focus = Memo::new(move |_| Focus::new(&document.get(), caret.get()));
        let (text_number, revealed) = (RwSignal::new(0), RwSignal::new(None));
        let is_built = Memo::new(move |_| bench.read().is_built());
        let answer = move |_: Option<&_>| {
            let answer = Answer::of(&focus.get(), revealed.get() == Some(text_number.get()));
            // Nobody wants a campaign link cleaned that they have just built.
            Arc::new(Answer { link: answer.link.filter(|_| !is_built.get()), ..answer })
        };
        Self {
            bench,
            document,
            focus,
            answer: Memo::new(answer),
            options: Memo::new(move |_| bench.read().conversion().options),
            notices: Memo::new(move |_| bench.read().notices().into()),
            panels_changed: Trigger::new(),
            caret,
            selection: RwSignal::new(None),
            text_number,
            revealed,
            keys: RwSignal::default(),
        }
    }

    pub fn act(self, action: Action) {
        self.select(None);
        if matches!(action, Action::Clear) {
            self.keys.set(Keys::default());
        }
        if !matches!(action, Action::Rewrite { .. }) {
            *self.text_number.write() += 1;
        }
        self.bench.write().apply(action);
    }

    /// Puts what `edit` makes of the focused text in its place, as one step of Undo.
    pub fn rewrite(
        self,
        edit: impl FnOnce(&Focus) -> Result<String, EditError>,
    ) -> Result<(), EditError> {
        let focus = self.focus();
        let edited = edit(&focus)?;
        if let Some(action) = self.bench(|bench| bench.rewriting(&focus, &edited))? {
            // The caret's offset could come to lie in another link.
            if let Some(stepper) = focus.stepper() {
                self.caret.set(stepper.current);
            }
            self.act(action);
        }
        Ok(())
    }

    pub fn bench<T>(self, read: impl FnOnce(&Workbench) -> T) -> T {
        released(self.bench).with(read)
    }

    pub fn conversion(self) -> Arc<Conversion> {
        self.document().conversion.clone()
    }

    pub fn document(self) -> Arc<Document> {
        released_memo(self.document).get()
    }

    /// The link or value that the panels show.
    pub fn focus(self) -> Focus {
        released_memo(self.focus).get()
    }

    pub fn answer(self) -> Arc<Answer> {
        released_memo(self.answer).get()
    }

    pub fn is_revealed(self) -> bool {
        released(self.revealed).get().is_some_and(|number| number == self.text_number())
    }

    pub fn reveal(self, is_revealed: bool) {
        // A selected part is a copy, which would stay as it was.
        self.select(None);
        self.revealed.set(is_revealed.then(|| self.text_number()));
    }

    pub fn options(self) -> Options {
        released_memo(self.options).get()
    }

    pub fn notices(self) -> Arc<[Notice]> {
        released_memo(self.notices).get()
    }

    pub fn panels(self) -> PanelInputs {
        released(self.panels_changed).track();
        self.bench(|bench| bench.panels().clone())
    }

    /// Unlike an action, this keeps the selection, which the panels work on.
    pub fn set_panels(self, change: impl FnOnce(&mut PanelInputs)) {
        change(self.bench.write_untracked().panels_mut());
        self.panels_changed.notify();
    }

    /// `offset` is the caret's in the plain text, if that box has the focus.
    pub fn follow_plain_caret(self, offset: Option<usize>) {
        if self.bench.try_with_untracked(|bench| bench.has_left_ampersand(offset)) == Some(true) {
            self.bench.write().settle();
        }
    }

    pub fn move_caret(self, caret: Caret) {
        if caret == self.caret.get_untracked() {
            return;
        }
        let shown = self.focus.get_untracked();
        self.caret.set(caret);
        if self.focus.get_untracked() != shown {
            self.select(None);
            self.set_panels(|panels| panels.json = None);
            *self.text_number.write() += 1;
        }
    }

    /// A number that changes whenever the panels come to show another text. An edited parameter makes none.
    pub fn text_number(self) -> u64 {
        released(self.text_number).get()
    }

    /// The part of the breakdown that the user has picked.
    pub fn selection(self) -> Option<Arc<Part>> {
        released(self.selection).get()
    }

    pub fn is_selected(self, part: &Part) -> bool {
        self.selection().is_some_and(|selected| selected.is_same_row(part))
    }

    pub fn select(self, selection: Option<Arc<Part>>) {
        if *self.selection.read_untracked() != selection {
            self.selection.set(selection);
        }
    }
}
