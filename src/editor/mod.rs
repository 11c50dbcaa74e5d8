//! The editor without its window: everything here can be driven and tested with no display.

pub mod analysis;
pub mod context;
pub mod document;
pub mod feedback;
pub mod files;
pub mod intent;
pub mod interaction;
pub mod jobs;
pub mod levels;
pub mod menu;
pub mod settings;
pub mod view;
pub mod work;
