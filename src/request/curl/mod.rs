//! A curl command, as it is typed or as a browser copies it.
//!
//! ```
//! use urlens::request::{Role, curl::Command};
//!
//! let command = Command::read("$ curl -sd 'a=1' example.com | jq .").unwrap();
//! let reading = command.reading();
//! assert_eq!(reading.implied_method, Some("POST"));
//! assert_eq!(reading.arguments[2].parts[0].role, Role::Target);
//! ```

mod arguments;
mod command;
mod defaults;
mod meaning;
mod options;

pub use command::Command;
pub use defaults::Defaults;
pub use meaning::{Argument, Reading};
pub use options::option_with_value;
