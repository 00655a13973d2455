//! The one history of Undo. A step is a paste, a run of typing or of rows, or a button that changes the text.

use super::input::Input;
use super::panel_inputs::PanelInputs;
use super::typing::Keystroke;

const MAX_STEPS: usize = 500;
const MAX_BYTES: usize = 16_000_000;

#[derive(Clone, Debug, Default)]
pub(super) struct History {
    past: Vec<Step>,
    undone: Vec<Step>,
    /// The last action, if the next one may continue its step.
    run: Option<Run>,
}

/// The last of several actions that are one step.
#[derive(Clone, Debug)]
enum Run {
    Typing(Keystroke),
    Rows,
}

/// The input on the other side of one step.
#[derive(Clone, Debug)]
struct Step {
    input: Input,
    /// Whether the step was typing in a box, which has no bearing on what the panels hold.
    is_typing: bool,
}

impl History {
    /// Notes that a button has changed `before`.
    pub fn remember_button(&mut self, before: Input) {
        self.run = None;
        self.push(Step { input: before, is_typing: false });
    }

    /// Notes that a row of the table has taken the place of `before`.
    pub fn remember_row(&mut self, before: Input) {
        if !matches!(self.run.replace(Run::Rows), Some(Run::Rows)) {
            self.push(Step { input: before, is_typing: false });
        }
    }

    /// Notes that `before` is about to be changed by `keystroke`, or by a paste if there is none.
    pub fn remember_typing(&mut self, before: &Input, keystroke: Option<Keystroke>) {
        let last = std::mem::replace(&mut self.run, keystroke.clone().map(Run::Typing));
        if !matches!((keystroke, last), (Some(keystroke), Some(Run::Typing(last))) if keystroke.continues(&last))
        {
            self.push(Step { input: before.clone(), is_typing: true });
        }
    }

    pub fn undo(&mut self, current: &mut Input) {
        self.run = None;
        self.undone.extend(self.past.pop().map(|step| step.swap_with(current)));
    }

    pub fn redo(&mut self, current: &mut Input) {
        self.run = None;
        self.past.extend(self.undone.pop().map(|step| step.swap_with(current)));
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    fn push(&mut self, step: Step) {
        self.undone.clear();
        self.past.push(step);
        let size = |steps: &[Step]| steps.iter().map(|step| step.input.size()).sum::<usize>();
        while self.past.len() > MAX_STEPS || (self.past.len() > 1 && size(&self.past) > MAX_BYTES) {
            self.past.remove(0);
        }
    }
}

impl Step {
    /// Makes its input the `current` one, and becomes the step that leads back.
    fn swap_with(mut self, current: &mut Input) -> Self {
        if self.is_typing {
            self.input.panels =
                PanelInputs { json: self.input.panels.json, ..current.panels.clone() };
        }
        std::mem::swap(&mut self.input, current);
        self
    }
}
