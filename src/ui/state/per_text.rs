use leptos::prelude::*;

use super::page::Page;
use super::release::released;

/// A choice that was made for one text, such as Reveal. With the next text it is the default again.
pub struct PerText<T> {
    page: Page,
    /// With the number of its text.
    chosen: RwSignal<Option<(u64, T)>>,
}

impl<T> Clone for PerText<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for PerText<T> {}

impl<T: Clone + Default + Send + Sync + 'static> PerText<T> {
    pub fn new(page: Page) -> Self {
        Self { page, chosen: RwSignal::new(None) }
    }

    pub fn get(self) -> T {
        match released(self.chosen).get() {
            Some((number, value)) if number == self.page.text_number() => value,
            _ => T::default(),
        }
    }

    pub fn set(self, value: T) {
        self.chosen.set(Some((self.page.text_number(), value)));
    }
}
