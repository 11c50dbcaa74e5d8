//! The what-if and earliest-minute overlays.

use egui::{Align2, Color32, FontId};

use super::layers::Layers;
use crate::editor::analysis::{CellMap, Overlay};
use crate::explain::Effect;
use crate::maze::{Position, Tile};
use crate::ui::widgets::look::Look;

pub const EFFECTS: [(Effect, &str); 5] = [
    (Effect::Shorter, "shorter"),
    (Effect::Longer, "longer"),
    (Effect::TooSlow, "too slow"),
    (Effect::NoEscape, "no escape"),
    (Effect::NoChange, "no change"),
];

/// A wash, and a sign that says the same without colour.
pub fn effect_style(look: &Look, effect: Effect) -> (Color32, &'static str) {
    let (tone, sign) = match effect {
        Effect::Shorter => (look.good, "−"),
        Effect::Longer => (look.changed, "+"),
        Effect::TooSlow => (look.caution, "!"),
        Effect::NoEscape => (look.bad, "×"),
        Effect::NoChange => (Color32::TRANSPARENT, "·"),
    };
    (tone.gamma_multiply(0.42), sign)
}

pub fn earliest_tone(look: &Look, share: f32) -> Color32 {
    look.good.lerp_to_gamma(look.caution, share).gamma_multiply(0.15 + 0.3 * share)
}

impl Layers<'_, '_> {
    pub fn overlay(&mut self, map: &CellMap) {
        let (editor, look) = (self.link.editor, self.link.look);
        let (level, before) = (editor.level(), editor.analysis().minutes());
        let is_earliest = map.overlay == Overlay::Earliest;
        let latest = if is_earliest {
            map.minutes.iter().flatten().flatten().max().map_or(1, |&latest| latest.max(1))
        } else {
            1
        };
        // The wash, the sign and the number.
        let style = |at: Position| match map.minutes[level.grid.index(at)] {
            _ if is_earliest && !level.grid.tile(at).is_passable() => {
                (Color32::TRANSPARENT, "", None)
            }
            None => (Color32::TRANSPARENT, "?", None),
            Some(Some(minute)) if is_earliest => {
                (earliest_tone(look, minute as f32 / latest as f32), "", Some(minute))
            }
            Some(after) => {
                let effect = if is_earliest {
                    Effect::NoEscape
                } else {
                    Effect::of(before, after, level.deadline)
                };
                let (wash, sign) = effect_style(look, effect);
                (wash, sign, after.filter(|_| effect != Effect::NoChange))
            }
        };
        self.wash(|at| style(at).0);
        self.things(&level.grid, &[], 0.0);
        let cell = self.view.cell;
        if cell < 13.0 {
            return;
        }
        for at in self.visible.positions() {
            let ((_, sign, number), rect) = (style(at), self.view.rect(at));
            let number = number
                .map(|number| number.to_string())
                .filter(|number| number.len() as f32 * 5.2 + 3.0 <= cell);
            let is_on_thing = level.grid.tile(at).is_thing();
            let text = match &number {
                Some(number) if cell >= 30.0 && !is_on_thing && !sign.is_empty() => {
                    self.painter.text(
                        rect.left_top() + egui::vec2(3.0, 0.0),
                        Align2::LEFT_TOP,
                        sign,
                        FontId::monospace(11.0),
                        look.ink(),
                    );
                    number.as_str()
                }
                Some(number) => number,
                None if sign.is_empty() || (sign == "·" && is_on_thing) => continue,
                None => sign,
            };
            let share = if number.is_none() && !is_on_thing { 0.7 } else { 0.4 };
            let size = (cell * share)
                .clamp(9.0, 50.0 * share)
                .min(cell * 1.6 / text.chars().count() as f32)
                .round();
            let galley =
                self.painter.layout_no_wrap(text.into(), FontId::proportional(size), look.ink());
            let place = if is_on_thing { Align2::RIGHT_BOTTOM } else { Align2::CENTER_CENTER }
                .align_size_within_rect(galley.size(), rect);
            if is_on_thing || (number.is_some() && level.grid.tile(at) == Tile::Wall) {
                self.painter.rect_filled(
                    place.expand2(egui::vec2(1.5, 0.0)),
                    3.0,
                    look.panel.gamma_multiply(0.85),
                );
            }
            self.painter.galley(place.min, galley, look.ink());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::widgets::look::{DARK, LIGHT, colour};

    #[test]
    fn no_wash_makes_floor_look_like_wall() {
        for look in [&LIGHT, &DARK] {
            let effects = EFFECTS.map(|(effect, _)| effect_style(look, effect).0);
            let minutes = [0.0, 0.5, 1.0].map(|share| earliest_tone(look, share));
            for wash in effects.into_iter().chain(minutes) {
                let (floor, wall) = (colour(look.art.floor).blend(wash), colour(look.art.wall));
                let apart = |channel| f32::from(floor[channel].abs_diff(wall[channel]));
                assert!(apart(0).hypot(apart(1)).hypot(apart(2)) > 50.0, "{floor:?}");
            }
        }
    }
}
