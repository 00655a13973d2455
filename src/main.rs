//! The page's program.

mod ui;

use wasm_bindgen::prelude::wasm_bindgen;

/// Starts the page. `boot.js` calls it once the page is locked down and the user can be interrupted.
#[wasm_bindgen]
pub fn mount() {
    ui::mount();
}

fn main() {}
