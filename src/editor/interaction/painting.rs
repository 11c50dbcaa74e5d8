//! Gestures on the canvas, by pointer or by keyboard.

use super::gesture::{FloatingCells, Gesture, middle, mirrored, stroke_cells};
use super::tool::{PointerCell, Tool};
use super::{Interaction, ModeState};
use crate::editor::document::Document;
use crate::editor::feedback::Feedback;
use crate::editor::losses::tell_of_loss;
use crate::maze::{Area, Direction, Grid, Position, Tile, Transform};
use crate::translation::Phrase;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Press {
    Paint,
    /// Shift+click: from where the last stroke ended.
    Join,
    Erase,
    Pick,
}

impl Interaction {
    /// The cell that a click would paint.
    pub fn paintable_cell(&self) -> Option<Position> {
        self.pointed_cell()
            .filter(|_| matches!(self.state, ModeState::Idle) && self.paint().is_some())
    }

    /// The document position of the key, door, start or exit that is selected alone or dragged.
    pub fn held_thing(&self, document: &Document) -> Option<Position> {
        let area = match self.gesture() {
            Some(Gesture::Move { source, .. }) => source,
            Some(_) => return None,
            None => self.selection.as_ref()?,
        };
        let is_one_cell = area.rows.len() * area.columns.len() == 1;
        Some(area.top_left()).filter(|&at| is_one_cell && document.level().grid.tile(at).is_thing())
    }

    /// What a click on the pointed cell would paint, and where.
    pub fn preview(&self, grid: &Grid, press: Press) -> Option<(Tile, Vec<Position>)> {
        let Gesture::Stroke { tool, tile, path } = self.stroke(self.paintable_cell()?, press)?
        else {
            return None;
        };
        Some((tile, stroke_cells(grid, tool, tile, &path, self.rules)))
    }

    fn stroke(&self, at: Position, press: Press) -> Option<Gesture> {
        let (tool, tile) = match (press, self.tool) {
            (Press::Erase, Tool::Brush | Tool::Pick | Tool::Select) => (Tool::Eraser, Tile::Floor),
            (Press::Erase, tool) => (tool, Tile::Floor),
            (_, tool) => (tool, self.paint()?),
        };
        let joins = press == Press::Join && matches!(tool, Tool::Brush | Tool::Eraser | Tool::Line);
        let path = self.last_painted.filter(|_| joins).into_iter().chain([at.into()]).collect();
        Some(Gesture::Stroke { tool, tile, path })
    }

    /// Begins a gesture. During a stamp or a keyboard gesture, a click finishes it instead, and an
    /// erasing click abandons it.
    pub(in crate::editor) fn press(
        &mut self,
        cell: PointerCell,
        press: Press,
        document: &mut Document,
    ) {
        self.is_cursor_shown = false;
        match (&self.state, cell.inside(&document.level().grid)) {
            (ModeState::Gesture { .. }, _) if press == Press::Erase => self.abandon(document),
            (ModeState::Gesture { .. }, _) => self.drag(cell, document),
            (_, Some(at)) => self.begin_at(at, press, document),
            (_, None) => self.selection = None,
        }
        if let ModeState::Gesture { is_held, .. } = &mut self.state {
            *is_held = true;
        }
    }

    fn begin_at(&mut self, at: Position, press: Press, document: &Document) {
        let grid = &document.level().grid;
        self.cursor = at;
        let gesture = match (press, self.tool) {
            (Press::Pick, _) | (Press::Paint | Press::Join, Tool::Pick) => {
                return self.choose_tile(grid.tile(at));
            }
            (Press::Paint | Press::Join, Tool::Select) => {
                let held = self.selection.clone().filter(|selection| selection.contains(at));
                Some(
                    match held.or_else(|| grid.tile(at).is_thing().then(|| Area::spanning(at, at)))
                    {
                        Some(source) => Gesture::Move {
                            cells: FloatingCells::lifted(grid, &source, at),
                            source,
                        },
                        None => Gesture::Marquee { from: at },
                    },
                )
            }
            _ => self.stroke(at, press),
        };
        if let Some(gesture) = gesture {
            self.begin(gesture, at.into(), document);
        }
    }

    pub(super) fn begin(&mut self, gesture: Gesture, pointer: PointerCell, document: &Document) {
        self.state = ModeState::Gesture { gesture, draft: None, is_held: false };
        self.drag(pointer, document);
    }

    pub(in crate::editor) fn drag(&mut self, cell: PointerCell, document: &Document) {
        let ModeState::Gesture { gesture, draft, .. } = &mut self.state else { return };
        let level = document.level();
        let grid = &document.level().grid;
        self.cursor = cell.nearest(grid);
        match gesture {
            Gesture::Stroke { path, .. } => {
                path.extend((path.last() != Some(&cell)).then_some(cell))
            }
            Gesture::Marquee { from } => self.selection = Some(Area::spanning(*from, self.cursor)),
            Gesture::Move { cells, .. } | Gesture::Stamp(cells) => {
                cells.pointer = cell;
                self.selection = Some(cells.area(grid));
            }
        }
        // An unchanged draft keeps its revision, and so its cached results.
        let after = gesture.applied_to(grid, self.rules);
        if draft.as_ref().is_none_or(|draft| draft.level().grid != after) {
            *draft = (after != *grid).then(|| document.entry().revised(level.with_grid(after)));
        }
    }

