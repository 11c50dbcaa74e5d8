//! The editor without its window: everything here can be driven and tested with no display.

pub mod document;
pub mod work;
