//! The dialog that exports tests.

use egui::Ui;

use super::fields::{choice, number, path_row, test_choice};
use super::frame::DialogUi;
use crate::contest::export::TestLayout;
use crate::editor::contest::TestsForm;
use crate::editor::files::Browse;
use crate::format::{Dialect, Framing, MAX_LEVELS};
use crate::ui::widgets::tick_box;

pub fn show(ui: &mut Ui, dialog_ui: &mut DialogUi<'_, '_>, form: &mut TestsForm) {
    let TestsForm { folder, choice: tests, options } = form;
    ui.heading(if tests.has_traps {
        tr!("dialog-make-tests-title")
    } else {
        tr!("dialog-export-tests-title")
    });
    ui.label(tr!("dialog-export-tests-about"));
    let kind = if options.is_zipped { tr!("dialog-archive") } else { tr!("dialog-folder") };
    path_row(ui, dialog_ui, kind, folder, Browse::Folder);
    test_choice(ui, tests);
    let mut layouts = vec![
        (TestLayout::Numbered, "1.in, 1.out"),
        (TestLayout::Kattis, tr!("dialog-kattis-data")),
    ];
    if tests.judge == Dialect::Hdu {
        layouts.push((TestLayout::Package, tr!("dialog-whole-problem")));
    } else if options.layout == TestLayout::Package {
        options.layout = TestLayout::Kattis;
    }
    choice(ui, tr!("dialog-layout"), &mut options.layout, &layouts);
    let takes_several = tests.judge.rules().framing != Framing::OneLevel;
    let mut per_file = options.per_file.filter(|_| takes_several).unwrap_or(1);
    ui.add_enabled_ui(takes_several, |ui| {
        number(ui, tr!("dialog-levels-per-file"), &mut per_file, 1..=MAX_LEVELS)
    });
    options.per_file = Some(per_file).filter(|&per_file| per_file > 1);
    ui.add(tick_box(&mut options.is_zipped, tr!("dialog-as-one-zip-archive")));
    dialog_ui.submit(
        ui,
        tr!("dialog-write-the-tests"),
        !folder.trim().is_empty() && !tests.is_empty(),
    );
}
