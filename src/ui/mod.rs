//! The window: draws the editor's state and turns input into actions.

mod app;
mod canvas;
mod dialogs;
mod input;
mod launch;
mod layout;
mod panels;
mod placement;
mod widgets;
mod window_error;

pub use app::App;
pub use launch::run;
pub use window_error::WindowError;
