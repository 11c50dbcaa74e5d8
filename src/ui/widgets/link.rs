//! What the parts of the window share, so that none need import another.

use super::{look, sprites};
use crate::maze::{Deadline, Letter, Position};
use crate::old_editor::{Action, Command, Editor, Fix};

/// The canvas, which has the keyboard unless something else has.
pub fn maze_id() -> egui::Id {
    egui::Id::unique("canvas")
}

/// What each part of the window draws from, and where it queues what the user did.
pub struct EditorLink<'a> {
    pub editor: &'a Editor,
    pub actions: &'a mut Vec<Action>,
    pub sprites: &'a mut sprites::Sprites,
    pub look: &'static look::Look,
}

impl EditorLink<'_> {
    pub fn run(&mut self, command: Command) {
        self.actions.push(Action::Command(command));
    }
}

/// What the pointer or the keyboard is on, for the canvas to show.
#[derive(Clone, Copy, Default)]
pub enum Highlight<'a> {
    #[default]
    Nothing,
    Cells(&'a [Position]),
    Fix(usize, &'a Fix),
}

/// What the timeline spans: the player's walk, the best route, or the flood.
pub struct Reel<'a> {
    pub pickups: &'a [(usize, Letter)],
    pub now: f32,
    pub length: usize,
    /// `None` for the flood, which takes no minutes.
    pub deadline: Option<Deadline>,
}

impl<'a> Reel<'a> {
    pub fn of(editor: &'a Editor) -> Self {
        let (analysis, deadline) = (&editor.analysis, Some(editor.level().deadline));
        let (now, length) = (editor.playback.minute, analysis.duration());
        match (&editor.game, analysis.solved().and_then(|solved| solved.trail.as_ref())) {
            (Some(game), _) => Self {
                pickups: game.trail.pickups(),
                now: game.trail.minutes() as f32,
                length: length.max(game.trail.minutes()),
                deadline,
            },
            (_, Some(trail)) => Self { pickups: trail.pickups(), now, length, deadline },
            _ => Self {
                pickups: analysis.spread().map_or(&[], |spread| &spread.pickups),
                now,
                length,
                deadline: None,
            },
        }
    }
}
