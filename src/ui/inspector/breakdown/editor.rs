//! Which field of the breakdown is open, and the edits that its controls ask for.

use leptos::prelude::*;
use urlens::edit::{Edit, EditError, is_under_signature};
use urlens::tree::NodeId;

use crate::ui::state::{Landmarks, Page, PerText};

/// What is open in a row. Nothing is changed until it is committed.
#[derive(Clone, PartialEq)]
pub enum Task {
    /// A field for this node's text.
    Type(NodeId),
    /// A field for the text of the row's node, within the line of its address.
    TypeInAddress,
    /// What the row's node holds, as indented text.
    Indented,
    /// The question whether to make this edit under a signature.
    Confirm(Edit),
    /// Why an edit that has no field was not made.
    Refused(EditError),
    /// The form that changes the row's parameter in all links.
    InAllLinks(BulkTask),
}

#[derive(Clone, Copy, PartialEq)]
pub enum BulkTask {
    Set,
    Rename,
    Remove,
}

#[derive(Clone, Copy)]
pub struct Editor {
    page: Page,
    landmarks: Landmarks,
    /// With the node of its row.
    open: PerText<Option<(NodeId, Task)>>,
    /// The row with the fields for a new parameter. They stay while other rows are used.
    adding: PerText<Option<NodeId>>,
    /// Whether those fields take the keyboard's focus when they are drawn.
    adder_takes_focus: StoredValue<bool>,
    /// An edit draws its row anew, and the new one takes the keyboard's focus.
    heir: StoredValue<Option<NodeId>>,
}

impl Editor {
    pub fn new(page: Page, landmarks: Landmarks) -> Self {
        Self {
            page,
            landmarks,
            open: PerText::new(page),
            adding: PerText::new(page),
            adder_takes_focus: StoredValue::new(false),
            heir: StoredValue::new(None),
        }
    }

    pub fn task_in(self, row: NodeId) -> Option<Task> {
        self.open.get().filter(|(open_row, _)| *open_row == row).map(|(_, task)| task)
    }

    pub fn open(self, row: NodeId, task: Task) {
        self.open.set(Some((row, task)));
    }

    pub fn close(self) {
        self.open.set(None);
    }

    /// The node that has a field open for its text.
    pub fn typed_node(self) -> Option<NodeId> {
        match self.open.get()? {
            (_, Task::Type(node)) | (node, Task::TypeInAddress) => Some(node),
            _ => None,
        }
    }

    pub fn is_adding_to(self, holder: NodeId) -> bool {
        self.adding.get() == Some(holder)
    }

    /// Opens the fields for a new parameter of `holder`, or closes them.
    pub fn add_to(self, holder: Option<NodeId>) {
        self.adding.set(holder);
        self.adder_takes_focus.set_value(true);
        request_animation_frame(move || _ = self.adder_takes_focus.try_set_value(false));
    }

    pub fn adder_takes_focus(self) -> bool {
        self.adder_takes_focus.get_value()
    }

    pub fn is_signed(self, node: NodeId) -> bool {
        self.page.focus().node(node).is_some_and(is_under_signature)
    }

    pub fn apply(self, edit: &Edit) -> Result<(), EditError> {
        self.page.rewrite(|focus| edit.apply(&focus.document.tree))
    }

    /// Moves or removes a parameter, but asks first if that could break a signature.
    pub fn ask_to_apply(self, edit: Edit) {
        if self.is_signed(edit.node()) {
            self.open(edit.node(), Task::Confirm(edit))
        } else {
            self.apply_to_row(&edit)
        }
    }

    pub fn apply_to_row(self, edit: &Edit) {
        let focus = self.page.focus();
        let new_place = match edit {
            Edit::Move(id, shift) => focus.node(*id).and_then(|node| shift.neighbour(node)),
            _ => None,
        };
        self.close();
        match (self.apply(edit), new_place) {
            (Err(error), _) => self.open(edit.node(), Task::Refused(error)),
            (Ok(()), Some(node)) => self.bequeath_focus(node.id()),
            (Ok(()), None) => self.landmarks.hand_focus_to_undo(),
        }
    }

    pub fn bequeath_focus(self, row: NodeId) {
        self.heir.set_value(Some(row));
        request_animation_frame(move || _ = self.heir.try_set_value(None));
    }

    pub fn inherits_focus(self, row: NodeId) -> bool {
        self.heir.get_value() == Some(row)
    }
}
