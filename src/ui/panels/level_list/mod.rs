//! The pack: a row for each level, with its thumbnail and verdict.

mod row;

use egui::{Rect, Ui, vec2};
use row::HEIGHT as ROW_HEIGHT;

use super::level_item::Touch;
use crate::control::Progress;
use crate::editor::document::LevelId;
use crate::editor::intent::Intent;
use crate::editor::interaction::{EditCommand, Field};
use crate::editor::levels::LevelCommand;
use crate::editor::view::ViewCommand;
use crate::ui::widgets::icons::Icon;
use crate::ui::widgets::{self, EditorLink, icon_button};

#[derive(Default)]
pub struct LevelList {
    /// The level last scrolled to, its row, and the list's height then.
    followed: Option<(LevelId, usize, f32)>,
    is_scroll_due: bool,
    /// Whether the last click was on a row, with no key for the maze since.
    is_active: bool,
    /// Whether the open level's name is being typed in its row.
    is_renaming: bool,
}

impl LevelList {
    pub fn is_active(&self) -> bool {
        self.is_active
    }

    pub fn is_renaming(&self) -> bool {
        self.is_renaming
    }
    pub fn show(&mut self, ui: &mut Ui, link: &mut EditorLink<'_>) {
        let editor = link.editor;
        self.is_renaming &= editor.interaction().is_typing_in(Field::Name);
        let is_in_maze = link.actions.iter().any(|action| action.intent() == Intent::Steer);
        if is_in_maze
            || editor.interaction().selection().is_some()
            || ui.input(|input| input.pointer.any_pressed())
        {
            self.is_active = false;
        }
        let (entries, pack, current) =
            (editor.document().entries(), editor.analysis().pack(), editor.document().current());
        ui.horizontal(|ui| {
            widgets::section(ui, tr!("panel-levels"));
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                ui.spacing_mut().item_spacing.x = 1.0;
                icon_button(ui, link, LevelCommand::Delete, Icon::Bin, 25.0);
                icon_button(ui, link, LevelCommand::Duplicate, Icon::Duplicate, 25.0);
                icon_button(ui, link, LevelCommand::Add, Icon::Plus, 25.0);
                icon_button(ui, link, ViewCommand::OVERVIEW, Icon::Overview, 25.0);
            });
        });
        egui::Panel::bottom("tally")
            .frame(egui::Frame::NONE.inner_margin(egui::Margin { top: 5, ..Default::default() }))
            .show(ui, |ui| {
                let waiting = entries.len() - pack.solved().min(entries.len());
                ui.horizontal(|ui| {
                    ui.label(tr!(
                        "panel-tally",
                        passing = pack.solved() - pack.failing().len(),
                        levels = entries.len()
                    ));
                    if waiting > 1 {
                        widgets::progress(
                            ui,
                            tr!("panel-levels-solved"),
                            Progress { done: pack.solved(), total: entries.len() },
                            ui.available_width(),
                        );
                    }
                });
                widgets::checkbox(
                    ui,
                    link,
                    ViewCommand::OnlyFailing,
                    tr!("panel-only-those-that-fail"),
                );
            });
        let count = if editor.view().only_failing() { pack.failing().len() } else { entries.len() };
        let index_of =
            |row: usize| if editor.view().only_failing() { pack.failing()[row] } else { row };
        if count == 0 {
            ui.weak(tr!("panel-no-level-fails"));
        }
        ui.spacing_mut().item_spacing.y = 0.0;

        let row = if editor.view().only_failing() {
            pack.failing().binary_search(&current).ok()
        } else {
            Some(current)
        };
        let followed = row.map(|row| (entries[current].id(), row, ui.available_height()));
        let has_moved = std::mem::replace(&mut self.followed, followed) != followed;
        // A frame later: a scroll takes effect in the next frame, so two in a row would add up.
        let must_scroll = std::mem::replace(&mut self.is_scroll_due, has_moved) && !has_moved;
        if has_moved {
            ui.ctx().request_repaint();
        }
        let mut starts_renaming = false;
        egui::ScrollArea::vertical().auto_shrink(false).show_rows(
            ui,
            ROW_HEIGHT,
            count,
            |ui, rows| {
                if let Some(row) = row.filter(|_| must_scroll) {
                    let corner = ui.max_rect().min
                        + vec2(0.0, (row as f32 - rows.start as f32) * ROW_HEIGHT);
                    ui.scroll_to_rect_animation(
                        Rect::from_min_size(corner, vec2(1.0, ROW_HEIGHT)),
                        None,
                        egui::style::ScrollAnimation::none(),
                    );
                }
                let mut has_box = false;
                for index in rows.map(index_of) {
                    let is_renaming = self.is_renaming && index == current;
                    has_box |= is_renaming;
                    let touch = row::show(ui, link, index, is_renaming);
                    self.is_active |= touch != Touch::None;
                    starts_renaming |= matches!(touch, Touch::Rename | Touch::DoubleClick);
                }
                // If the row has scrolled out of sight, the side panel's box takes over.
                self.is_renaming &= has_box;
            },
        );
        if starts_renaming {
            self.is_renaming = true;
            link.send(EditCommand::Rename);
        }
    }
}
