//! Feeds the bytes of the open files to their table, a chunk at a time.

use js_sys::Uint8Array;
use leptos::prelude::*;
use urlens::records::Stop;
use wasm_bindgen_futures::JsFuture;
use web_sys::Blob;

use super::{Files, Opened, Source};
use crate::ui::state::slices::in_slices;

const CHUNK_BYTES: f64 = 2_000_000.0;

impl Files {
    pub(super) async fn read_all(self, sources: Vec<Source>, generation: u64) {
        let total: f64 = sources.iter().map(|source| source.blob.size()).sum();
        let mut before = 0.0;
        for Source { blob, options } in sources {
            self.work(generation, &mut |opened| {
                opened.table.begin(options.clone());
                true
            });
            self.read(&blob, generation, &|bytes| (before + bytes) / total).await;
            before += blob.size();
        }
        if self.generation.get_untracked() == generation {
            self.change(|opened| opened.progress = None);
        }
    }

    /// Reads one file to its end. `progress` says how far all files are after so many of its bytes.
    async fn read(self, blob: &Blob, generation: u64, progress: &dyn Fn(f64) -> f64) {
        let (mut start, mut next) = (0.0, chunk(blob, 0.0));
        let redraw = || self.redraw_now_and_then();
        while start < blob.size() && self.work(generation, &mut |opened| opened.table.is_reading())
        {
            let Some(bytes) = next.await else {
                self.work(generation, &mut |opened| {
                    opened.table.stop(Stop::Unreadable);
                    false
                });
                return;
            };
            // The browser fetches the next chunk while this one is read.
            next = chunk(blob, start + CHUNK_BYTES);
            let mut done = 0;
            let mut step = |opened: &mut Opened| {
                if !opened.table.advance() {
                    done += opened.table.read(&bytes[done..]);
                    opened.progress = Some(progress(start + done as f64));
                }
                done < bytes.len()
            };
            in_slices(&mut || self.work(generation, &mut step), &redraw).await;
            start += CHUNK_BYTES;
            if start < blob.size() {
                redraw();
            }
        }
        let mut end = |opened: &mut Opened| {
            opened.table.finish();
            opened.table.advance()
        };
        in_slices(&mut || self.work(generation, &mut end), &redraw).await;
    }

    /// Gives `step` the table while that is still being read, and says whether there is more to do.
    fn work(self, generation: u64, step: &mut dyn FnMut(&mut Opened) -> bool) -> bool {
        self.generation.get_untracked() == generation
            && self
                .opened
                .write_value()
                .as_mut()
                .filter(|opened| opened.progress.is_some())
                .is_some_and(step)
    }
}

/// Asks for the bytes from `start` on at once, though they are awaited later.
fn chunk(blob: &Blob, start: f64) -> impl Future<Output = Option<Vec<u8>>> + use<> {
    let asked = blob
        .slice_with_f64_and_f64(start, start + CHUNK_BYTES)
        .map(|slice| JsFuture::from(slice.array_buffer()));
    async { Some(Uint8Array::new(&asked.ok()?.await.ok()?).to_vec()) }
}
