//! The lines that are drawn with the route tool, with their minutes and their flaws.

use egui::{Align2, vec2};

use super::layers::Layers;
use super::tint::Tint;
use crate::design::Walk;
use crate::editor::design::Drawing;
use crate::maze::{Deadline, Level};
use crate::picture::Sprite;
use crate::ui::widgets::fonts::BODY;

impl Layers<'_, '_> {
    pub fn drawn_lines(&mut self, level: &Level, drawing: &Drawing) {
        let (grid, look) = (&level.grid, self.link.look);
        // The rival is dashed, as is every walk that is too late.
        self.band(drawing.rival.line.cells.iter().copied(), Tint::Frontier);
        for (drawn, t) in [(&drawing.rival, 1), (&drawing.route, u32::MAX)] {
            if let Some(art) = &drawn.art {
                self.route(&Level { deadline: Deadline::new(t), ..level.clone() }, art, None, 1.0);
            }
        }
        self.things(grid, &[], 0.0);
        let cells = &drawing.route.line.cells;
        let exit = cells.last().filter(|_| cells.len() > 1 && !drawing.is_held());
        let ends = [(cells.first(), Sprite::Start), (exit, Sprite::Exit)];
        let ends = ends.into_iter().filter_map(|(at, sprite)| Some((*at?, sprite)));
        self.sprites(ends.filter(|&(at, _)| !grid.tile(at).is_thing()), 0.6);
        for flaw in [&drawing.route.flaw, &drawing.rival.flaw].into_iter().flatten() {
            self.outline(grid, &flaw.cells, look.bad);
        }
        let line = &drawing.active_line().line;
        let Some(&tip) = line.cells.last() else { return };
        let minutes = line.minutes();
        let label = match drawing.active {
            Walk::Route => tr!("common-minutes", minutes),
            Walk::Rival => tr!("panel-rival-minutes", minutes),
        };
        let font = BODY;
        let text = self.painter.layout_no_wrap(label, font, look.panel);
        let label = Align2::CENTER_BOTTOM
            .anchor_size(self.view.rect(tip).center_top(), text.size() + vec2(12.0, 4.0));
        let room = self.painter.clip_rect();
        let label = label.translate(
            (room.min - label.min).max(vec2(0.0, 0.0)) + (room.max - label.max).min(vec2(0.0, 0.0)),
        );
        self.painter.rect_filled(label, 9.0, look.ink());
        self.painter.galley(label.min + vec2(6.0, 2.0), text, look.panel);
    }
}
