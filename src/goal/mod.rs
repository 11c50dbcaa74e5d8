//! Whether a level meets its designer's goal, and if not, why. The stored value is [`Goal`].
//!
//! Each part of a goal has its own file, with a type that implements [`GoalPart`], and is listed in
//! `parts!` below. The file also says what a miss costs a search. Some parts are only for searches,
//! and no goal stores them. Kept areas are not a part, since a level always meets them.

mod decoy;
mod difficulty;
mod minutes;
mod needed;
mod order;
mod part;
mod route;
mod slack;
mod symmetry;
mod tricky;

use std::fmt::{self, Display, Formatter};

pub use decoy::Decoy;
pub use difficulty::DifficultyRange;
pub use minutes::{Length, Minutes, MinutesMiss};
pub use needed::{Needed, NotNeeded};
pub use order::{OneOrder, Order, OrderMiss};
pub use part::{FAULT, GoalPart, Remedy, SolvedLevel};
pub use route::DrawnRoute;
pub use slack::{Slack, WrongDeadline};
pub use symmetry::{Symmetric, UnmatchedWall};
pub use tricky::{NotTricky, Tricky};

use crate::control::{Cancelled, Control};
use crate::maze::{
    Goal, Grid, KeyOrder, Letter, Level, Position, Symmetry, Tile, Trail, write_icons,
};
use crate::measure::{BUDGET, KeyRole, KeyUse, Probe, Puzzle};
use crate::solve::Solver;
use crate::words::labelled;

/// Defines the enums `Part` and `Miss`, whose methods delegate to each part's own type.
macro_rules! parts {
    ($($name:ident),*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Part {
            $($name($name)),*
        }

        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum Miss {
            NoRoute,
            /// This decoy is in the order too, so no level could meet the goal.
            Conflict(Letter),
            $($name(<$name as GoalPart>::Miss)),*
        }

        impl Part {
            pub fn miss(self, level: &mut SolvedLevel<'_>) -> Result<Option<Miss>, Cancelled> {
                Ok(match self {
                    $(Self::$name(part) => part.miss(level)?.map(Miss::$name)),*
                })
            }

            pub fn plain_miss(self, grid: &Grid) -> Option<Miss> {
                match self {
                    $(Self::$name(part) => part.plain_miss(grid).map(Miss::$name)),*
                }
            }

            pub fn cost_on_route(self, level: &SolvedLevel<'_>) -> u64 {
                match self {
                    $(Self::$name(part) => part.cost_on_route(level)),*
                }
            }

            pub fn aim(self) -> String {
                match self {
                    $(Self::$name(part) => part.aim()),*
                }
            }

            pub fn loss(self) -> String {
                match self {
                    $(Self::$name(part) => part.loss()),*
                }
            }

            pub fn cells(self, grid: &Grid) -> Vec<Position> {
                match self {
                    $(Self::$name(part) => part.cells(grid)),*
                }
            }
        }

        impl Miss {
            pub fn remedy(&self) -> Remedy<'_> {
                match self {
                    Self::NoRoute | Self::Conflict(_) => Remedy::TryAnyEdit,
                    $(Self::$name(miss) => $name::remedy(miss)),*
                }
            }

            pub fn cost(&self) -> u64 {
                match self {
                    Self::NoRoute | Self::Conflict(_) => FAULT,
                    $(Self::$name(miss) => $name::cost(miss)),*
                }
            }
        }

        $(impl From<$name> for Part {
            fn from(part: $name) -> Self {
                Self::$name(part)
            }
        })*

        impl Display for Part {
            fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
                match self {
                    $(Self::$name(part) => part.fmt(out)),*
                }
            }
        }

        impl Display for Miss {
            fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
                match self {
                    Self::NoRoute => out.write_str(tr!("goal-no-route")),
                    Self::Conflict(key) => {
                        let key = Tile::Key(*key).icon();
                        let text = tr!("goal-conflict", key);
                        write_icons(out, &text)
                    }
                    $(Self::$name(miss) => miss.fmt(out)),*
                }
            }
        }
    };
}

parts!(Minutes, Order, Decoy, Tricky, Slack, Symmetric, Needed, OneOrder, DifficultyRange);

impl Part {
    pub fn all(goal: &Goal) -> Vec<Self> {
        let Goal { minutes, order, decoys, is_tricky, slack, symmetry, keep: _ } = *goal;
        let mut parts = Vec::new();
        parts.extend(minutes.map(Minutes).map(Self::Minutes));
        parts.extend(order.map(Order).map(Self::Order));
        parts.extend(decoys.iter().map(Decoy).map(Self::Decoy));
        parts.extend(is_tricky.then_some(Self::Tricky(Tricky)));
        parts.extend(slack.map(Slack).map(Self::Slack));
        parts.extend(symmetry.map(Symmetric).map(Self::Symmetric));
        parts
    }

    /// When a whole goal cannot be met, the parts with the lowest number are given up first.
    pub fn importance(self) -> u8 {
        match self {
            Self::Minutes(_) => 0,
            Self::Slack(_) => 1,
            Self::Tricky(_) => 2,
            _ => 3,
        }
    }

    /// Whether a level can meet it only if the player has two keys with doors to choose from. They
    /// may be copies of one key.
    pub fn needs_choice(self) -> bool {
        matches!(self, Self::Tricky(_))
    }

