//! The file that is open, and the work of reading and counting it.

use js_sys::{Array, Date, Uint8Array};
use leptos::prelude::*;
use leptos::task::spawn_local;
use urlens::records::{Facet, Filter, Stop, Table, has_several_links};
use urlens::text::is_longer_than;
use urlens::workbench::MAX_CHARACTERS;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, File};

use super::release::released;
use super::slices::{in_slices, next_task, one_slice};

const CHUNK_BYTES: f64 = 2_000_000.0;
/// The least time between redraws while there is work to do. Drawing more often would only slow the
/// work down.
const REDRAW_MS: f64 = 150.0;

pub struct Opened {
    /// The file's name. Pasted text has none.
    pub name: Option<String>,
    pub table: Table,
    /// How much of the file has been read, from 0 to 1.
    pub progress: f64,
    blob: Blob,
    drawn_at: f64,
}

#[derive(Clone, Copy)]
pub struct Files {
    opened: StoredValue<Option<Opened>, LocalStorage>,
    changed: Trigger,
    /// A number that changes with each new table, which ends the work on the previous one.
    generation: StoredValue<u64>,
    is_catching_up: StoredValue<bool>,
    /// A number that changes with each new file, or `None` while no file is open.
    pub number: RwSignal<Option<u64>>,
    pub filter: RwSignal<Filter>,
}

impl Files {
    pub fn new() -> Self {
        Self {
            opened: StoredValue::new_local(None),
            changed: Trigger::new(),
            generation: StoredValue::new(0),
            is_catching_up: StoredValue::new(false),
            number: RwSignal::new(None),
            filter: RwSignal::default(),
        }
    }

    /// What `read` makes of the open file, or the default if there is none. The read is tracked.
    pub fn with<T: Default>(self, read: impl FnOnce(&Opened) -> T) -> T {
        released(self.changed).track();
        self.opened.read_value().as_ref().map(read).unwrap_or_default()
    }

    pub fn open_file(self, file: File) {
        self.open(Some(file.name()), file.into());
    }

    pub fn open_text(self, text: &str) {
        if let Ok(blob) =
            Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(text.as_bytes())))
        {
            self.open(None, blob);
        }
    }

    /// Opens `text` if it is links, and too long for a box. Says whether it did.
    pub fn take_if_too_long(self, text: &str) -> bool {
        let is_for_table = is_longer_than(text, MAX_CHARACTERS) && has_several_links(text);
        if is_for_table {
            self.open_text(text);
        }
        is_for_table
    }

    fn open(self, name: Option<String>, blob: Blob) {
        self.filter.set(Filter::default());
        self.start(name, blob, None);
        self.number.set(Some(self.generation.get_value()));
    }

    /// Reads the file again, for the links in another column.
    pub fn read_column(self, column: usize) {
        let opened = self.opened.write_value().take();
        if let Some(Opened { name, blob, table, .. }) = opened {
            self.start(name, blob, Some(column));
            self.choose(table.facet().cloned());
        }
    }

    pub fn close(self) {
        *self.generation.write_value() += 1;
        self.opened.set_value(None);
        self.number.set(None);
    }

    pub fn cancel(self) {
        self.change(|table| table.stop(Stop::Cancelled));
    }

    pub fn choose(self, facet: Option<Facet>) {
        self.change(|table| table.choose(facet));
    }

    pub fn change_filter(self, change: impl FnOnce(&mut Filter)) {
        change(&mut self.filter.write());
        self.change(|table| table.filter_by(self.filter.get_untracked()));
    }

    fn change(self, change: impl FnOnce(&mut Table)) {
        if let Some(opened) = &mut *self.opened.write_value() {
            change(&mut opened.table);
        }
        self.catch_up();
    }

    /// Brings the matches and counts up to date. A small table is done before it is drawn again,
    /// and so never flickers.
    fn catch_up(self) {
        let mut step =
            move || self.work(self.generation.get_value(), &mut |opened| opened.table.advance());
        if !self.is_catching_up.get_value() && one_slice(&mut step) {
            self.is_catching_up.set_value(true);
            spawn_local(async move {
                next_task().await;
                in_slices(&mut step, &|| self.redraw_now_and_then()).await;
                self.is_catching_up.set_value(false);
                self.changed.notify();
            });
        }
        self.changed.notify();
    }

    fn start(self, name: Option<String>, blob: Blob, column: Option<usize>) {
        *self.generation.write_value() += 1;
        let mut table = Table::new(blob.size() as u64, column);
        table.filter_by(self.filter.get_untracked());
        self.opened.set_value(Some(Opened {
            name,
            table,
            progress: 0.0,
            blob: blob.clone(),
            drawn_at: 0.0,
        }));
        self.changed.notify();
        spawn_local(self.read(blob, self.generation.get_value()));
    }

    async fn read(self, blob: Blob, generation: u64) {
        let (mut start, mut next) = (0.0, chunk(&blob, 0.0));
        while start < blob.size() && self.work(generation, &mut |opened| opened.table.is_reading())
        {
            let Some(bytes) = next.await else {
                self.end(generation, |table| table.stop(Stop::Unreadable));
                break;
            };
            // The browser fetches the next chunk while this one is read.
            next = chunk(&blob, start + CHUNK_BYTES);
            let mut done = 0;
            let mut step = |opened: &mut Opened| {
                if !opened.table.advance() {
                    done += opened.table.read(&bytes[done..]);
                    opened.progress = (start + done as f64) / blob.size();
                }
                done < bytes.len()
            };
            in_slices(&mut || self.work(generation, &mut step), &|| self.redraw_now_and_then())
                .await;
            self.redraw_now_and_then();
            start += CHUNK_BYTES;
        }
        self.end(generation, Table::finish);
    }

    fn end(self, generation: u64, end: fn(&mut Table)) {
        if self.generation.get_value() == generation {
            self.change(end);
        }
    }

    /// Gives `step` the file unless another has taken its place, and says whether there is more to do.
    fn work(self, generation: u64, step: &mut dyn FnMut(&mut Opened) -> bool) -> bool {
        self.generation.get_value() == generation
            && self.opened.write_value().as_mut().is_some_and(step)
    }

    fn redraw_now_and_then(self) {
        let is_due = self.work(self.generation.get_value(), &mut |opened| {
            let is_due = Date::now() - opened.drawn_at >= REDRAW_MS;
            if is_due {
                opened.drawn_at = Date::now();
            }
            is_due
        });
        if is_due {
            self.changed.notify();
        }
    }
}

/// Asks for the bytes from `start` on at once, though they are awaited later.
fn chunk(blob: &Blob, start: f64) -> impl Future<Output = Option<Vec<u8>>> + use<> {
    let asked = blob
        .slice_with_f64_and_f64(start, start + CHUNK_BYTES)
        .map(|slice| JsFuture::from(slice.array_buffer()));
    async { Some(Uint8Array::new(&asked.ok()?.await.ok()?).to_vec()) }
}
