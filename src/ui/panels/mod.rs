//! The panels around the maze.

pub mod advice;
pub mod bug_finder;
mod level_item;
pub mod level_list;
pub mod menus;
pub mod overview;
pub mod presentation;
pub mod properties;
pub mod status;
pub mod text_panel;
pub mod timeline;
pub mod toolbar;
pub mod verdict;
pub mod warning;
pub mod welcome;
