//! The editor alone. On Windows it has no console, so a double-click opens only the window.

#![windows_subsystem = "windows"]

use std::process::ExitCode;

fn main() -> ExitCode {
    let Err(error) = keymaze::ui::run(
        std::env::args_os().nth(1).map(Into::into),
        None,
        Default::default(),
        None,
    ) else {
        return ExitCode::SUCCESS;
    };
    error.show();
    ExitCode::from(2)
}
