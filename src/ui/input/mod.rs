//! Input that belongs to no one widget: the keyboard and the desktop's file dialog.

pub mod keyboard;
pub mod pacing;
pub mod picker;
