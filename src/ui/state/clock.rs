use std::time::Duration;

use leptos::prelude::*;

use super::release::released;

#[derive(Clone, Copy)]
pub struct Clock {
    tick: Trigger,
}

impl Clock {
    pub fn start() -> Self {
        let tick = Trigger::new();
        set_interval(move || tick.notify(), Duration::from_secs(1));
        Self { tick }
    }

    /// The seconds since 1970. Whatever reads this runs again each second.
    pub fn now(self) -> i64 {
        released(self.tick).track();
        (js_sys::Date::now() / 1_000.0) as i64
    }
}
