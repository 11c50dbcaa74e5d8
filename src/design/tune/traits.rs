//! What makes a level's puzzle, beyond what its goal says. Tuning keeps these if it can.

use std::fmt::{self, Display, Formatter};

use crate::control::{Cancelled, Control};
use crate::goal::{self, Decoy, Miss, Part, SolvedLevel, Symmetric, Tricky};
use crate::maze::{Deadline, Goal, Letter, Level, Symmetry, Tile, Trail, write_icons};
use crate::measure::{KeyRole, KeyUse, Probe};
use crate::solve::Solver;

/// It is displayed as the warning that it was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trait {
    /// There is no escape in time without this key.
    Needed(Letter),
    Decoy(Letter),
    Tricky,
    Symmetric(Symmetry),
}

impl Trait {
    /// Those of a level, but for what `goal` already decides. `best` is the level's best route.
    pub fn all(
        level: &Level,
        goal: &Goal,
        best: &Trail,
        solver: &mut Solver,
        control: &Control,
    ) -> Result<Vec<Self>, Cancelled> {
        let deadline = level.deadline.max(Deadline::tightest_for(best.minutes() as u32));
        let probe = &mut Probe::new(&level.grid, best.at(0).at, solver, control);
        let is_ordered = |letter| goal.order.is_some_and(|order| order.contains(&letter));
        let key_uses = KeyUse::of_each_key(probe, best, deadline, Some(deadline.get()))?;
        let mut traits = Vec::from_iter(key_uses.into_iter().filter_map(
            |KeyUse { letter, role, .. }| match role {
                _ if is_ordered(letter) || goal.decoys.contains(letter) => None,
                KeyRole::Needed | KeyRole::ForTime if goal.order.is_none() => {
                    Some(Self::Needed(letter))
                }
                KeyRole::Decoy => Some(Self::Decoy(letter)),
                _ => None,
            },
        ));
        let is_trap = |greedy: Trail| Tricky::is_trap(greedy.minutes(), best.minutes(), deadline);
        traits.extend((!goal.is_tricky && is_trap(probe.greedy()?)).then_some(Self::Tricky));
        traits.extend(
            Symmetry::of(&level.grid).filter(|_| goal.symmetry.is_none()).map(Self::Symmetric),
        );
        Ok(traits)
    }

    /// Why the level lacks the trait, in the terms of a goal.
    pub fn miss(self, level: &mut SolvedLevel<'_, '_>) -> Result<Option<Miss>, Cancelled> {
        let part = match self {
            Self::Needed(key) => {
                let rival = level.probe.route_without(key, Some(level.deadline.get()))?;
                return Ok(rival.map(|rival| Miss::Order(goal::OrderMiss::NotNeeded(key, rival))));
            }
            Self::Decoy(letter) => Part::Decoy(Decoy(letter)),
            Self::Tricky => Part::Tricky(Tricky),
            Self::Symmetric(symmetry) => Part::Symmetric(Symmetric(symmetry)),
        };
        part.miss(level)
    }
}

impl Display for Trait {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let text = match *self {
            Self::Needed(key) => format!("{} is no longer needed", Tile::Key(key).with_icon()),
            Self::Decoy(key) => format!("{} is no longer a decoy", Tile::Key(key).with_icon()),
            Self::Tricky => "the level is no longer tricky".into(),
            Self::Symmetric(_) => "the walls are no longer symmetrical".into(),
        };
        write_icons(out, &text)
    }
}
