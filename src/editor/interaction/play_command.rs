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
        let walks = [
            (tr!("menu-walk-up"), "W"),
            (tr!("menu-walk-down"), "S"),
            (tr!("menu-walk-left"), "A"),
            (tr!("menu-walk-right"), "D"),
        ];
        let walk = DIRECTIONS.into_iter().zip(walks).map(|((direction, key), (label, letter))| {
            item(
                &format!("Play.Walk({key})"),
                Self::Walk(direction),
                label,
                &format!("{key} {letter}"),
            )
        });
        let others = [
            item("Play.TakeBack", Self::TakeBack, tr!("menu-take-back"), "Backspace Ctrl+Z")
                .tip(tr!("menu-take-back-tip")),
            item("Play.Restart", Self::Restart, tr!("menu-restart"), "R")
                .tip(tr!("menu-restart-tip")),
            item("Play.Hint", Self::Hint, tr!("menu-show-the-best-step"), "H")
                .tip(tr!("menu-show-the-best-step-tip")),
            item(
                "Play.ShowBestRoute",
                Self::ShowBestRoute,
                tr!("menu-give-up-show-best"),
                "Shift+H",
            )
            .tip(tr!("menu-give-up-show-best-tip")),
        ];
        vec![
            item("Play.Toggle", Self::Toggle, tr!("menu-play-it-yourself"), "P F5")
                .tip(tr!("menu-play-it-yourself-tip")),
            item("Play.CopyMoves", Self::CopyMoves, tr!("menu-copy-moves"), "Ctrl+U")
                .tip(tr!("menu-copy-moves-tip")),
            Item::Unlisted(tr!("menu-group-while-playing"), walk.chain(others).collect()),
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
