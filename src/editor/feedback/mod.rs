//! The editor's output to the user: a notice, a warning, dialogs, and requests to the window.
//!
//! This module depends on no feature. Each feature defines its own messages and dialogs, puts them
//! here, and recognises them again by their types.

mod dialog;
mod message;

use std::collections::VecDeque;

pub use dialog::{Dialog, Listed, Report};
pub use message::{Message, Notice, Warning, WithIcons};

/// What only the window can do.
#[derive(Clone, Debug, PartialEq)]
pub enum WindowRequest {
    Copy(String),
    Paste,
    /// Open this file in the program that the desktop has for it.
    Open(std::path::PathBuf),
    /// Zoom by this factor. `None` fits the level to the window.
    Zoom(Option<f32>),
    Close,
}

#[derive(Default)]
pub struct Feedback {
    /// What the last action did, for the status line.
    notice: Option<Box<dyn Message>>,
    /// It is shown until it is dismissed or no longer true.
    warning: Option<Box<dyn Message>>,
    /// The first is shown, and the others wait.
    dialogs: VecDeque<Box<dyn Dialog>>,
    requests: Vec<WindowRequest>,
}

impl Feedback {
    pub fn notice(&self) -> Option<&dyn Message> {
        self.notice.as_deref()
    }

    pub fn tell(&mut self, notice: impl Message) {
        self.notice = Some(Box::new(notice));
    }

    pub fn clear_notice(&mut self) {
        self.notice = None;
    }

    pub fn warning(&self) -> Option<&dyn Message> {
        self.warning.as_deref()
    }

    pub fn warn(&mut self, warning: impl Message) {
        self.warning = Some(Box::new(warning));
    }

    pub fn clear_warning(&mut self) {
        self.warning = None;
    }

    /// The dialog that is shown.
    pub fn dialog(&self) -> Option<&dyn Dialog> {
        self.dialogs.front().map(Box::as_ref)
    }

    pub fn dialog_mut(&mut self) -> Option<&mut dyn Dialog> {
        self.dialogs.front_mut().map(Box::as_mut)
    }

    /// The dialog that is shown, if it is of this type.
    pub fn shown<D: Dialog>(&self) -> Option<&D> {
        self.dialog()?.get()
    }

    /// Shows a dialog at once, over any other.
    pub fn show(&mut self, dialog: impl Dialog) {
        self.dialogs.push_front(Box::new(dialog));
    }

    /// Shows a dialog once the others are closed.
    pub fn queue(&mut self, dialog: impl Dialog) {
        self.queue_boxed(Box::new(dialog));
    }

    pub fn queue_boxed(&mut self, dialog: Box<dyn Dialog>) {
        self.dialogs.push_back(dialog);
    }

    /// Takes the window's edited copy of the shown form, unless that form has closed since.
    pub fn replace_form(&mut self, mut edited: Box<dyn Dialog>) {
        if let Some(shown) = self.dialogs.front_mut().filter(|shown| shown.kind() == edited.kind())
        {
            edited.after_edit();
            *shown = edited;
        }
    }

    /// Closes the shown dialog if it matches the predicate, and returns it.
    pub fn close_if(
        &mut self,
        predicate: impl FnOnce(&dyn Dialog) -> bool,
    ) -> Option<Box<dyn Dialog>> {
        self.dialogs.pop_front_if(|dialog| predicate(dialog.as_ref()))
    }

    /// Closes every dialog of this type that matches the predicate, whether shown or waiting.
    pub fn close_all<D: Dialog>(&mut self, predicate: impl Fn(&D) -> bool) {
        self.dialogs.retain(|dialog| !dialog.get().is_some_and(&predicate));
    }

    pub fn request(&mut self, request: WindowRequest) {
        self.requests.push(request);
    }

    pub fn take_requests(&mut self) -> Vec<WindowRequest> {
        std::mem::take(&mut self.requests)
    }
}