    /// What makes a level's puzzle, whatever its goal: its needed keys, its decoys, its being tricky
    /// and its symmetry. The deadline must allow the best route.
    pub fn met_by(level: &mut SolvedLevel<'_>) -> Result<Vec<Self>, Cancelled> {
        let (best, deadline) = (level.best, level.deadline);
        let keys = KeyUse::of_each_key(&mut level.probe, best, deadline, Some(deadline.get()))?;
        let mut parts = Vec::from_iter(keys.into_iter().filter_map(|key| match key.role {
            KeyRole::Needed | KeyRole::ForTime => Some(Needed(key.letter).into()),
            KeyRole::Decoy => Some(Decoy(key.letter).into()),
            KeyRole::Spare => None,
        }));
        parts.extend(Tricky.miss(level)?.is_none().then_some(Self::Tricky(Tricky)));
        parts.extend(Symmetry::of(level.probe.grid()).map(Symmetric).map(Self::Symmetric));
        Ok(parts)
    }
}

impl Miss {
    /// Whether it says only that the level cannot be escaped in time.
    pub fn repeats_verdict(&self) -> bool {
        matches!(self, Self::NoRoute | Self::Order(OrderMiss::NotInTime))
    }

    /// The route that shows the miss, if there is one.
    pub fn rival(&self) -> Option<&Trail> {
        match self.remedy() {
            Remedy::BlockRoute(route) | Remedy::SlowDown(route, _) => Some(route),
            Remedy::ChangeLength | Remedy::TryAnyEdit => None,
        }
    }
}

/// One part of a goal, and whether it is met.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Check {
    pub part: Part,
    pub miss: Option<Miss>,
}

/// Such as "80 minutes: the best route is 4 minutes shorter".
impl Display for Check {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        match &self.miss {
            Some(miss) => out.write_str(&labelled(self.part, miss)),
            None => out.write_str(&tr!("goal-met", part = self.part)),
        }
    }
}

/// Checks each part of the level's goal.
pub fn check(
    level: &Level,
    solver: &mut Solver,
    control: &Control,
) -> Result<Vec<Check>, Cancelled> {
    let parts = Part::all(level.goal());
    if parts.is_empty() {
        return Ok(Vec::new());
    }
    let best = solver.best_route(&level.grid, control)?;
    let mut solved = best
        .as_ref()
        .map(|best| SolvedLevel::new(&level.grid, best, level.deadline, solver, control));
    let mut miss = |part: Part| match (part, solved.as_mut()) {
        (Part::Decoy(Decoy(key)), _) if level.goal().conflict() == Some(key) => {
            Ok(Some(Miss::Conflict(key)))
        }
        _ if let Some(miss) = part.plain_miss(&level.grid) => Ok(Some(miss)),
        (_, Some(solved)) => part.miss(solved),
        (_, None) => Ok(Some(Miss::NoRoute)),
    };
    parts.into_iter().map(|part| Ok(Check { part, miss: miss(part)? })).collect()
}

/// The parts that are missed.
pub fn misses(
    level: &Level,
    solver: &mut Solver,
    control: &Control,
) -> Result<Vec<Check>, Cancelled> {
    Ok(check(level, solver, control)?.into_iter().filter(|check| check.miss.is_some()).collect())
}

/// The first part of the goal that names a key or a door which is not on the map.
pub fn absent_letters(goal: &Goal, grid: &Grid) -> Option<Check> {
    let lettered =
        Part::all(goal).into_iter().filter(|part| matches!(part, Part::Order(_) | Part::Decoy(_)));
    lettered
        .map(|part| Check { part, miss: part.plain_miss(grid) })
        .find(|check| check.miss.is_some())
}

/// The goal that a measured level meets now.
pub fn as_it_stands(grid: &Grid, puzzle: &Puzzle) -> Goal {
    let order: KeyOrder = puzzle.best.order().into_iter().collect();
    let is_forced =
        puzzle.is_order_forced() && order.keys() == puzzle.keys_where(KeyRole::is_required);
    let minutes = puzzle.best.minutes();
    Goal {
        minutes: Some(minutes as u32),
        order: (is_forced && !order.is_empty()).then_some(order),
        decoys: puzzle.keys_where(|role| role == KeyRole::Decoy),
        is_tricky: puzzle.greedy.minutes() >= Tricky::least_walk(minutes, puzzle.deadline),
        slack: Some(puzzle.deadline.most_minutes() - minutes as u32).filter(|&slack| slack > 0),
        symmetry: Symmetry::of(grid),
        keep: Vec::new(),
    }
}

/// The level with its goal and its `t` changed to fit it. A part that no longer holds is dropped.
/// `None` if it has no route.
pub fn accepted(
    level: &Level,
    solver: &mut Solver,
    control: &Control,
) -> Result<Option<Level>, Cancelled> {
    let Some(best) = solver.best_route(&level.grid, control)? else { return Ok(None) };
    let (old, minutes) = (level.goal(), best.minutes() as u32);
    let follows_minutes =
        old.minutes.is_some() || old.slack.is_some() || !level.deadline.allows(minutes);
    let deadline = if follows_minutes { old.deadline_for(minutes) } else { level.deadline };
    let puzzle = control.within(BUDGET, |control| {
        Puzzle::measure(
            &mut Probe::new(&level.grid, best.at(0).at, solver, control),
            &best,
            deadline,
        )
    })?;
    let now = puzzle.map_or(Goal::NONE, |puzzle| as_it_stands(&level.grid, &puzzle));
    let goal = Goal {
        minutes: old.minutes.and(Some(minutes)),
        order: old.order.and(now.order),
        decoys: old.decoys.intersection(now.decoys),
        is_tricky: old.is_tricky && now.is_tricky,
        slack: old.slack,
        symmetry: old.symmetry.and(now.symmetry),
        keep: old.keep.clone(),
    };
    Ok(Some(Level { deadline, ..level.clone() }.with_goal(goal)))
}
