//! The dialog that swaps two letters.

use egui::Ui;

use super::fields::choice;
use super::frame::DialogUi;
use crate::editor::levels::SwapForm;
use crate::maze::Letter;

pub fn show(
    ui: &mut Ui,
    dialog_ui: &mut DialogUi<'_, '_>,
    SwapForm { letters, .. }: &mut SwapForm,
) {
    ui.heading(tr!("dialog-swap-title"));
    ui.label(tr!("dialog-swap-about"));
    let names: Vec<String> = Letter::all().map(|letter| letter.key().into()).collect();
    let options: Vec<(Letter, &str)> =
        Letter::all().zip(names.iter().map(String::as_str)).collect();
    choice(ui, tr!("dialog-swap-first"), &mut letters[0], &options);
    choice(ui, tr!("dialog-swap-second"), &mut letters[1], &options);
    dialog_ui.submit(ui, tr!("dialog-swap-letters"), letters[0] != letters[1]);
}
