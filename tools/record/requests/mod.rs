//! Runs commands and code through the real programs, and records what reaches a server on loopback.

mod browsers;
mod commands;
pub mod curl;
mod script_styles;
pub mod scripts;
pub mod server;
mod writers;
