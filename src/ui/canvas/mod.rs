//! The maze itself: pointer input, and the layers that are drawn.

mod drawn_lines;
mod layers;
pub mod legend;
mod marks;
mod overlay;
mod reach;
mod routes;
mod rulers;
mod search;
mod search_map;
mod tint;
mod view;

use egui::{CursorIcon, Event, PointerButton, Rect, Response, Sense, Ui, Vec2, WidgetInfo, vec2};

use self::view::{Camera, Viewport};
use crate::editor::Action;
use crate::editor::document::LevelId;
use crate::editor::intent::Mode;
use crate::editor::interaction::{Press, Tool};
use crate::editor::view::Screen;
use crate::maze::Position;
use crate::ui::widgets::{EditorLink, Highlight, keep_arrows, maze_id};

#[derive(Clone, Copy)]
pub struct Input {
    pub is_allowed: bool,
    pub is_space_held: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Drag {
    Paint(PointerButton),
    Pan(PointerButton),
}

#[derive(Default)]
pub struct Canvas {
    camera: Camera,
    drag: Option<Drag>,
    /// The level that the camera was set for.
    level: Option<LevelId>,
    /// The cell that the camera last kept in sight.
    followed: Option<Position>,
    caches: layers::Caches,
}

impl Canvas {
    /// Zooms by `factor` about the centre. `None` fits the level to the canvas.
    pub fn zoom(&mut self, factor: Option<f32>) {
        match factor {
            Some(factor) => self.camera.zoom(factor, Vec2::ZERO),
            None => self.camera.fit(),
        }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        link: &mut EditorLink<'_>,
        input: Input,
        highlight: Highlight<'_>,
        staleness: f32,
    ) {
        let editor = link.editor;
        let entry = editor.shown();
        let grid = &editor.level().grid;
        if self.level.replace(entry.id()) != Some(entry.id()) {
            self.camera.fit();
        }
        self.caches.washes_used = 0;
        let all = ui.available_rect_before_wrap();
        let shows_search = editor.shows_search() && highlight.preview().is_none();
        let has_only_small_maps = shows_search
            && editor.search().watched().is_some()
            && (editor.search().enlarged().is_none() || editor.view().screen() == Screen::Search);
        // The canvas keeps the keyboard even while small maps cover it.
        let covered = has_only_small_maps.then(|| ui.interact(all, maze_id(), Sense::click()));
        let whole = if shows_search { search::show(ui, link, all, &mut self.caches) } else { all };
        let room = Rect::from_min_max(whole.min + rulers::GUTTER, whole.max);
        let response =
            covered.unwrap_or_else(|| ui.interact(room, maze_id(), Sense::click_and_drag()));
        let name = || {
            tr!(
                "panel-maze",
                at = editor.interaction().cursor(),
                tile = grid.tile(editor.interaction().cursor())
            )
        };
        response.widget_info(|| WidgetInfo::labeled(egui::Role::Canvas, true, name()));
        keep_arrows(ui);
        if has_only_small_maps {
            return link
                .actions
                .extend(editor.interaction().hovered().map(|_| Action::Hover(None)));
        }
        let view = self.camera.view(grid, room, ui.pixels_per_point());
        if input.is_allowed || self.drag.is_some() {
            self.read_pointer(ui, link, &response, view, input);
        }
        self.keep_in_sight(link, view, room);
        let view = self.camera.view(grid, room, ui.pixels_per_point());
        let visible = view.visible(grid, room);

        let painter = ui.painter_at(room);
        layers::Layers {
            painter: &painter,
            link,
            view,
            visible: &visible,
            caches: &mut self.caches,
        }
        .paint(highlight, staleness);
        rulers::paint(&ui.painter_at(whole), link, view, room, &visible);
    }

