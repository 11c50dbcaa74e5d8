//! How unlikely the player of [`super::player`] is to get out in time, in bits.
//!
//! **State.** Where he picked up his last key, the keys that he holds, and his chance of being there
//! at each minute. All states with the same number of keys are followed together.
//! **Cost.** One search over cells for each state. If there are too many states, only the likeliest
//! and that of the best route are followed, and they stand for the others.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use strum::VariantArray;

use super::player::{CHANCE_OF_PLAN, Choice, Player, chance_of_few_slips};
use crate::control::{Cancelled, Control};
use crate::maze::{Deadline, Grid, Letter, Margin, Position, Tile, Trail, Walker};
use crate::solve::{Query, Solver};

/// The states that are followed for one number of keys may search this many cells in all.
const CELLS_PER_ROUND: usize = 120_000;
const LEAST_STATES: usize = 12;
/// Only a level with many copies of its keys offers more choices than this.
const MOST_CHOICES: usize = 16;
/// A choice that is rarer than this is not said to mislead.
const LEAST_MISLEADING_CHANCE: f64 = 0.15;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Difficulty {
    /// In thousandths of a bit.
    pub score: u32,
}

/// A named range of difficulty. A level that is below all of them is "very easy".
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    serde::Deserialize,
    serde::Serialize,
    strum::EnumMessage,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Grade {
    /// A difficulty from 0.5
    Easy,
    /// A difficulty from 2
    Medium,
    /// A difficulty from 4.5
    Hard,
    /// A difficulty from 8
    VeryHard,
}

impl Grade {
    /// Its values of [`Difficulty::score`].
    pub fn scores(self) -> RangeInclusive<u32> {
        match self {
            Self::Easy => 500..=1999,
            Self::Medium => 2000..=4499,
            Self::Hard => 4500..=7999,
            Self::VeryHard => 8000..=u32::MAX,
        }
    }
}

/// A tempting choice along the best route, after which no escape is in time.
#[derive(Clone, Debug)]
pub struct WrongTurn {
    /// The key after which he chooses; `None` at the start.
    pub after: Option<Letter>,
    /// The key or the exit that he goes to, and its place.
    pub tile: Tile,
    pub at: Position,
    /// The best route that makes this choice.
    pub route: Trail,
}

/// The chance of each number of minutes.
#[derive(Default)]
struct Chances {
    first_minute: u32,
    by_minute: Vec<f64>,
}

impl Chances {
    fn total(&self) -> f64 {
        self.by_minute.iter().sum()
    }

    /// Adds the walks of `before`, each made longer by some minutes and less likely by a factor.
    fn add(&mut self, before: &Self, minutes: u32, factor: f64) {
        let first = before.first_minute + minutes;
        if self.by_minute.is_empty() || first < self.first_minute {
            let missing = if self.by_minute.is_empty() { 0 } else { self.first_minute - first };
            self.by_minute.splice(..0, vec![0.0; missing as usize]);
            self.first_minute = first;
        }
        let offset = (first - self.first_minute) as usize;
        self.by_minute.resize(self.by_minute.len().max(offset + before.by_minute.len()), 0.0);
        for (sum, chance) in self.by_minute[offset..].iter_mut().zip(&before.by_minute) {
            *sum += chance * factor;
        }
    }
}

impl Difficulty {
    /// A level that is too slow is measured at its tightest `t`.
    pub fn measure(
        grid: &Grid,
        best: &Trail,
        deadline: Deadline,
        control: &Control,
    ) -> Result<Self, Cancelled> {
        let deadline = deadline.max(Deadline::tightest_for(best.minutes() as u32));
        let mut player = Player::new(grid, best.at(0).at);
        let chance_in_time = |minutes: u32| match deadline.margin(minutes) {
            Margin::Spare(spare) => chance_of_few_slips(minutes, spare),
            Margin::Late(_) => 0.0,
        };
        let plans = player.minutes_of_plans(control)?;
        let with_plan = plans.iter().copied().map(chance_in_time).sum::<f64>() / plans.len() as f64;
        let walks = lengths_of_walks(&mut player, grid, best, control)?;
        let lengths = (walks.first_minute..).zip(&walks.by_minute);
        let with_none: f64 =
            lengths.map(|(minutes, chance)| chance * chance_in_time(minutes)).sum();
        let chance = CHANCE_OF_PLAN * with_plan + (1.0 - CHANCE_OF_PLAN) * with_none;
        Ok(Self { score: (-1000.0 * chance.log2()).round() as u32 })
    }

    pub fn grade(self) -> Option<Grade> {
        Grade::VARIANTS.iter().copied().find(|grade| grade.scores().contains(&self.score))
    }

