//! The window: draws the editor's state and turns input into actions.

mod app;
mod canvas;
mod dialogs;
mod input;
mod layout;
mod panels;
mod widgets;

use std::path::PathBuf;

pub use app::App;

use crate::editor::Start;
use crate::editor::files::{Folders, Profile};

#[derive(Debug, thiserror::Error)]
pub enum WindowError {
    #[error("there is no display to open the editor on")]
    NoDisplay,
    #[error("cannot open a window on this display ({0})")]
    Refused(eframe::Error),
}

/// Opens the editor on `file`, at `level` (from 0), and returns when it is closed.
pub fn run(file: Option<PathBuf>, level: Option<usize>) -> Result<(), WindowError> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    if cfg!(all(unix, not(target_os = "macos")))
        && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set)
    {
        return Err(WindowError::NoDisplay);
    }
    let profile = Folders::of_user().map(Profile::load).unwrap_or_default();
    let settings = &profile.settings;
    let icon = crate::picture::icon(128);
    let mut viewport = egui::ViewportBuilder::default()
        .with_app_id("keymaze")
        .with_icon(egui::IconData {
            width: icon.width(),
            height: icon.height(),
            rgba: icon.take_demultiplied(),
        })
        .with_inner_size([settings.window_size.0, settings.window_size.1].map(f32::from))
        .with_min_inner_size([720.0, 520.0])
        .with_maximized(settings.is_maximized);
    viewport.position = settings.window_position.map(|(x, y)| egui::pos2(x as f32, y as f32));
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    let start = Start::new(profile, file, level);
    let create: eframe::AppCreator<'_> =
        Box::new(|creation| Ok(Box::new(App::new(&creation.egui_ctx, start))));
    eframe::run_native("keymaze", options, create).map_err(WindowError::Refused)
}
