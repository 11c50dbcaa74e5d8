//! Play mode: the user's own walk.

use super::Editor;
use crate::maze::{Direction, Grid, Tile, Trail, Walker};
use crate::words::{capitalised, count, visible};

pub struct Game {
    pub trail: Trail,
    /// Why the last step, or a pasted one, was not taken.
    pub refusal: Option<String>,
    pub wants_hint: bool,
}

/// How the walk stands.
pub struct Standing {
    pub headline: String,
    pub detail: String,
    /// `None` while the solver is still at it.
    pub is_hopeful: Option<bool>,
}

impl Game {
    pub(super) fn new(grid: &Grid) -> Option<Self> {
        Some(Self { trail: Trail::new(Walker::at_start(grid)?), refusal: None, wants_hint: false })
    }

    pub(super) fn walk(&mut self, grid: &Grid, direction: Direction) {
        let blocked = self.trail.push(grid, direction).err();
        self.wants_hint &= blocked.is_some();
        self.refusal = blocked.map(|why| format!("Cannot go {}: {why}.", direction.word()));
    }

    pub(super) fn take_back(&mut self) {
        self.trail.pop();
        (self.refusal, self.wants_hint) = (None, false);
    }

    /// From the start, up to the first move that is not allowed.
    pub(super) fn replay(&mut self, grid: &Grid, moves: &str) {
        *self = Self { trail: Trail::new(self.trail.at(0)), refusal: None, wants_hint: false };
        let symbols =
            moves.chars().filter(|&symbol| !symbol.is_whitespace() && !",\"".contains(symbol));
        self.refusal = (1..).zip(symbols).find_map(|(number, symbol)| {
            let why = match Direction::from_char(symbol) {
                Some(direction) => self.trail.push(grid, direction).err()?.to_string(),
                None => "moves are U, D, L and R".into(),
            };
            Some(visible(&format!("Move {number} ({symbol}) is not allowed: {why}.")))
        });
    }
}

impl Editor {
    /// The next step of a best way out from where the player stands, once asked for.
    pub fn hint(&self) -> Option<Direction> {
        let game = self.game.as_ref().filter(|game| game.wants_hint)?;
        self.analysis.outlook(game.trail.end())?.as_ref()?.moves.first().copied()
    }

    pub fn standing(&self) -> Option<Standing> {
        let (game, level) = (self.game.as_ref()?, self.level());
        let (spent, deadline) = (game.trail.minutes() as u32, level.deadline);
        let standing = |headline: String, detail: String, is_hopeful| {
            Some(Standing { headline, detail, is_hopeful })
        };
        if level.grid.tile(game.trail.end().at) == Tile::Exit {
            let detail = match self.analysis.solved().and_then(|solved| solved.solution.minutes()) {
                Some(best) if best == spent => "No route is faster".into(),
                Some(best) => format!(
                    "{} more than the best, which takes {best}",
                    count(spent - best, "minute")
                ),
                None => String::new(),
            };
            let verb = if deadline.allows(spent) { "escaped in" } else { "out too late, in" };
            return standing(
                capitalised(format!("{verb} {}", count(spent, "minute"))),
                detail,
                Some(deadline.allows(spent)),
            );
        }
        let clock = format!("Minute {spent}, out before {deadline}");
        match self.analysis.outlook(game.trail.end()) {
            None => standing(clock, "Checking…".into(), None),
            Some(None) => standing(
                "Escape is impossible".into(),
                "No exit can be reached".into(),
                Some(false),
            ),
            Some(Some(rest)) if deadline.allows(spent + rest.minutes) => {
                standing(clock, "You can still get out in time".into(), Some(true))
            }
            Some(Some(rest)) => {
                let detail = format!(
                    "The soonest is now minute {}, and t is {deadline}",
                    spent + rest.minutes
                );
                standing("Escape in time is impossible".into(), detail, Some(false))
            }
        }
    }
}
