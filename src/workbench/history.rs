use std::mem::replace;

use super::input::Input;

const MOST_STEPS: usize = 50;
const MOST_BYTES: usize = 16_000_000;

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
        let bytes = |past: &[Input]| past.iter().map(Input::size).sum::<usize>();
        while self.past.len() > MOST_STEPS
            || (self.past.len() > 1 && bytes(&self.past) > MOST_BYTES)
        {
            self.past.remove(0);
        }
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