    pub fn number(self) -> f64 {
        f64::from(self.score) / 1000.0
    }
}

/// Where the best route is at its start, at each key that has a door, and at its end.
fn stops(best: &Trail, player: &Player<'_>) -> Vec<(usize, Walker)> {
    let pickups = best.pickups().iter().filter(|&&(_, key)| player.useful.contains(key));
    let minutes = [0].into_iter().chain(pickups.map(|&(minute, _)| minute)).chain([best.minutes()]);
    let stop = |minute| {
        let Walker { at, keys } = best.at(minute);
        (minute, Walker { at, keys: keys.intersection(player.useful) })
    };
    minutes.map(stop).collect()
}

/// The chance of each length of the player's whole walk, if he has no plan and never slips.
fn lengths_of_walks(
    player: &mut Player<'_>,
    grid: &Grid,
    best: &Trail,
    control: &Control,
) -> Result<Chances, Cancelled> {
    let on_best = Vec::from_iter(stops(best, player).into_iter().map(|(_, walker)| walker));
    let most_states = (CELLS_PER_ROUND / grid.cell_count()).max(LEAST_STATES);
    let mut states = vec![(on_best[0], Chances { first_minute: 0, by_minute: vec![1.0] })];
    let mut walks = Chances::default();
    while !states.is_empty() {
        let scale = keep_first(
            &mut states,
            most_states,
            |(walker, _)| on_best.contains(walker),
            |(_, chances)| chances.total(),
        );
        // The states stay in the order in which they are met, so ties do not depend on letters.
        let (mut next, mut places) = (Vec::new(), HashMap::new());
        for (from, chances) in &states {
            control.spend(grid.cell_count() as u64)?;
            let mut choices = player.choices(*from);
            let is_sure =
                |choice: &Choice| on_best.contains(&choice.to) || player.is_out(choice.to);
            let scale =
                scale * keep_first(&mut choices, MOST_CHOICES, is_sure, |choice| choice.chance);
            for Choice { to, minutes, chance } in choices {
                let sum = if player.is_out(to) {
                    &mut walks
                } else {
                    let place = *places.entry(to).or_insert_with(|| {
                        next.push((to, Chances::default()));
                        next.len() - 1
                    });
                    &mut next[place].1
                };
                sum.add(chances, minutes, chance * scale);
            }
        }
        states = next;
        states.sort_by_cached_key(|(_, chances)| std::cmp::Reverse(chances.total().to_bits()));
    }
    Ok(walks)
}

/// Keeps the first few items, and any other that `is_sure`. Returns the factor by which their chances
/// must grow to stand for all.
fn keep_first<T>(
    items: &mut Vec<T>,
    most: usize,
    is_sure: impl Fn(&T) -> bool,
    chance: impl Fn(&T) -> f64,
) -> f64 {
    if items.len() <= most {
        return 1.0;
    }
    let all: f64 = items.iter().map(&chance).sum();
    items.extract_if(most.., |item| !is_sure(item)).for_each(drop);
    all / items.iter().map(&chance).sum::<f64>()
}

impl WrongTurn {
    /// The wrong turn that the player is likeliest to take when he meets it. `deadline` must allow
    /// the best route.
    pub fn find(
        grid: &Grid,
        best: &Trail,
        deadline: Deadline,
        solver: &mut Solver,
        control: &Control,
    ) -> Result<Option<Self>, Cancelled> {
        let mut player = Player::new(grid, best.at(0).at);
        let mut turns = Vec::new();
        for leg in stops(best, &player).windows(2) {
            let [(minute, from), (_, right)] = [leg[0], leg[1]];
            let is_turn =
                |choice: &Choice| choice.to != right && choice.chance >= LEAST_MISLEADING_CHANCE;
            turns.extend(
                player
                    .choices(from)
                    .into_iter()
                    .filter(is_turn)
                    .map(|choice| (minute, from, choice)),
            );
        }
        turns.sort_by(|a, b| b.2.chance.total_cmp(&a.2.chance));
        for (minute, from, Choice { to, .. }) in turns {
            let mut moves = [&best.moves()[..minute], &player.moves(from, to.at)].concat();
            if !player.is_out(to) {
                let query = Query { from: Some(to), before: None, route: true };
                moves.extend(
                    solver.search(grid, query, control)?.into_iter().flat_map(|it| it.moves),
                );
            }
            if let Some(route) =
                Trail::replay(grid, &moves).filter(|_| !deadline.allows(moves.len() as u32))
            {
                let after = grid.tile(from.at).letter();
                return Ok(Some(Self { after, tile: grid.tile(to.at), at: to.at, route }));
            }
        }
        Ok(None)
    }
}
