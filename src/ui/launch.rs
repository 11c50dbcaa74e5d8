//! Opens the window on this desktop.

use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::app::App;
use super::placement;
use super::window_error::WindowError;
use crate::editor::Start;
use crate::editor::files::{Folders, Profile};
use crate::editor::settings::Settings;
use crate::editor::view::Languages;
use crate::format::Dialect;
use crate::translation::Locale;

/// Opens the editor on `file`, at `level` (from 0), and returns when it is closed.
pub fn run(
    file: Option<PathBuf>,
    level: Option<usize>,
    dialect: Dialect,
    language: Option<Locale>,
) -> Result<(), WindowError> {
    Locale::use_in_process(language);
    #[cfg(all(unix, not(target_os = "macos")))]
    check_x11_or_wayland()?;
    let profile = Folders::of_user().map(Profile::load).unwrap_or_default();
    let options = options(&profile.settings);
    let languages = Languages { for_this_run: language, of_system: Locale::of_system() };
    let start = Start { dialect, languages, ..Start::new(profile, file, level) };

    // With some broken OpenGL drivers the libraries panic where they should return an error.
    let has_window = Arc::new(AtomicBool::new(false));
    let report = panic::take_hook();
    let is_our_fault = Arc::clone(&has_window);
    panic::set_hook(Box::new(move |panic| {
        if is_our_fault.load(Ordering::Relaxed) {
            report(panic);
        }
    }));
    let create: eframe::AppCreator<'_> = Box::new(|creation| {
        has_window.store(true, Ordering::Relaxed);
        if let Some(window) = creation.winit_window() {
            placement::restore_across_scales(window, &start.profile.settings);
            placement::bring_into_reach(window);
            placement::fit_to_monitor(
                window,
                start.profile.settings.window_size == Settings::default().window_size,
            );
        }
        let app = App::new(&creation.egui_ctx, start);
        app.close_when_terminated(&creation.egui_ctx);
        Ok(Box::new(app))
    });
    match panic::catch_unwind(AssertUnwindSafe(|| eframe::run_native("keymaze", options, create))) {
        Ok(outcome) => Ok(outcome?),
        Err(panic) if has_window.load(Ordering::Relaxed) => panic::resume_unwind(panic),
        Err(_) => Err(WindowError::NoOpenGl),
    }
}

#[cfg(all(unix, not(target_os = "macos")))]
fn check_x11_or_wayland() -> Result<(), WindowError> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let is_wayland = is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET");
    if !is_wayland && !is_set("DISPLAY") {
        Err(WindowError::NoDisplay)
    } else if xkbcommon_dl::xkbcommon_option().is_none() {
        Err(WindowError::NoKeyboardLibrary("libxkbcommon"))
    } else if !is_wayland && xkbcommon_dl::x11::xkbcommon_x11_option().is_none() {
        Err(WindowError::NoKeyboardLibrary("libxkbcommon-x11"))
    } else {
        Ok(())
    }
}

fn options(settings: &Settings) -> eframe::NativeOptions {
    let icon = crate::picture::icon(128);
    let icon = egui::IconData {
        width: icon.width(),
        height: icon.height(),
        rgba: crate::picture::rgba(&icon),
    };
    let mut viewport = egui::ViewportBuilder::default()
        .with_app_id("keymaze")
        .with_icon(icon)
        .with_inner_size([settings.window_size.0, settings.window_size.1].map(f32::from))
        // At 150%, a screen of 1366x768 has room for little more.
        .with_min_inner_size([720.0, 400.0])
        .with_maximized(settings.is_maximized && placement::KNOWS_IF_MAXIMIZED);
    viewport.position = settings.window_position.map(|(x, y)| egui::pos2(x as f32, y as f32));
    eframe::NativeOptions {
        viewport,
        // The default macOS menu would handle Cmd+Q and quit without asking about unsaved work.
        #[cfg(target_os = "macos")]
        event_loop_builder: Some(Box::new(|builder| {
            winit::platform::macos::EventLoopBuilderExtMacOS::with_default_menu(builder, false);
        })),
        ..Default::default()
    }
}
