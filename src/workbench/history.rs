use std::mem::replace;
use std::sync::Arc;

use super::input::Input;
use crate::text::textarea_value;

const MAX_STEPS: usize = 500;
const MAX_BYTES: usize = 16_000_000;

/// Earlier inputs. Undo may cover text typed since the button, so Redo can bring that back.
#[derive(Clone, Debug, Default)]
pub(super) struct History {
    past: Vec<Input>,
    undone: Vec<Input>,
}

impl History {
    pub fn remember(&mut self, input: Input) {
        self.forget_redo();
        self.past.push(input);
        drop_oldest(&mut self.past, Input::size);
    }

    pub fn forget_redo(&mut self) {
        self.undone.clear();
    }

    pub fn undo(&mut self, current: &mut Input) {
        self.undone.extend(self.past.pop().map(|earlier| replace(current, earlier)));
    }

    pub fn redo(&mut self, current: &mut Input) {
        self.past.extend(self.undone.pop().map(|later| replace(current, later)));
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }
}

/// The states that an edited text went through, for the browser's own undo. That restores only the
/// plain text, which would otherwise count as newly typed and lose its pasted bytes.
#[derive(Clone, Debug, Default)]
pub(super) struct Keystrokes(Vec<(Arc<str>, Input)>);

impl Keystrokes {
    pub fn remember(&mut self, plain: Arc<str>, input: Input) {
        self.0.push((plain, input));
        drop_oldest(&mut self.0, |(_, input)| input.size());
    }

    /// The latest state in which the plain box held `shown`.
    pub fn find(&self, shown: &str) -> Option<Input> {
        self.0
            .iter()
            .rev()
            .find(|(plain, _)| textarea_value(plain) == shown)
            .map(|(_, input)| input.clone())
    }
}

fn drop_oldest<T>(steps: &mut Vec<T>, size: fn(&T) -> usize) {
    while steps.len() > MAX_STEPS
        || (steps.len() > 1 && steps.iter().map(size).sum::<usize>() > MAX_BYTES)
    {
        steps.remove(0);
    }
}