    /// Handles each pointer event in turn, so that a fast drag leaves no gaps.
    fn read_pointer(
        &mut self,
        ui: &Ui,
        link: &mut EditorLink<'_>,
        response: &Response,
        view: Viewport,
        input: Input,
    ) {
        let editor = link.editor;
        let is_on_canvas = |at| {
            response.rect.contains(at)
                && ui.ctx().layer_id_at(at).is_none_or(|layer| layer == ui.layer_id())
        };
        for event in ui.input(|input| input.events.clone()) {
            match (event, self.drag) {
                (Event::PointerButton { pos, button, pressed: true, modifiers }, None)
                    if is_on_canvas(pos) =>
                {
                    response.request_focus();
                    let press = match button {
                        PointerButton::Primary if input.is_space_held => None,
                        // Many window managers keep Alt+click for themselves.
                        PointerButton::Primary if modifiers.command || modifiers.alt => {
                            Some(Press::Pick)
                        }
                        PointerButton::Primary if modifiers.shift => Some(Press::Join),
                        PointerButton::Primary => Some(Press::Paint),
                        PointerButton::Secondary => Some(Press::Erase),
                        _ => None,
                    };
                    self.drag =
                        Some(if press.is_some() { Drag::Paint(button) } else { Drag::Pan(button) });
                    let cell = view.pointer_cell(pos);
                    link.actions.extend(match press {
                        Some(Press::Paint) if editor.mode() == Mode::Playing => {
                            cell.inside(&editor.level().grid).map(Action::WalkTo)
                        }
                        _ => press.map(|press| Action::Press(cell, press)),
                    });
                }
                (
                    Event::PointerButton { button, pressed: false, .. },
                    Some(drag @ (Drag::Paint(held) | Drag::Pan(held))),
                ) if button == held => {
                    self.drag = None;
                    link.actions.extend((drag == Drag::Paint(button)).then_some(Action::Release));
                }
                (Event::PointerMoved(pos), drag)
                    if matches!(drag, Some(Drag::Paint(_)))
                        || (editor.mode() == Mode::Stamp && is_on_canvas(pos)) =>
                {
                    link.send(Action::Drag(view.pointer_cell(pos)));
                }
                _ => {}
            }
        }
        let pointer = ui.input(|input| input.pointer.hover_pos()).filter(|&at| is_on_canvas(at));
        let hovered = pointer.and_then(|at| view.pointer_cell(at).inside(&editor.level().grid));
        if hovered != editor.interaction().hovered() {
            link.send(Action::Hover(hovered));
        }
        let (zoom, scroll, moved) = ui
            .input(|input| (input.zoom_delta(), input.translation_delta(), input.pointer.delta()));
        let is_panning = matches!(self.drag, Some(Drag::Pan(_)));
        if is_panning {
            self.camera.pan(moved);
        }
        let Some(pointer) = pointer else { return };
        if zoom != 1.0 {
            self.camera.zoom(zoom, pointer - response.rect.center());
        }
        if scroll != Vec2::ZERO {
            self.camera.pan(scroll);
        }
        let is_in_selection = hovered
            .zip(editor.interaction().selection())
            .is_some_and(|(at, selection)| selection.contains(at));
        let is_on_thing = hovered.is_some_and(|at| editor.level().grid.tile(at).is_thing());
        ui.ctx().set_cursor_icon(match editor.interaction().tool() {
            _ if is_panning => CursorIcon::Grabbing,
            _ if input.is_space_held => CursorIcon::Grab,
            _ if editor.mode() == Mode::Playing => CursorIcon::PointingHand,
            Tool::Select if is_in_selection || is_on_thing => CursorIcon::Move,
            Tool::Select | Tool::Pick | Tool::Route => CursorIcon::Crosshair,
            _ => CursorIcon::Default,
        });
    }

    /// Pans when the keyboard's cursor or the player walks off the screen.
    fn keep_in_sight(&mut self, link: &EditorLink<'_>, view: Viewport, room: Rect) {
        let editor = link.editor;
        let wanted = editor
            .interaction()
            .game()
            .map(|game| game.trail().end().at)
            .or(editor.interaction().is_cursor_shown().then_some(editor.interaction().cursor()));
        if let Some(at) = wanted.filter(|_| wanted != self.followed) {
            let rect = view.rect(at);
            let shift =
                (room.min - rect.min).max(Vec2::ZERO) + (room.max - rect.max).min(Vec2::ZERO);
            if shift != vec2(0.0, 0.0) {
                self.camera.pan(shift);
            }
        }
        self.followed = wanted;
    }
}
