use leptos::prelude::*;
use leptos::reactive::graph::{Observer, Source, ToAnySource};

/// `signal`, to be read by an effect that may be discarded long before it.
///
/// Leptos leaves a discarded effect on the lists of the signals that it read, so each redrawn row
/// would cost memory for good. The shared state hands out its signals through this.
pub fn released<S: ToAnySource>(signal: S) -> S {
    if let Some(observer) = Observer::get() {
        let source = signal.to_any_source();
        on_cleanup(move || source.remove_subscriber(&observer));
    }
    signal
}

/// Like [`released`], for a memo.
pub fn released_memo<T: Send + Sync + 'static>(memo: Memo<T>) -> ArcMemo<T> {
    released(memo.into())
}
