//! The editor's current mode, with the tools, the cursor and the selection.
//!
//! `intent.rs` decides whether the mode allows an action, before the action arrives here.

mod clipboard;
mod edit_command;
mod game;
mod gesture;
mod paint_command;
mod painting;
mod play_command;
mod tool;
mod typing;

use std::collections::HashMap;

pub use edit_command::EditCommand;
pub use game::{Game, GameStatus, Outlook, Refusal};
use gesture::{Gesture, PaintRules};
pub use paint_command::PaintCommand;
pub use painting::Press;
pub use play_command::PlayCommand;
pub use tool::{PointerCell, Tool};
pub use typing::{Field, Mistyped, Typing, field_text};

use super::document::{Document, Entry, LevelId, Revision};
use super::feedback::Feedback;
use super::intent::Mode;
use crate::maze::{Area, Exits, Level, Position, Symmetry, Tile};

/// The current mode, with its data.
#[derive(Default)]
enum ModeState {
    #[default]
    Idle,
    Gesture {
        gesture: Gesture,
        /// The open level as the gesture would leave it, if that is any different.
        draft: Option<Entry>,
        /// Whether a pointer button is down, so that releasing it finishes the gesture.
        is_held: bool,
    },
    Typing(Typing),
    Playing(Game),
    /// With the counter-example that is shown in place of the open level.
    Debugging(Option<Entry>),
}

pub struct Interaction {
    state: ModeState,
    tool: Tool,
    tile: Tile,
    rules: PaintRules,
    /// The cell that keyboard painting and the row and column commands act on.
    cursor: Position,
    /// Whether the keyboard moved the cursor last, and not the pointer.
    is_cursor_shown: bool,
    hovered: Option<Position>,
    selection: Option<Area>,
    /// Where the last stroke ended, for Shift+click.
    last_painted: Option<PointerCell>,
    /// The level that the cells above belong to, and its size.
    level: Option<(LevelId, Area)>,
    revision: Option<Revision>,
    /// Where the selection goes when Undo or Redo takes a move from one revision to another.
    moves: HashMap<[Revision; 2], Area>,
}

impl Default for Interaction {
    fn default() -> Self {
        Self {
            state: ModeState::Idle,
            tool: Tool::Brush,
            tile: Tile::Wall,
            rules: PaintRules::default(),
            cursor: Position::default(),
            is_cursor_shown: false,
            hovered: None,
            selection: None,
            last_painted: None,
            level: None,
            revision: None,
            moves: HashMap::new(),
        }
    }
}

impl Interaction {
    pub fn mode(&self) -> Mode {
        match &self.state {
            ModeState::Idle => Mode::Idle,
            ModeState::Gesture { gesture, .. } => match gesture {
                Gesture::Stroke { .. } | Gesture::Marquee { .. } => Mode::Stroke,
                Gesture::Move { .. } => Mode::Move,
                Gesture::Stamp(_) => Mode::Stamp,
            },
            ModeState::Typing(_) => Mode::Typing,
            ModeState::Playing(_) => Mode::Playing,
            ModeState::Debugging(_) => Mode::Debugging,
        }
    }

    pub fn typing(&self) -> Option<&Typing> {
        if let ModeState::Typing(typing) = &self.state { Some(typing) } else { None }
    }

    pub fn is_typing_in(&self, field: Field) -> bool {
        self.typing().is_some_and(|typing| typing.field() == field)
    }

    pub fn game(&self) -> Option<&Game> {
        if let ModeState::Playing(game) = &self.state { Some(game) } else { None }
    }

    /// The open level, with any gesture in progress applied, or a level that stands in its place.
    pub fn shown<'a>(&'a self, document: &'a Document) -> &'a Entry {
        match &self.state {
            ModeState::Gesture { draft: Some(entry), .. }
            | ModeState::Debugging(Some(entry))
            | ModeState::Playing(Game { candidate: Some(entry), .. }) => entry,
            _ => document.entry(),
        }
    }

    pub fn tool(&self) -> Tool {
        self.tool
    }

    /// The tile that is chosen on the palette.
    pub fn tile(&self) -> Tile {
        self.tile
    }

    /// What the tool paints, if it paints.
    pub fn paint(&self) -> Option<Tile> {
        self.tool.tile(self.tile)
    }

    /// What the tool paints, or the palette's tile if it paints nothing.
    pub fn what_if_tile(&self) -> Tile {
        self.paint().unwrap_or(self.tile)
    }

    pub fn symmetry(&self) -> Option<Symmetry> {
        self.rules.symmetry
    }

    pub fn cursor(&self) -> Position {
        self.cursor
    }

    pub fn is_cursor_shown(&self) -> bool {
        self.is_cursor_shown
    }

    /// A gesture shows where the cursor is, even if the pointer began it.
    pub(super) fn is_cursor_in_sight(&self) -> bool {
        self.is_cursor_shown || matches!(self.state, ModeState::Gesture { .. })
    }

    /// With the cursor hidden, an Enter that was meant for a dialog or a field paints nothing.
    pub(super) fn hide_cursor(&mut self) {
        self.is_cursor_shown = false;
    }

