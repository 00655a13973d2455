//! Long work on the main thread, in slices between which the page answers. A worker could not start
//! under the page's policy, nor in the one-file page.

use js_sys::{Date, Promise};
use wasm_bindgen_futures::JsFuture;
use web_sys::MessageChannel;

/// Half a frame, which leaves the browser the other half to scroll and draw.
const SLICE_MS: f64 = 8.0;

/// Calls `step` until it says that there is no more. After each slice, `redraw` may ask for a redraw,
/// and says whether it has.
pub async fn in_slices(step: &mut dyn FnMut() -> bool, redraw: &dyn Fn() -> bool) {
    while one_slice(step) {
        next_task().await;
        // Drawing takes longer than a slice, so it gets a task of its own.
        if redraw() {
            next_task().await;
        }
    }
}

/// Calls `step` for one slice of time, and says whether there is more to do.
pub fn one_slice(step: &mut dyn FnMut() -> bool) -> bool {
    let end = Date::now() + SLICE_MS;
    while step() {
        if Date::now() >= end {
            return true;
        }
    }
    false
}

/// Yields to the browser. It uses a message, since a timeout would be delayed, and by a whole
/// second in a tab that is out of view.
pub async fn next_task() {
    let Ok(channel) = MessageChannel::new() else { return };
    let arrival = Promise::new(&mut |resolve, _| channel.port1().set_onmessage(Some(&resolve)));
    _ = channel.port2().post_message(&0.into());
    _ = JsFuture::from(arrival).await;
    channel.port1().close();
}
