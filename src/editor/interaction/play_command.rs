//! Commands of play mode.

use super::game::Game;
use super::{Interaction, ModeState, clipboard};
use crate::editor::context::Context;
use crate::editor::document::Document;
use crate::editor::intent::Intent;
use crate::editor::menu::{DIRECTIONS, Item, item};
use crate::maze::{Direction, Trail};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayCommand {
    /// Copies the player's moves in play mode, and otherwise those of the shown route.
    CopyMoves,
    Toggle,
    Walk(Direction),
    TakeBack,
    Restart,
    Hint,
    ShowBestRoute,
}

impl PlayCommand {
    pub fn items<C: From<Self>>() -> Vec<Item<C>> {
        let walk =
            DIRECTIONS.into_iter().zip(["W", "S", "A", "D"]).map(|((direction, word), letter)| {
                let id = format!("Play.Walk({word})");
                item(
                    &id,
                    Self::Walk(direction),
                    &format!("Walk {word}"),
                    &format!("{word} {letter}"),
                )
            });
        let others = [
            item("Play.TakeBack", Self::TakeBack, "Take Back", "Backspace Ctrl+Z")
                .tip("Undoes your last step or click, and gives its minutes back."),
            item("Play.Restart", Self::Restart, "Restart", "R").tip("Puts you back at the start."),
            item("Play.Hint", Self::Hint, "Show the Best Step", "H")
                .tip("Marks the next step of the fastest way out. Use it when you are stuck."),
            item(
                "Play.ShowBestRoute",
                Self::ShowBestRoute,
                "Give Up and Show the Best Route",
                "Shift+H",
            )
            .tip("After a loss, draws the best route beside yours."),
        ];
        vec![
            item("Play.Toggle", Self::Toggle, "Play It Yourself", "P F5").tip(
                "Hides the route and lets you walk with the arrow keys or by clicking. Use it to \
                 feel how hard the level is.",
            ),
            item("Play.CopyMoves", Self::CopyMoves, "Copy Moves", "Ctrl+U")
                .tip("Copies the route as the letters U, D, L and R: up, down, left and right."),
            Item::Unlisted("While Playing", walk.chain(others).collect()),
        ]
    }

    pub fn intent(self) -> Intent {
        match self {
            Self::CopyMoves | Self::Toggle => Intent::UsePack,
            Self::Walk(_) | Self::TakeBack | Self::Restart | Self::Hint | Self::ShowBestRoute => {
                Intent::Walk
            }
        }
    }

    pub fn is_available(
        self,
        interaction: &Interaction,
        document: &Document,
        best: Option<&Trail>,
    ) -> bool {
        let level = interaction.shown(document).level();
        match self {
            Self::CopyMoves => best.is_some() || interaction.game().is_some(),
            Self::Toggle => level.grid.start().is_some(),
            Self::Walk(_) | Self::TakeBack | Self::Restart | Self::Hint => true,
            Self::ShowBestRoute => interaction
                .game()
                .is_some_and(|game| game.is_over(level) && !game.shows_best_route(level)),
        }
    }

    pub fn is_on(self, interaction: &Interaction) -> Option<bool> {
        (self == Self::Toggle).then(|| interaction.game().is_some())
    }

    pub fn run(
        self,
        interaction: &mut Interaction,
        best: Option<&Trail>,
        context: &mut Context<'_>,
    ) {
        let entry = &interaction.shown(context.document).clone();
        let state = &mut interaction.state;
        let game = if let ModeState::Playing(game) = state { Some(game) } else { None };
        match self {
            Self::CopyMoves => {
                if let Some(trail) = game.map(|game| game.trail()).or(best) {
                    clipboard::copy_moves(trail, context.feedback);
                }
            }
            Self::Toggle if game.is_some() => *state = ModeState::Idle,
            Self::Toggle | Self::Restart => {
                let candidate = game.and_then(|game| game.candidate.take());
                *state = Game::new(context.document.entry(), candidate)
                    .map_or(ModeState::Idle, ModeState::Playing)
            }
            Self::Walk(direction) => {
                if let Some(game) = game {
                    game.walk(&entry.level().grid, direction);
                }
            }
            Self::TakeBack => {
                if let Some(game) = game {
                    game.take_back();
                }
            }
            Self::Hint => {
                if let Some(game) = game {
                    game.ask_for_hint();
                }
            }
            Self::ShowBestRoute => {
                if let Some(game) = game {
                    game.give_up();
                }
            }
        }
    }
}