    pub fn hovered(&self) -> Option<Position> {
        self.hovered
    }

    pub fn selection(&self) -> Option<&Area> {
        self.selection.as_ref()
    }

    /// The cell that the pointer or the keyboard is on.
    pub fn pointed_cell(&self) -> Option<Position> {
        let at = if self.is_cursor_shown { Some(self.cursor) } else { self.hovered };
        at.filter(|&at| self.level.as_ref().is_some_and(|(_, area)| area.contains(at)))
    }

    /// Returns to idle: commits typed text, abandons a gesture or leaves play mode.
    pub(super) fn end_mode(&mut self, document: &mut Document, feedback: &mut Feedback) {
        match std::mem::take(&mut self.state) {
            ModeState::Typing(typing) => typing.finish(document, feedback),
            other => self.discard(other, document),
        }
    }

    pub(super) fn abandon(&mut self, document: &mut Document) {
        let state = std::mem::take(&mut self.state);
        self.discard(state, document);
    }

    fn discard(&mut self, state: ModeState, document: &mut Document) {
        match state {
            ModeState::Gesture { gesture, .. } => match gesture {
                Gesture::Move { source, .. } => self.selection = Some(source),
                Gesture::Stamp(_) | Gesture::Marquee { .. } => self.selection = None,
                Gesture::Stroke { .. } => {}
            },
            ModeState::Typing(typing) => typing.abandon(document),
            ModeState::Idle | ModeState::Playing(_) | ModeState::Debugging(_) => {}
        }
    }

    pub(super) fn begin_typing(&mut self, level: LevelId, field: Field, document: &Document) {
        if level == document.entry().id() {
            self.state = ModeState::Typing(Typing::new(field, document));
        }
    }

    pub(super) fn retype(&mut self, field: Field, text: String, document: &mut Document) {
        if let ModeState::Typing(typing) = &mut self.state
            && typing.field() == field
        {
            typing.retype(text, document);
        }
    }

    pub(super) fn end_typing(
        &mut self,
        field: Field,
        document: &mut Document,
        feedback: &mut Feedback,
    ) {
        if self.is_typing_in(field) {
            self.end_mode(document, feedback);
        }
    }

    /// Moving the pointer onto the maze ends typing in a one-line field that has been edited, so
    /// that the next key goes to the maze.
    pub(super) fn hover(
        &mut self,
        at: Option<Position>,
        document: &mut Document,
        feedback: &mut Feedback,
    ) {
        let has_entered = std::mem::replace(&mut self.hovered, at).is_none() && at.is_some();
        let has_typed_line =
            |typing: &Typing| typing.text().is_some() && typing.field() != Field::Text;
        if has_entered && self.typing().is_some_and(has_typed_line) {
            self.end_mode(document, feedback);
        }
        self.is_cursor_shown &= at.is_none();
    }

    pub(super) fn walk_to(&mut self, at: Position, document: &Document) {
        let played = self.shown(document).clone();
        if let ModeState::Playing(game) = &mut self.state {
            game.walk_to(played.level(), at);
        }
    }

    /// Plays a level that is not in the document, in the open level's place.
    pub(super) fn play_candidate(&mut self, level: Level, document: &Document) {
        let game = Game::new(document.entry(), Some(document.entry().revised(level)));
        self.state = game.map_or(ModeState::Idle, ModeState::Playing);
    }

    pub(super) fn debug(&mut self, counter_example: Option<&Entry>) {
        self.state = ModeState::Debugging(counter_example.cloned());
        self.selection = None;
        self.is_cursor_shown = false;
    }

    pub(super) fn stop_debugging(&mut self) {
        if self.mode() == Mode::Debugging {
            self.state = ModeState::Idle;
        }
    }

    /// Whether the pointer and the cursor draw lines, and do not paint.
    pub fn draws_route(&self) -> bool {
        self.tool == Tool::Route && self.mode() == Mode::Idle
    }

    /// In play mode, starts a new game if another level has been opened.
    pub(super) fn carry_on_playing(&mut self, document: &Document) {
        if self.game().is_some_and(|game| !game.is_on(document.entry())) {
            self.state =
                Game::new(document.entry(), None).map_or(ModeState::Idle, ModeState::Playing);
        }
    }

    /// Keeps the cursor and selection valid for the open level. Ends play mode if the level
    /// changes.
    pub(super) fn follow(&mut self, document: &Document, exits: Exits) {
        self.rules.exits = exits;
        if self.game().is_some_and(|game| !game.is_on(document.entry())) {
            self.state = ModeState::Idle;
        }
        let entry = match &self.state {
            ModeState::Debugging(Some(entry)) => entry,
            _ => document.entry(),
        };
        let grid = &entry.level().grid;
        let level = Some((document.entry().id(), grid.area()));
        if self.level != level {
            self.level = level;
            self.selection = None;
            self.last_painted = None;
            self.cursor = PointerCell::from(self.cursor).nearest(grid);
        }
        let now = document.entry().revision();
        let moved = self.revision.replace(now).and_then(|before| self.moves.get(&[before, now]));
        if let Some(area) = moved.filter(|_| self.selection.is_some()) {
            self.selection = Some(area.clone());
        }
    }
}
