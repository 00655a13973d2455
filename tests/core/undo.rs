//! Undo has one history, of buttons, pastes and runs of typing.

use urlens::codec::Side;
use urlens::findings::Cure;
use urlens::workbench::{Action, Scope, Typing};

use crate::support::User;

fn type_keys(user: &mut User, text: &str) {
    for key in text.chars() {
        let before = user.plain().to_owned();
        user.replace(Side::Plain, &before, &key.to_string(), "");
    }
}

fn backspace(user: &mut User, count: usize) {
    for _ in 0..count {
        let mut before = user.plain().to_owned();
        before.pop();
        user.replace(Side::Plain, &before, "", "");
    }
}

/// The encoded text after each Undo, until there is no more to take back.
fn steps_back(user: &mut User) -> Vec<String> {
    std::iter::from_fn(|| user.0.can_undo().then(|| user.act(Action::Undo).encoded().to_owned()))
        .collect()
}

#[test]
fn a_deleted_message_comes_back_before_the_link_that_was_cleared() {
    let mut user = User::pasting("/?a=1");
    user.act(Action::Clear);
    type_keys(&mut user, "hi there");
    backspace(&mut user, 8);
    assert_eq!(steps_back(&mut user), ["hi%20there", "", "/?a=1", ""]);
}

#[test]
fn an_edit_is_taken_back_before_its_paste_and_all_can_be_redone() {
    let mut user = User::pasting("/a");
    user.act(Action::Clear).paste("/b?n=%31").edit(Side::Plain, "b", "c");
    assert_eq!(steps_back(&mut user), ["/b?n=%31", "", "/a", ""]);
    let redone: Vec<_> = (0..4).map(|_| user.act(Action::Redo).encoded().to_owned()).collect();
    assert_eq!(redone, ["/a", "", "/b?n=%31", "/c?n=%31"]);
}

#[test]
fn typing_elsewhere_or_over_a_selection_is_a_new_step() {
    let mut user = User::default();
    type_keys(&mut user, "abc");
    user.replace(Side::Plain, "", "x", "abc").replace(Side::Plain, "", "y", "abc");
    assert_eq!(steps_back(&mut user), ["xabc", "abc", ""]);
}

#[test]
fn a_composition_is_one_step() {
    let mut user = User::default();
    for text in ["n", "に", "にh", "日本"] {
        let caret = text.encode_utf16().count();
        let typing = Typing {
            text: text.into(),
            caret,
            scope: Scope::Part,
            is_composition: true,
            ..Typing::default()
        };
        user.act(Action::Type(Side::Plain, typing));
    }
    assert_eq!(steps_back(&mut user), [""]);
}

#[test]
fn undo_restores_the_pasted_bytes() {
    let mut user = User::pasting("a=%31&b=x+y");
    assert_eq!(user.edit(Side::Plain, "&", "").act(Action::Undo).encoded(), "a=%31&b=x+y");
    assert_eq!(user.write("").act(Action::Undo).encoded(), "a=%31&b=x+y");
}

#[test]
fn taking_back_typing_leaves_the_panels_alone() {
    let mut user = User::pasting("/a");
    user.edit(Side::Plain, "a", "b").0.panels_mut().second = "/c".into();
    assert_eq!(&*user.act(Action::Undo).0.panels().second, "/c");
}

#[test]
fn a_button_that_changes_nothing_is_no_step() {
    let mut user = User::pasting("/a");
    assert!(user.act(Action::Cure(Cure::Peel)).notice("not-changed").is_some());
    assert_eq!(steps_back(&mut user), [""]);
}

#[test]
fn looking_through_the_rows_of_a_table_is_one_step() {
    let mut user = User::pasting("mine");
    for row in ["/a", "/b", "/c"] {
        user.act(Action::LoadRow(row.into()));
    }
    user.paste("other").act(Action::LoadRow("/d".into()));
    assert_eq!(steps_back(&mut user), ["other", "/c", "mine", ""]);
}
