//! A gallery of levels, which are previewed when pointed at and applied by a click.

use egui::{Id, Rect, Sense, Ui, vec2};

use super::parts::is_pointed_at;
use crate::editor::design::{DesignCommand, Gallery, Suggestion};
use crate::editor::view::ViewCommand;
use crate::ui::widgets::fonts::{BODY, SMALL};
use crate::ui::widgets::icons::Icon;
use crate::ui::widgets::{Card, CardButton, EditorLink, Highlight, checkbox, prose};

const GAP: f32 = 4.0;
/// Room for two lines under the gallery, so that most descriptions move nothing.
const DESCRIPTION_HEIGHT: f32 = 36.0;
/// More edits than this are not ringed, since the rings would hide the picture.
const MOST_MARKS: usize = 12;

/// The `places` include those that wait for a level.
pub fn show<'a>(
    ui: &mut Ui,
    link: &mut EditorLink<'a>,
    gallery: Gallery,
    places: usize,
    highlight: &mut Highlight<'a>,
) {
    if places == 0 {
        return;
    }
    let (level, shows_route) = (link.editor.level(), link.editor.settings().shows_route);
    let (columns, apply): (usize, fn(usize) -> DesignCommand) = match gallery {
        Gallery::Suggestions => (3, DesignCommand::ApplySuggestion),
        Gallery::Tunings => (2, DesignCommand::ApplyTuning),
    };
    let width = (ui.available_width() + GAP) / columns as f32 - GAP;
    let size = vec2(width, Card::height(width, level.rows() as f32 / level.columns() as f32));
    let pitch = size + vec2(GAP, GAP + CardButton::HEIGHT);
    let height = places.div_ceil(columns) as f32 * pitch.y;
    let (room, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    let mut pointed = None;
    for index in 0..places {
        let place = vec2((index % columns) as f32, (index / columns) as f32);
        let rect = Rect::from_min_size(room.min + vec2(0.0, GAP) + place * pitch, size);
        let id = Id::unique((gallery, index));
        let Some(suggestion) = link.editor.design().gallery(gallery).get(index) else {
            Card { caption: ["", tr!("common-searching")], ..Card::default() }.show(
                ui,
                link,
                rect,
                id,
                tr!("panel-searching-card"),
            );
            continue;
        };
        let Suggestion { preview, is_pinned, .. } = suggestion;
        let (caption, description, number) =
            (suggestion.caption(), suggestion.description(), index + 1);
        let [name, play_name, pin_name] = match gallery {
            Gallery::Suggestions => [
                tr!("panel-suggestion", description),
                tr!("panel-play-suggestion", number),
                tr!("panel-pin-suggestion", number),
            ],
            Gallery::Tunings => [
                tr!("panel-tuning", description),
                tr!("panel-play-tuning", number),
                tr!("panel-pin-tuning", number),
            ],
        };
        let edits = Some(&preview.repair.edits[..])
            .filter(|edits| gallery == Gallery::Tunings && edits.len() <= MOST_MARKS);
        let card = Card {
            grid: Some(&preview.level.grid),
            route: shows_route.then(|| preview.art.trail()),
            marked: &Vec::from_iter(edits.into_iter().flatten().map(|edit| edit.at)),
            caption: [&caption[0], &caption[1]],
            has_warning: suggestion.has_warning(),
            is_chosen: None,
        };
        let response = card.show(ui, link, rect, id, &name);
        if is_pointed_at(&response) {
            *highlight = Highlight::Repair(preview);
            // A suggestion's description gives its order of keys away.
            pointed = Some(description).filter(|_| shows_route || gallery == Gallery::Tunings);
        }
        if response.clicked() {
            link.send(apply(index));
        }
        // The buttons lie outside the card, so that reaching them shows no preview.
        let below = Rect::from_min_size(rect.left_bottom(), vec2(width, CardButton::HEIGHT));
        let (left, right) = below.split_left_right_at_fraction(0.5);
        if CardButton::play().show(ui, link, left, &play_name) {
            link.send(DesignCommand::Play(gallery, index));
        }
        let pin = CardButton {
            icon: Icon::Pin,
            text: tr!("panel-pin"),
            tip: tr!("panel-pin-tip"),
            is_on: Some(*is_pinned),
        };
        if pin.show(ui, link, right, &pin_name) {
            link.send(DesignCommand::Pin(gallery, index));
        }
    }
    ui.scope(|ui| {
        ui.set_min_height(DESCRIPTION_HEIGHT);
        match pointed {
            Some(description) => prose(ui, link, &description, BODY, link.look.ink()),
            None => prose(ui, link, tr!("panel-gallery-about"), SMALL, link.look.faint()),
        }
    });
    checkbox(ui, link, ViewCommand::ShowRoute, tr!("panel-show-the-answers"));
}
