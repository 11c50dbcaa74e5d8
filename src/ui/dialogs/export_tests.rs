//! The dialog that exports tests.

use egui::Ui;

use super::fields::{choice, dialect, number, path_row};
use super::frame::DialogUi;
use crate::contest::export::TestLayout;
use crate::editor::contest::TestsForm;
use crate::editor::files::Browse;
use crate::format::MAX_LEVELS;

pub fn show(
    ui: &mut Ui,
    dialog_ui: &mut DialogUi<'_, '_>,
    TestsForm { folder, options }: &mut TestsForm,
) {
    ui.heading("Export tests");
    ui.label("Writes the pack as input and answer files. No file is overwritten.");
    path_row(
        ui,
        dialog_ui,
        if options.is_zipped { "Archive" } else { "Folder" },
        folder,
        Browse::Folder,
    );
    let layouts = [
        (TestLayout::Numbered, "1.in, 1.out"),
        (TestLayout::Kattis, "Kattis data"),
        (TestLayout::Package, "Whole Kattis problem"),
    ];
    choice(ui, "Layout", &mut options.layout, &layouts);
    dialect(ui, &mut options.dialect);
    let mut per_file = options.per_file.unwrap_or(1);
    number(ui, "Levels per file", &mut per_file, 1..=MAX_LEVELS);
    options.per_file = Some(per_file).filter(|&per_file| per_file > 1);
    ui.checkbox(&mut options.is_zipped, "As one zip archive");
    dialog_ui.submit(ui, "Export", !folder.trim().is_empty());
}
