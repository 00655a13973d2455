//! The core's tests, by behaviour. They form one program, so that they link once.

mod cases;
mod damage;
mod editing;
mod exports;
mod languages;
mod large;
mod properties;
mod recorded;
mod servers;
mod support;
mod tree;
mod workbench;
mod wrappers;
