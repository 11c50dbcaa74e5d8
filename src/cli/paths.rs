//! Paths on the command line, where `-` is a standard stream.

use std::path::Path;

use crate::words::visible_path;

pub fn is_standard_stream(path: &Path) -> bool {
    path.as_os_str() == "-"
}

pub fn name_of(path: &Path) -> String {
    if is_standard_stream(path) { "<stdin>".into() } else { visible_path(path) }
}
