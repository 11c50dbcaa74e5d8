//! The strip of tools and the palette of tiles.

use egui::{Align, Align2, Layout, Rect, Ui, Vec2, vec2};
use strum::VariantArray;

use crate::editor::Command;
use crate::editor::analysis::AnalysisCommand;
use crate::editor::document::Revision;
use crate::editor::interaction::{EditCommand, Game, PaintCommand, PlayCommand, Tool};
use crate::editor::levels::LevelCommand;
use crate::editor::search::SearchCommand;
use crate::editor::view::ViewCommand;
use crate::maze::{Letter, Symmetry, Tile};
use crate::picture::Sprite;
use crate::ui::widgets::fonts::SMALL;
use crate::ui::widgets::icons::Icon;
use crate::ui::widgets::{
    EditorLink, command_box, explained, icon_button, icons, menu_entry, text_button, tool_box,
};

/// The side of a button in a wide window, and in a narrow one.
const SIDES: [f32; 2] = [34.0, 28.0];
const LEAST_WIDTH_FOR_LARGE: f32 = 960.0;
const SWITCH_WIDTH: f32 = 100.0;

#[derive(Default)]
pub struct Toolbar {
    /// The revision that `counts` is for.
    counted: Option<Revision>,
    /// How many cells hold each symbol.
    counts: Vec<usize>,
}

impl Toolbar {
    pub fn show(&mut self, ui: &mut Ui, link: &mut EditorLink<'_>) {
        let entry = link.editor.shown();
        if self.counted.replace(entry.revision()) != Some(entry.revision()) {
            self.counts = vec![0; 128];
            for &symbol in entry.level().grid.symbols() {
                self.counts[usize::from(symbol)] += 1;
            }
        }
        let side = SIDES[usize::from(ui.available_width() < LEAST_WIDTH_FOR_LARGE)];
        if let Some(game) = link.editor.interaction().game() {
            return play_controls(ui, link, game, side);
        }
        let plain = [[Tile::Floor, Tile::Wall], [Tile::Start, Tile::Exit]];
        let lettered = [Tile::Key as fn(Letter) -> Tile, Tile::Door];
        let history = [(LevelCommand::Undo, Icon::Undo), (LevelCommand::Redo, Icon::Redo)];
        ui.spacing_mut().item_spacing = vec2(1.0, 2.0);
        for row in 0..2 {
            ui.horizontal(|ui| {
                for &tool in &Tool::VARIANTS[4 * row..][..4] {
                    icon_button(ui, link, PaintCommand::Tool(tool), Icon::Tool(tool), side);
                }
                match row {
                    0 => drop(icon_button(
                        ui,
                        link,
                        PaintCommand::Tool(Tool::Route),
                        Icon::Tool(Tool::Route),
                        side,
                    )),
                    _ => symmetry_button(ui, link, side),
                }
                ui.separator();
                plain[row].into_iter().for_each(|tile| self.tile_button(ui, link, tile, side));
                ui.separator();
                link.editor
                    .judge()
                    .letters()
                    .iter()
                    .for_each(|letter| self.tile_button(ui, link, lettered[row](letter), side));
                ui.separator();
                icon_button(ui, link, history[row].0, history[row].1, side);
                if row == 1 {
                    icon_button(ui, link, ViewCommand::ShowRoute, Icon::Route, side);
                } else {
                    ui.add_space(side + 1.0);
                }
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| switches(ui, link, row));
            });
        }
    }

    fn tile_button(&self, ui: &mut Ui, link: &mut EditorLink<'_>, tile: Tile, side: f32) {
        let look = link.look;
        let width = if side == SIDES[0] { side + 2.0 } else { side };
        let rect = command_box(ui, link, PaintCommand::Tile(tile), vec2(width, side)).rect;
        let opacity = if link.editor.can(PaintCommand::Tile(tile)) { 1.0 } else { 0.4 };
        let picture =
            Rect::from_center_size(rect.center(), Vec2::splat((0.39 * side).round() * 2.0));
        link.sprites.paint(ui.painter(), Sprite::alone(tile), picture, opacity, look);
        if tile == Tile::Floor {
            ui.painter().rect_stroke(picture, 2.0, (1.0, look.faint()), egui::StrokeKind::Inside);
        }
        // One is the usual number, and is plain to see in the maze. A second may be a slip.
        let placed = self.counts[usize::from(tile.byte())];
        if placed > 1 && tile.is_thing() {
            let text = if placed > 99 { "99+".into() } else { placed.to_string() };
            let size = vec2(6.0 + 7.5 * text.len() as f32, 13.0);
            let badge = Align2::RIGHT_TOP.anchor_size(rect.right_top(), size);
            ui.painter().rect_filled(badge, 6.0, look.ink());
            let font = SMALL;
            ui.painter().text(badge.center(), Align2::CENTER_CENTER, text, font, look.panel);
        }
    }
}

