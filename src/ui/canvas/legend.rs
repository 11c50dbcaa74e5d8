//! What the what-if overlay's marks mean. It takes the timeline's place, so that the maze does not move.

use egui::{RichText, Ui, vec2};

use super::overlay::sign;
use super::tint::Tint;
use crate::ui::widgets::fonts::BODY;

use crate::explain::Effect;
use crate::ui::widgets::look::colour;
use crate::ui::widgets::{self, EditorLink};

pub fn show(ui: &mut Ui, link: &mut EditorLink<'_>) {
    let (editor, look) = (link.editor, link.look);
    let swatch = |ui: &mut Ui, tint: Tint, symbol: &str, text: &str| {
        let fill = colour(look.art.floor).blend(tint.colour(look));
        ui.label(RichText::new(format!("\u{A0}{symbol}\u{A0}")).monospace().background_color(fill));
        ui.label(RichText::new(unbroken(text) + " ").small());
    };
    ui.spacing_mut().item_spacing = vec2(3.0, 2.0);
    let title = match editor.interaction().held_thing(editor.document()) {
        Some(at) => {
            tr!("panel-what-if-move", tile = editor.document().level().grid.tile(at).with_icon())
        }
        None => tr!("panel-what-if-paint", tile = editor.interaction().what_if_tile().with_icon()),
    };
    ui.horizontal(|ui| widgets::prose(ui, link, &title, BODY, look.ink()));
    ui.spacing_mut().interact_size.y = 17.0;
    ui.horizontal_wrapped(|ui| {
        let effects = [
            (Effect::Shorter, tr!("panel-legend-shorter")),
            (Effect::Longer, tr!("panel-legend-longer")),
            (Effect::TooSlow, tr!("panel-legend-too-slow")),
            (Effect::NoEscape, tr!("panel-legend-no-escape")),
        ];
        effects
            .iter()
            .for_each(|&(effect, text)| swatch(ui, Tint::Effect(effect), sign(effect), text));
        ui.label(RichText::new(unbroken(tr!("panel-legend-no-change")) + " ").small());
        if editor.shown().meets_goal() == Some(false) {
            let (rect, _) = ui.allocate_exact_size(vec2(15.0, 15.0), egui::Sense::hover());
            ui.painter().circle_stroke(rect.center(), 6.0, (2.0, look.good));
            ui.label(RichText::new(unbroken(tr!("panel-legend-meets-goal"))).small());
        }
    });
}

fn unbroken(text: &str) -> String {
    text.replace(' ', "\u{A0}")
}
