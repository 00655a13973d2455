//! An offered repair changes something, Undo takes it back, and a correct link is offered none.

#![no_main]

use urlens::codec::{Rule, Side, encode};
use urlens::repairs::Repair;
use urlens::workbench::{Action, Typing, Workbench};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let correct = format!("https://example.com/?q=a{}", encode(text, Rule::Value.into()).text);
    for repair in Repair::ALL {
        assert_ne!(repair.apply(text).as_deref(), Some(text));
        assert_ne!(repair.force(text).as_deref(), Some(text));
        // Garbled letters are garbled however well they are encoded.
        assert!(repair == Repair::Mojibake || repair.apply(&correct).is_none());
    }
    let mut bench = Workbench::default();
    bench.apply(Action::Type(Side::Encoded, Typing::paste(text)));
    for cure in bench.notices().iter().flat_map(|notice| notice.finding.cures()) {
        bench.apply(Action::Cure(cure));
        bench.apply(Action::Undo);
        assert_eq!(&*bench.text(Side::Encoded), text);
    }
});