/// They take the place of the painting tools, and as much height, so that the maze does not move.
fn play_controls(ui: &mut Ui, link: &mut EditorLink<'_>, game: &Game, side: f32) {
    let row = |ui: &mut Ui, contents: &mut dyn FnMut(&mut Ui)| {
        let size = vec2(ui.available_width(), side);
        ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
            ui.set_min_height(side);
            contents(ui);
        });
    };
    ui.spacing_mut().item_spacing.y = 2.0;
    row(ui, &mut |ui| {
        ui.heading(tr!("play-title"));
        ui.weak(tr!("play-about"));
    });
    row(ui, &mut |ui| {
        for (command, text) in [
            (Command::Play(PlayCommand::Hint), tr!("play-hint")),
            (PlayCommand::TakeBack.into(), tr!("play-take-back")),
            (PlayCommand::Restart.into(), tr!("play-restart")),
            (PlayCommand::CopyMoves.into(), tr!("play-copy-moves")),
            (ViewCommand::Coach.into(), tr!("play-coach")),
        ] {
            text_button(ui, link, command, text);
        }
        let back = if game.is_of_candidate() {
            tr!("play-back-to-choices")
        } else {
            tr!("play-back-to-editing")
        };
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            text_button(ui, link, EditCommand::Escape, back)
        });
    });
}

/// They are in the menus too, so a very narrow window can do without them.
fn switches(ui: &mut Ui, link: &mut EditorLink<'_>, row: usize) {
    let switches: [[(Command, &str); 2]; 2] = [
        [
            (AnalysisCommand::WhatIf.into(), tr!("panel-what-if")),
            (SearchCommand::Toggle.into(), tr!("panel-watch-search")),
        ],
        [
            (ViewCommand::TextPanel.into(), tr!("panel-judge-text")),
            (PlayCommand::Toggle.into(), tr!("panel-play-it")),
        ],
    ];
    ui.spacing_mut().item_spacing.x = 4.0;
    ui.spacing_mut().button_padding.x = 3.0;
    for (command, text) in switches[row].into_iter().rev() {
        if ui.available_width() >= SWITCH_WIDTH {
            let layout = Layout::centered_and_justified(egui::Direction::LeftToRight);
            ui.allocate_ui_with_layout(vec2(SWITCH_WIDTH, 26.0), layout, |ui| {
                text_button(ui, link, command, text)
            });
        }
    }
}

/// It is lit while a symmetry is on, and opens the list of them.
fn symmetry_button(ui: &mut Ui, link: &mut EditorLink<'_>, side: f32) {
    let symmetry = link.editor.interaction().symmetry();
    let is_enabled = link.editor.can(PaintCommand::Symmetry(None));
    let response = tool_box(
        ui,
        tr!("panel-symmetry"),
        Vec2::splat(side),
        is_enabled,
        Some(symmetry.is_some()),
    );
    let ink = link.look.ink().gamma_multiply(if is_enabled { 1.0 } else { 0.3 });
    let icon = Icon::Symmetry(symmetry.unwrap_or(Symmetry::LeftRight));
    icons::paint(ui.painter(), icon, response.rect.center(), (side * 0.56).round(), ink);
    egui::Popup::menu(&response).show(|ui| {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        menu_entry(ui, link, PaintCommand::Symmetry(None));
        for &symmetry in Symmetry::VARIANTS {
            menu_entry(ui, link, PaintCommand::Symmetry(Some(symmetry)));
        }
    });
    let tip = tr!("panel-symmetry-tip");
    explained(response, tr!("panel-symmetry"), "", tip);
}
