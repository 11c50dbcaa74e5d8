//! Gestures on the canvas, by pointer or by keyboard.

use super::gesture::{Float, Gesture, stroke_cells};
use super::{Editor, Press, Spot, Tool};
use crate::maze::{Area, Direction, Grid, Position, Tile, Transform};

impl Editor {
    pub fn is_mid_gesture(&self) -> bool {
        self.gesture.is_some()
    }

    /// Whether pasted cells are waiting for a click.
    pub fn is_placing(&self) -> bool {
        matches!(self.gesture, Some(Gesture::Float(Float { source: None, .. })))
    }

    /// What a click on the pointed cell would paint, and where.
    pub fn preview(&self, is_shift_held: bool) -> Option<(Tile, Vec<Position>)> {
        let at = self.pointed_cell().filter(|_| self.gesture.is_none() && self.game.is_none())?;
        let press = if is_shift_held { Press::Join } else { Press::Paint };
        let Gesture::Stroke { tool, tile, path } = self.stroke(at.into(), press)? else {
            return None;
        };
        Some((tile, stroke_cells(&self.level().grid, tool, tile, &path, self.exits())))
    }

    fn stroke(&self, spot: Spot, press: Press) -> Option<Gesture> {
        let (tool, tile) = match (press, self.tool) {
            (Press::Erase, Tool::Brush | Tool::Pick | Tool::Select) => (Tool::Eraser, Tile::Floor),
            (Press::Erase, tool) => (tool, Tile::Floor),
            (_, tool) => (tool, tool.tile(self.tile)?),
        };
        let joins = press == Press::Join && matches!(tool, Tool::Brush | Tool::Eraser | Tool::Line);
        let path = self.last_painted.filter(|_| joins).into_iter().chain([spot]).collect();
        Some(Gesture::Stroke { tool, tile, path })
    }

    pub(super) fn press(&mut self, spot: Spot, press: Press) {
        if self.game.is_some() {
            return;
        } else if self.gesture.is_some() {
            // A paste, or a gesture begun by keyboard: this click ends it one way or the other.
            return if press == Press::Erase { self.abandon() } else { self.drag(spot) };
        }
        let grid = &self.document.committed().grid;
        let Some(at) = spot.inside(grid) else { return self.selection = None };
        self.cursor = at;
        self.gesture = match (press, self.tool) {
            (Press::Pick, _) | (Press::Paint | Press::Join, Tool::Pick) => {
                return self.take_in_hand(grid.tile(at));
            }
            (Press::Paint | Press::Join, Tool::Select) => {
                let is_thing = grid.tile(at).is_thing();
                let held = self.selection.clone().filter(|selection| selection.contains(at));
                Some(match held.or_else(|| is_thing.then(|| Area::spanning(at, at))) {
                    Some(area) => {
                        let grip =
                            Position::new(at.row - area.rows.start, at.column - area.columns.start);
                        Gesture::Float(Float {
                            stamp: grid.cropped(&area),
                            source: Some(area),
                            grip,
                            pointer: spot,
                        })
                    }
                    None => Gesture::Marquee { from: at },
                })
            }
            _ => self.stroke(spot, press),
        };
        self.drag(spot);
    }

    pub(super) fn drag(&mut self, spot: Spot) {
        let (grid, exits) = (&self.document.committed().grid, self.exits());
        let Some(gesture) = &mut self.gesture else { return };
        self.cursor = spot.nearest(grid);
        match gesture {
            Gesture::Stroke { path, .. } => {
                path.extend((path.last() != Some(&spot)).then_some(spot))
            }
            Gesture::Marquee { from } => self.selection = Some(Area::spanning(*from, self.cursor)),
            Gesture::Float(float) => {
                float.pointer = spot;
                self.selection = Some(float.area(grid));
            }
        }
        let draft = gesture.applied_to(grid, exits);
        self.document.set_draft(Some(draft));
    }

    pub(super) fn release(&mut self) {
        let Some(gesture) = self.gesture.take() else { return };
        if let Gesture::Stroke { .. } = gesture {
            self.last_painted = Some(self.cursor.into());
        }
        self.document.commit_draft(gesture.label());
    }

    pub(super) fn abandon(&mut self) {
        match self.gesture.take() {
            Some(Gesture::Float(float)) => self.selection = float.source,
            Some(Gesture::Marquee { .. }) => self.selection = None,
            _ => {}
        }
        self.document.set_draft(None);
    }

    /// Choosing a tile means wanting to paint with it.
    pub(super) fn take_in_hand(&mut self, tile: Tile) {
        self.tile = tile;
        if matches!(self.tool, Tool::Eraser | Tool::Pick | Tool::Select) {
            (self.tool, self.selection) = (Tool::Brush, None);
        }
    }

    /// `drags` is like moving with the button down.
    pub(super) fn move_cursor(&mut self, direction: Direction, drags: bool) {
        let from = self.cursor;
        let to = self.level().grid.neighbour(from, direction).unwrap_or(from);
        self.is_cursor_shown = true;
        if drags && self.gesture.is_none() {
            self.press(from.into(), Press::Paint);
        }
        self.cursor = to;
        self.drag(to.into());
        if drags
            && matches!(
                self.gesture,
                Some(Gesture::Stroke { tool: Tool::Brush | Tool::Eraser, .. })
            )
        {
            self.release();
        }
    }

    /// Like a click at the cursor; a tool that needs a drag stays down until the next one.
    pub(super) fn paint_at_cursor(&mut self) {
        self.is_cursor_shown = true;
        if self.gesture.is_none() {
            self.press(self.cursor.into(), Press::Paint);
            if !matches!(self.tool, Tool::Brush | Tool::Eraser | Tool::Fill) {
                return;
            }
        }
        self.release();
    }

    /// Turns the floating cells, or else the selection about its middle.
    pub(super) fn turn_selection(&mut self, turn: Transform) {
        let grid = &self.document.committed().grid;
        let is_floating = matches!(self.gesture, Some(Gesture::Float(_)));
        let mut float = match (self.gesture.take(), self.selection.clone()) {
            (Some(Gesture::Float(float)), _) => float,
            (_, Some(area)) => {
                let stamp = grid.cropped(&area);
                let grip = middle(&stamp);
                let pointer =
                    Position::new(area.rows.start + grip.row, area.columns.start + grip.column)
                        .into();
                Float { stamp, source: Some(area), grip, pointer }
            }
            _ => return,
        };
        float.stamp = float.stamp.transformed(turn);
        float.grip = middle(&float.stamp);
        if !is_floating
            && (float.stamp.rows() > grid.rows() || float.stamp.columns() > grid.columns())
        {
            return self.notice =
                Some("The selection would not fit the level once rotated.".into());
        }
        let pointer = float.pointer;
        self.gesture = Some(Gesture::Float(float));
        self.drag(pointer);
        if !is_floating {
            self.gesture = None;
            self.document.commit_draft(
                if matches!(turn, Transform::Clockwise | Transform::Anticlockwise) {
                    "Rotate"
                } else {
                    "Flip"
                },
            );
        }
    }

    /// Clears the selection, or else the cell under the keyboard's cursor.
    pub(super) fn clear_selection(&mut self, label: &str) {
        let mut grid = self.document.committed().grid.clone();
        grid.fill(
            &self.selection.clone().unwrap_or(Area::spanning(self.cursor, self.cursor)),
            Tile::Floor,
        );
        self.document.edit_grid(label, grid);
    }
}

pub fn middle(stamp: &Grid) -> Position {
    Position::new((stamp.rows() - 1) / 2, (stamp.columns() - 1) / 2)
}
