//! The dialog that exports a picture.

use egui::Ui;

use super::fields::choice;
use super::frame::DialogUi;
use crate::editor::export::PictureForm;
use crate::picture::PictureFormat;
use crate::ui::widgets::tick_box;

pub fn show(ui: &mut Ui, dialog_ui: &mut DialogUi<'_, '_>, form: &mut PictureForm) {
    let PictureForm { format, with_route, is_search, options } = form;
    ui.heading(tr!("dialog-picture-title"));
    choice(
        ui,
        tr!("dialog-format"),
        format,
        &[
            (PictureFormat::Png, "PNG"),
            (PictureFormat::Svg, "SVG"),
            (PictureFormat::Gif, tr!("dialog-animated-gif")),
        ],
    );
    choice(
        ui,
        tr!("dialog-show"),
        is_search,
        &[(false, tr!("dialog-the-level")), (true, tr!("dialog-the-search"))],
    );
    choice(
        ui,
        tr!("dialog-colours"),
        &mut options.is_dark,
        &[(false, tr!("dialog-light")), (true, tr!("dialog-dark"))],
    );
    ui.add(tick_box(with_route, tr!("dialog-with-the-route")));
    ui.add(tick_box(&mut options.has_caption, tr!("dialog-with-caption")));
    dialog_ui.submit(ui, tr!("dialog-export"), true);
}
