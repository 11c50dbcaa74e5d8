//! Why the window cannot open, and what to do about it.

use crate::translation::Phrase;

const IS_X11_OR_WAYLAND: bool = cfg!(all(unix, not(target_os = "macos")));

const GET_OPENGL: Phrase = if IS_X11_OR_WAYLAND {
    phrase!("window-opengl-on-linux")
} else if cfg!(windows) {
    phrase!("window-opengl-on-windows")
} else {
    phrase!("window-opengl-on-mac")
};

#[derive(Debug, thiserror::Error)]
pub enum WindowError {
    #[error("{}", tr!("window-no-display"))]
    NoDisplay,
    #[error("{}", tr!("window-no-keyboard-library", library = .0))]
    NoKeyboardLibrary(&'static str),
    #[error("{}", tr!("window-no-open-gl", get_opengl = GET_OPENGL))]
    NoOpenGl,
    #[error("{}", tr!("window-no-connection", cause = last_clause(.0)))]
    NoConnection(eframe::Error),
    #[error("{}", tr!("window-refused", cause = .0))]
    Refused(eframe::Error),
}

/// The error's last clause. The text before it is a location in the library's source code.
fn last_clause(error: &eframe::Error) -> String {
    error.to_string().rsplit(": ").next().unwrap_or_default().into()
}

impl From<eframe::Error> for WindowError {
    fn from(error: eframe::Error) -> Self {
        use eframe::Error::{Glutin, NoGlutinConfigs, OpenGL, WinitEventLoop};
        match error {
            Glutin(_) | NoGlutinConfigs(..) | OpenGL(_) => Self::NoOpenGl,
            WinitEventLoop(_) if IS_X11_OR_WAYLAND => Self::NoConnection(error),
            _ => Self::Refused(error),
        }
    }
}

impl WindowError {
    /// `keymaze.app` runs the command line's program, but with no terminal to print an error in.
    pub fn show_if_started_as_app(&self) {
        // launchd, process 1, is the parent of whatever the Finder starts.
        #[cfg(target_os = "macos")]
        if std::os::unix::process::parent_id() == 1 {
            self.show();
        }
    }

    /// Prints the error. Windows and macOS may have no terminal, so they also get a message box.
    pub fn show(&self) {
        eprintln!("keymaze: {self}");
        if !IS_X11_OR_WAYLAND {
            let text = tr!("window-cannot-start", why = self);
            let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
            dialog.set_title("keymaze").set_description(text).show();
        }
    }
}