    pub(in crate::editor) fn release(&mut self, document: &mut Document, feedback: &mut Feedback) {
        if let ModeState::Gesture { gesture, is_held: true, .. } = &self.state {
            self.commit(gesture.label(), document, feedback);
        }
    }

    /// The only way in which a gesture changes the document. A stamp stays active for reuse.
    fn commit(&mut self, label: Phrase, document: &mut Document, feedback: &mut Feedback) {
        let ModeState::Gesture { gesture, draft, .. } = std::mem::take(&mut self.state) else {
            return;
        };
        if let Gesture::Stroke { .. } = gesture {
            self.last_painted = Some(self.cursor.into());
        }
        if let Some(draft) = draft {
            if let Some(loss) = gesture.replaced(&document.level().grid, &draft.level().grid) {
                tell_of_loss(&loss, feedback);
            }
            if let (Gesture::Move { source, .. }, Some(target)) = (&gesture, &self.selection) {
                let (before, after) = (document.entry().revision(), draft.revision());
                self.moves
                    .extend([([before, after], target.clone()), ([after, before], source.clone())]);
            }
            document.commit(label, draft);
        }
        if let Gesture::Stamp(_) = gesture {
            self.state = ModeState::Gesture { gesture, draft: None, is_held: false };
        }
    }

    fn gesture(&self) -> Option<&Gesture> {
        if let ModeState::Gesture { gesture, .. } = &self.state { Some(gesture) } else { None }
    }

    /// Also switches to the brush if the current tool would not paint the tile.
    pub(super) fn choose_tile(&mut self, tile: Tile) {
        self.tile = tile;
        if matches!(self.tool, Tool::Eraser | Tool::Pick | Tool::Select | Tool::Route) {
            self.tool = Tool::Brush;
            self.selection = None;
        }
    }

    pub(super) fn move_cursor(&mut self, direction: Direction, document: &Document) {
        self.is_cursor_shown = true;
        self.cursor =
            document.level().grid.neighbour(self.cursor, direction).unwrap_or(self.cursor);
        self.drag(self.cursor.into(), document);
    }

    /// Moves the cursor as if dragging with the pointer.
    pub(super) fn drag_cursor(
        &mut self,
        direction: Direction,
        document: &mut Document,
        feedback: &mut Feedback,
    ) {
        if self.gesture().is_none() {
            self.begin_at(self.cursor, Press::Paint, document);
        }
        self.move_cursor(direction, document);
        if let Some(stroke @ Gesture::Stroke { tool: Tool::Brush | Tool::Eraser, .. }) =
            self.gesture()
        {
            self.commit(stroke.label(), document, feedback);
        }
    }

    /// Acts like a click at the cursor. A tool that needs a drag finishes on the second call.
    pub(super) fn paint_at_cursor(&mut self, document: &mut Document, feedback: &mut Feedback) {
        self.is_cursor_shown = true;
        if self.gesture().is_none() {
            self.begin_at(self.cursor, Press::Paint, document);
            if !matches!(self.tool, Tool::Brush | Tool::Eraser | Tool::Fill) {
                return;
            }
        }
        if let Some(gesture) = self.gesture() {
            self.commit(gesture.label(), document, feedback);
        }
    }

    /// Transforms the floating cells, or else the selection about its middle.
    pub(super) fn transform_cells(
        &mut self,
        way: Transform,
        document: &mut Document,
        feedback: &mut Feedback,
    ) {
        if let ModeState::Gesture {
            gesture: Gesture::Move { cells, .. } | Gesture::Stamp(cells),
            ..
        } = &mut self.state
        {
            cells.transform(way);
            let pointer = cells.pointer;
            return self.drag(pointer, document);
        }
        let Some(source) = self.selection.clone() else { return };
        let grid = &document.level().grid;
        let at = middle(&source);
        let mut cells = FloatingCells::lifted(grid, &source, at);
        cells.transform(way);
        if !cells.fits(grid) {
            return feedback.tell(tr!("editor-would-not-fit"));
        }
        self.begin(Gesture::Move { cells, source }, at.into(), document);
        let is_rotation = matches!(way, Transform::Clockwise | Transform::Anticlockwise);
        self.commit(
            if is_rotation { phrase!("undo-rotate") } else { phrase!("undo-flip") },
            document,
            feedback,
        );
    }

    /// Clears the selection, or else the cell under the keyboard's cursor.
    pub(super) fn clear_cells(&self, label: Phrase, document: &mut Document) {
        let mut grid = document.level().grid.clone();
        let area = self.selection.clone().unwrap_or(Area::spanning(self.cursor, self.cursor));
        grid.fill(&area, Tile::Floor);
        document.edit_grid(label, mirrored(&document.level().grid, grid, self.rules.symmetry));
    }
}
