//! The files that are open, and the work of counting and checking them.

mod reading;

use js_sys::{Array, Date, Uint8Array};
use leptos::prelude::*;
use leptos::task::spawn_local;
use urlens::records::{Facet, FileOptions, Filter, Stop, Table, has_several_links};
use urlens::text::is_longer_than;
use urlens::workbench::MAX_CHARACTERS;
use web_sys::{Blob, FileList};

use super::release::released;
use super::slices::{in_slices, next_task, one_slice};

/// The least time between redraws while there is work to do. Drawing more often would only slow the
/// work down.
const REDRAW_MS: f64 = 250.0;

/// A file's bytes, with how they are to be read. Pasted text has no name.
#[derive(Clone)]
struct Source {
    blob: Blob,
    options: FileOptions,
}

pub struct Opened {
    pub table: Table,
    /// How much of the files has been read, from 0 to 1, or `None` once reading has ended.
    pub progress: Option<f64>,
    sources: Vec<Source>,
    drawn_at: f64,
}

impl Opened {
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.sources.iter().map(|source| source.options.name.as_str())
    }

    /// Does one step of the work that is left, and says whether there is more. Problems come last.
    fn step(&mut self) -> bool {
        if self.table.is_behind() {
            self.table.advance();
        } else if self.progress.is_none() {
            self.table.check();
        }
        self.table.is_behind() || (self.progress.is_none() && self.table.is_checking())
    }
}

#[derive(Clone, Copy)]
pub struct Files {
    opened: StoredValue<Option<Opened>, LocalStorage>,
    changed: Trigger,
    /// A number that changes with each new table, which ends the work on the previous one.
    pub generation: RwSignal<u64>,
    is_catching_up: StoredValue<bool>,
    /// A number that changes with each new file, or `None` while no file is open.
    pub number: RwSignal<Option<u64>>,
    pub filter: RwSignal<Filter>,
    /// The index of the record that was last put into the boxes.
    pub loaded: RwSignal<Option<usize>>,
    /// Whether the next row that is picked is compared with that one.
    pub is_comparing: RwSignal<bool>,
}

impl Files {
    pub fn new() -> Self {
        Self {
            opened: StoredValue::new_local(None),
            changed: Trigger::new(),
            generation: RwSignal::new(0),
            is_catching_up: StoredValue::new(false),
            number: RwSignal::new(None),
            filter: RwSignal::default(),
            loaded: RwSignal::new(None),
            is_comparing: RwSignal::new(false),
        }
    }

    /// What `read` makes of the open files, or the default if there are none. The read is tracked.
    pub fn with<T: Default>(self, read: impl FnOnce(&Opened) -> T) -> T {
        released(self.changed).track();
        self.opened.read_value().as_ref().map(read).unwrap_or_default()
    }

    /// Opens the files of `list` as one table, and says whether there were any.
    pub fn open_files(self, list: Option<FileList>) -> bool {
        let files =
            list.iter().flat_map(|list| (0..list.length()).filter_map(|index| list.get(index)));
        let sources: Vec<_> = files.map(|file| source(file.name(), file.into(), None)).collect();
        let has_files = !sources.is_empty();
        if has_files {
            self.open(sources);
        }
        has_files
    }

    pub fn open_text(self, text: &str) {
        if let Ok(blob) =
            Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(text.as_bytes())))
        {
            self.open(vec![source(String::new(), blob, Some("UTF-8".to_owned()))]);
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

    fn open(self, sources: Vec<Source>) {
        self.filter.set(Filter::default());
        self.start(sources);
        self.number.set(Some(self.generation.get_untracked()));
    }

    /// Reads the files again, with another column or encoding.
    pub fn read_again(self, change: impl Fn(&mut FileOptions)) {
        let opened = self.opened.write_value().take();
        if let Some(Opened { mut sources, table, .. }) = opened {
            let facet = table.facet().cloned();
            drop(table);
            sources.iter_mut().for_each(|source| change(&mut source.options));
            self.start(sources);
            self.choose(facet);
        }
    }

    pub fn close(self) {
        self.forget_table();
        self.number.set(None);
    }

    fn forget_table(self) {
        *self.generation.write() += 1;
        self.opened.set_value(None);
        self.loaded.set(None);
        self.is_comparing.set(false);
    }

    pub fn cancel(self) {
        self.change(|opened| {
            opened.table.stop(Stop::Cancelled);
            // Each file that was not begun gets its notice too.
            for source in opened.sources.iter().skip(opened.table.reports().count()) {
                opened.table.begin(source.options.clone());
                opened.table.stop(Stop::Cancelled);
            }
            opened.progress = None;
        });
    }

    pub fn choose(self, facet: Option<Facet>) {
        self.change(|opened| opened.table.choose(facet));
    }

    pub fn change_filter(self, change: impl FnOnce(&mut Filter)) {
        change(&mut self.filter.write());
        self.change(|opened| opened.table.filter_by(self.filter.get_untracked()));
    }

    fn change(self, change: impl FnOnce(&mut Opened)) {
        if let Some(opened) = &mut *self.opened.write_value() {
            change(opened);
        }
        self.catch_up();
    }

    /// Brings the matches, counts and problems up to date. A small table is done before it is drawn
    /// again, and so never flickers.
    fn catch_up(self) {
        let mut step = move || {
            self.opened.write_value().as_mut().is_some_and(|opened| {
                let was_behind = opened.table.is_behind();
                let has_more = opened.step();
                // The counts are drawn as soon as they are whole, though the search for problems goes on.
                if was_behind && !opened.table.is_behind() {
                    opened.drawn_at = 0.0;
                }
                has_more
            })
        };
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

    fn start(self, sources: Vec<Source>) {
        self.forget_table();
        let mut table = Table::default();
        table.filter_by(self.filter.get_untracked());
        self.opened.set_value(Some(Opened {
            table,
            progress: Some(0.0),
            sources: sources.clone(),
            drawn_at: 0.0,
        }));
        self.changed.notify();
        spawn_local(self.read_all(sources, self.generation.get_untracked()));
    }

    fn redraw_now_and_then(self) -> bool {
        let is_due = self.opened.write_value().as_mut().is_some_and(|opened| {
            let is_due = Date::now() - opened.drawn_at >= REDRAW_MS;
            if is_due {
                opened.drawn_at = Date::now();
            }
            is_due
        });
        if is_due {
            self.changed.notify();
        }
        is_due
    }
}

fn source(name: String, blob: Blob, encoding: Option<String>) -> Source {
    Source { options: FileOptions { name, size: blob.size() as u64, column: None, encoding }, blob }
}
