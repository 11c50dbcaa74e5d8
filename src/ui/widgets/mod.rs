//! Widgets that the canvas, the panels and the dialogs share. This module imports none of those.

mod card;
mod chord;
mod controls;
mod difficulty_choice;
mod field;
pub mod fonts;
pub mod form_rows;
pub mod icons;
mod inputs;
mod link;
pub mod look;
mod menu_entry;
mod prose;
pub mod sprites;
mod text_box;

pub use card::{Card, CardButton};
pub use chord::{chord, is_digit};
pub use controls::{
    checkbox, command_box, explained, for_platform, icon, icon_button, label_of, leading_command,
    main_button, progress, section, shortcut_text, text_button, tool_box,
};
pub use difficulty_choice::difficulty_choice;
pub use field::field;
pub use inputs::{choices, leading_button, line_box, number_box, switch, tick_box};
pub use link::{EditorLink, Highlight, keep_arrows, maze_id};
pub use menu_entry::{gutter, menu_entry};
pub use prose::{Prose, prose};
pub use text_box::{fault, marked_text};
