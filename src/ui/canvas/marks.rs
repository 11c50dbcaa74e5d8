//! The top layers: kept areas, the misleading choice, the axis of symmetry, and the tool's preview.

use egui::{Color32, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

use super::layers::{Layers, MOST_OUTLINES};
use super::tint::Tint;
use crate::editor::intent::Mode;
use crate::editor::interaction::Press;
use crate::maze::{Area, Symmetry};
use crate::picture::Sprite;
use crate::solve::Verdict;
use crate::ui::widgets::icons::{self, Icon};
use crate::ui::widgets::look::colour;

impl Layers<'_, '_> {
    /// The area's rectangle, clipped to the screen because a huge one would need too many dashes.
    fn shown_rect(&self, area: &Area) -> Rect {
        self.view.area_rect(area).intersect(self.painter.clip_rect().expand(4.0))
    }

    fn dashes(&self, points: &[egui::Pos2], tone: Color32) {
        self.painter.line(points.to_vec(), (2.0, self.link.look.panel));
        self.painter.extend(Shape::dashed_line(points, Stroke::new(2.0, tone), 6.0, 4.0));
    }

    pub fn kept_areas(&self) {
        let look = self.link.look;
        for area in self.link.editor.level().goal().keep.iter().take(MOST_OUTLINES) {
            let rect = self.view.area_rect(area).shrink(1.0);
            self.painter.rect_stroke(rect, 3.0, (2.5, look.changed), StrokeKind::Inside);
            let tab = Rect::from_min_size(rect.min, Vec2::splat(15.0));
            self.painter.rect_filled(tab, 3.0, look.changed);
            icons::paint(
                self.painter,
                Icon::Verdict(Verdict::LockedOut),
                tab.center(),
                11.0,
                look.on_accent,
            );
        }
    }

    /// A small sign on the key or the exit that misleads most.
    pub fn wrong_turn(&self) {
        let info = self.link.editor.analysis().puzzle_info().filter(|_| self.has_art());
        if let Some((turn, _)) = info.and_then(|info| info.wrong_turn.as_ref()) {
            let (look, radius) = (self.link.look, (0.2 * self.view.cell).clamp(6.0, 9.0));
            let centre = self.view.rect(turn.at).right_top() + vec2(-0.5, 0.5) * radius;
            self.painter.circle_filled(centre, radius, look.caution);
            icons::paint(self.painter, Icon::Fork, centre, 1.3 * radius, look.on_accent);
        }
    }

    fn axis(&self, symmetry: Symmetry) {
        let whole = self.link.editor.level().grid.area();
        let middle = self.view.area_rect(&whole).center();
        let shown = self.shown_rect(&whole);
        let tone = self.link.look.accent;
        match symmetry {
            Symmetry::LeftRight => self
                .dashes(&[[middle.x, shown.top()].into(), [middle.x, shown.bottom()].into()], tone),
            Symmetry::TopBottom => self
                .dashes(&[[shown.left(), middle.y].into(), [shown.right(), middle.y].into()], tone),
            Symmetry::Turn => {
                [vec2(13.0, 0.0), vec2(0.0, 13.0)]
                    .into_iter()
                    .for_each(|arm| self.dashes(&[middle - arm, middle + arm], tone));
            }
        }
    }

    /// The tool's preview, the selection and the cursor.
    pub fn tool_marks(&mut self) {
        let editor = self.link.editor;
        let look = self.link.look;
        let interaction = editor.interaction();
        let pointed = interaction
            .pointed_cell()
            .filter(|_| matches!(interaction.mode(), Mode::Idle | Mode::Playing));
        let is_shift_held = self.painter.ctx().input(|input| input.modifiers.shift);
        let press = if is_shift_held { Press::Join } else { Press::Paint };
        let key = (
            editor.shown().revision(),
            interaction.tool(),
            interaction.tile(),
            interaction.paintable_cell(),
            press,
            interaction.symmetry(),
        );
        let (_, preview) = self
            .caches
            .preview
            .take()
            .filter(|(known, _)| *known == key)
            .unwrap_or_else(|| (key, interaction.preview(&editor.level().grid, press)));
        match &preview {
            Some((tile, cells)) if self.has_art() && cells.len() <= MOST_OUTLINES => {
                let changed = cells.iter().filter(|&&at| editor.level().grid.tile(at) != *tile);
                self.sprites(changed.map(|&at| (at, Sprite::alone(*tile))), 0.6);
            }
            Some((tile, cells)) if cells.len() > 1 => self
                .wash_cells(cells.iter().map(|&at| (at, colour(look.art.flat(*tile).faded(0.6))))),
            _ => {}
        }
        self.caches.preview = Some((key, preview));
        if let Some(selection) = interaction.selection() {
            let rect = self.shown_rect(selection);
            self.painter.rect_filled(rect, 0.0, Tint::Marked(look.accent).colour(look));
            let corners = [
                rect.left_top(),
                rect.right_top(),
                rect.right_bottom(),
                rect.left_bottom(),
                rect.left_top(),
            ];
            self.dashes(&corners, look.ink());
        }
        if interaction.mode() == Mode::Debugging {
            return;
        }
        if let Some(symmetry) = interaction.symmetry() {
            self.axis(symmetry);
        }
        // The row and column commands act at the cursor, so it shows while a menu is open too.
        if interaction.is_cursor_shown() || self.painter.ctx().any_popup_open() {
            self.painter.rect_stroke(
                self.view.rect(interaction.cursor()),
                3.0,
                Stroke::new(3.0, look.accent),
                StrokeKind::Outside,
            );
        } else if let Some(at) = pointed {
            self.painter.rect_stroke(
                self.view.rect(at),
                3.0,
                Stroke::new(1.5, look.accent),
                StrokeKind::Middle,
            );
        }
    }
}
