//! The results of tuning.

use egui::Ui;

use super::gallery;
use super::parts::heading;
use crate::editor::design::{DesignCommand, Gallery};
use crate::ui::widgets::fonts::SMALL;
use crate::ui::widgets::{EditorLink, Highlight, prose};

pub fn show<'a>(ui: &mut Ui, link: &mut EditorLink<'a>, highlight: &mut Highlight<'a>) {
    let tuner = link.editor.design().tuner();
    let Some(options) = tuner.options() else { return };
    let close = (
        DesignCommand::CloseTuning.into(),
        if tuner.is_searching() { tr!("common-cancel") } else { tr!("common-close") },
    );
    heading(
        ui,
        link,
        tr!("panel-tunings"),
        &[(DesignCommand::MoreTunings.into(), tr!("panel-more")), close],
    );
    let aim = options.aim(link.editor.level());
    let (text, ink) = match tuner.refusal() {
        Some(why) => (tr!("panel-tunings-refused", aim, why), link.look.caution),
        None if tuner.is_searching() => (tr!("panel-tunings-searching", aim), link.look.faint()),
        None => (tr!("panel-tunings-ways", aim), link.look.faint()),
    };
    prose(ui, link, &text, SMALL, ink);
    gallery::show(ui, link, Gallery::Tunings, tuner.tunings().len(), highlight);
}
