//! The overview of the pack: its title and author, the curve of difficulty, and a card for each level.

mod card;
mod curve;

use egui::{Align, Id, LayerId, Layout, Order, Rect, Role, Sense, Ui, WidgetInfo, vec2};

use crate::editor::analysis::AnalysisCommand;
use crate::editor::interaction::Field;
use crate::editor::levels::LevelCommand;
use crate::editor::view::ViewCommand;
use crate::ui::widgets::icons::Icon;
use crate::ui::widgets::{self, EditorLink, icon_button, leading_command, line_box, text_button};

const LEAST_CARD_WIDTH: f32 = 210.0;
const LEAST_CARD_HEIGHT: f32 = 170.0;
/// A drag this near the top or the bottom scrolls, at this many points a second.
const EDGE: f32 = 36.0;
const SCROLL_SPEED: f32 = 500.0;
/// The size of the picture that follows the pointer in a drag.
const GHOST: egui::Vec2 = vec2(110.0, 90.0);
const GAP: f32 = 10.0;
/// In a shorter window the cards get all of the room.
const LEAST_HEIGHT_FOR_CURVE: f32 = 340.0;

pub fn bar(ui: &mut Ui, link: &mut EditorLink<'_>) {
    ui.horizontal(|ui| {
        ui.heading(tr!("panel-overview-title"));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            leading_command(ui, link, ViewCommand::OVERVIEW, tr!("panel-back-to-the-level"));
            text_button(
                ui,
                link,
                AnalysisCommand::SortByDifficulty,
                tr!("panel-sort-by-difficulty"),
            );
            text_button(ui, link, LevelCommand::Add, tr!("panel-add-level"));
            icon_button(ui, link, LevelCommand::Redo, Icon::Redo, 25.0);
            icon_button(ui, link, LevelCommand::Undo, Icon::Undo, 25.0);
        });
    });
    ui.horizontal(|ui| {
        let width = (0.5 * ui.available_width() - 60.0).min(340.0);
        for field in [Field::Title, Field::Author] {
            ui.weak(field.name());
            let mut text = link.editor.field_text(field);
            widgets::field(ui, link, field, &mut text, |ui, id, text| {
                ui.add(line_box(text).id(id).desired_width(width)).accessible_name(field.name())
            });
        }
    });
    ui.add_space(3.0);
}

#[derive(Default)]
pub struct Overview {
    /// The row that was last scrolled to.
    followed: Option<usize>,
}

impl Overview {
    pub fn show(&mut self, ui: &mut Ui, link: &mut EditorLink<'_>) {
        // It takes the canvas's place, and so holds the keyboard.
        let whole =
            ui.interact(ui.available_rect_before_wrap(), widgets::maze_id(), Sense::click());
        whole.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, tr!("panel-overview-levels")));
        widgets::keep_arrows(ui);
        if ui.available_height() >= LEAST_HEIGHT_FOR_CURVE {
            curve::show(ui, link);
        }
        let document = link.editor.document();
        let (levels, width) = (document.entries().len(), ui.available_width() - GAP);
        let columns = (((width + GAP) / (LEAST_CARD_WIDTH + GAP)) as usize).max(1);
        let size = vec2(
            (width + GAP) / columns as f32 - GAP,
            card::HEIGHT.min(ui.available_height()).max(LEAST_CARD_HEIGHT),
        )
        .floor();
        let open_row = document.current() / columns;
        let must_scroll = self.followed.replace(open_row) != Some(open_row);
        ui.spacing_mut().item_spacing.y = GAP;
        let area = egui::ScrollArea::vertical().auto_shrink(false).animated(false);
        area.show_rows(ui, size.y, levels.div_ceil(columns), |ui, rows| {
            if must_scroll {
                let down = (open_row as f32 - rows.start as f32) * (size.y + GAP);
                ui.scroll_to_rect(
                    Rect::from_min_size(ui.max_rect().min + vec2(0.0, down), size),
                    None,
                );
            }
            follow_drag(ui, link);
            for row in rows {
                let (line, _) = ui.allocate_exact_size(vec2(width, size.y), Sense::hover());
                for (column, index) in (row * columns..levels).take(columns).enumerate() {
                    let corner = line.min + vec2(column as f32 * (size.x + GAP), 0.0);
                    card::show(ui, link, index, Rect::from_min_size(corner, size));
                }
            }
        });
    }
}

/// Draws the dragged level at the pointer, and scrolls near an edge. The level's own card cannot
/// do this, since it may have scrolled out of sight.
fn follow_drag(ui: &Ui, link: &mut EditorLink<'_>) {
    let dragged = egui::DragAndDrop::payload::<usize>(ui.ctx());
    let entry = dragged.and_then(|index| link.editor.document().entries().get(*index));
    let Some((entry, pointer)) = entry.zip(ui.ctx().pointer_latest_pos()) else { return };
    let above = ui.ctx().layer_painter(LayerId::new(Order::Tooltip, Id::unique("dragged level")));
    let (ghost, identity) = (Rect::from_center_size(pointer, GHOST), Id::unique(entry.revision()));
    link.sprites.paint_thumbnail(&above, &entry.level().grid, identity, ghost, link.look, drop);
    let calm = ui.clip_rect().y_range().shrink(EDGE);
    if !calm.contains(pointer.y) {
        let step = SCROLL_SPEED * ui.input(|input| input.stable_dt).min(0.1);
        ui.scroll_with_delta(vec2(0.0, if pointer.y < calm.min { step } else { -step }));
        ui.ctx().request_repaint();
    }
}
