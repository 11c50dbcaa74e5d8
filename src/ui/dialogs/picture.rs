//! The dialog that exports a picture.

use egui::Ui;

use super::fields::choice;
use super::frame::DialogUi;
use crate::editor::export::PictureForm;
use crate::picture::PictureFormat;
use crate::ui::widgets::tick_box;

pub fn show(ui: &mut Ui, dialog_ui: &mut DialogUi<'_, '_>, form: &mut PictureForm) {
    let PictureForm { format, with_route, is_search, options } = form;
    ui.heading("Export a picture");
    choice(
        ui,
        "Format",
        format,
        &[
            (PictureFormat::Png, "PNG"),
            (PictureFormat::Svg, "SVG"),
            (PictureFormat::Gif, "Animated GIF"),
        ],
    );
    choice(ui, "Show", is_search, &[(false, "The level"), (true, "The search")]);
    choice(ui, "Colours", &mut options.is_dark, &[(false, "Light"), (true, "Dark")]);
    ui.add(tick_box(with_route, "With the route"));
    ui.add(tick_box(&mut options.has_caption, "With the name and t below"));
    dialog_ui.submit(ui, "Export…", true);
}
