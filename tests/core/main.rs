//! The core's tests, by behaviour. They form one program, so that they link once.

mod breaks;
mod cases;
mod comparing;
mod damage;
mod drawn;
mod editing;
mod exports;
mod files;
mod languages;
mod large;
mod leaks;
mod nesting;
mod panics;
mod properties;
mod recorded;
mod recorded_curl;
mod records;
mod requests;
mod servers;
mod sharing;
mod signatures;
mod support;
mod tree;
mod workbench;
mod wrappers;
