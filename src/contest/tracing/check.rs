//! Finds the first fault among a program's states.
//!
//! A state that no walk reaches comes first. If there is none, the program has lost a state of every
//! best route, or else it has searched on through the exit.

use std::collections::HashSet;

use super::fault::{Fault, Why};
use super::reach::{Arrivals, Reach};
use super::reading::{Reading, State};
use crate::maze::{Grid, KeySet, Level, Tile, Walker};

pub struct Check<'a> {
    level: &'a Level,
    reach: &'a Reach,
    reading: Reading<'a>,
    printed: HashSet<State>,
    /// The minutes that the program gave as its answer.
    answer: Option<u32>,
}

/// A fault, after the number of lines that came before it.
pub type PlacedFault = Option<(usize, Fault)>;

impl<'a> Check<'a> {
    pub fn new(
        level: &'a Level,
        reach: &'a Reach,
        reading: Reading<'a>,
        answer: Option<u32>,
    ) -> Self {
        Self { level, reach, printed: reading.states.iter().copied().collect(), reading, answer }
    }

    /// It is higher if the fault comes later, and highest if there is none.
    pub fn fit(fault: &PlacedFault) -> impl Ord + use<> {
        fault.map_or((usize::MAX, 0), |(lines, fault)| (lines, fault.state.minutes))
    }

    fn grid(&self) -> &'a Grid {
        &self.level.grid
    }

    pub fn first_fault(&self) -> PlacedFault {
        let lines = self.reading.states.len();
        let has_found_least = self.answer.is_some() && self.answer == self.reach.least;
        self.impossible(&self.reach.loose)
            .or_else(|| Some((lines, self.missing()?)))
            .or_else(|| self.impossible(&self.reach.strict).filter(|_| !has_found_least))
    }

    /// The states, without those in walls and shut doors that the program only looked at.
    pub fn searched_states(&self) -> impl Iterator<Item = State> {
        self.reading.states.iter().copied().filter(|&state| self.is_searched(state))
    }

    fn is_searched(&self, state: State) -> bool {
        !self.is_blocked(state) || self.goes_on_from(state)
    }

    fn is_blocked(&self, state: State) -> bool {
        !state.tile(self.grid()).admits(state.keys.unwrap_or(KeySet::ALL))
    }

    /// Whether something follows this state that can have come from no open cell.
    fn goes_on_from(&self, state: State) -> bool {
        let later = State { minutes: state.minutes + 1, ..state };
        later.beside().into_iter().map(|next| next.with_own_key(self.grid())).any(|next| {
            // A program that stops as soon as it sees the exit prints only its answer for it.
            let is_early_answer = next.tile(self.grid()).ends_walk()
                && self.answer.map(i64::from) == Some(next.minutes)
                && self.reach.least.is_none_or(|least| next.minutes < least.into());
            is_early_answer || (self.printed.contains(&next) && !self.follows_open_cell(next))
        })
    }

    fn follows_open_cell(&self, state: State) -> bool {
        let own_key = state.tile(self.grid()).keys_after(KeySet::NONE);
        [state.keys, state.keys.map(|keys| keys.minus(own_key))]
            .into_iter()
            .flat_map(|keys| State { keys, minutes: state.minutes - 1, ..state }.beside())
            .any(|before| self.printed.contains(&before) && !self.is_blocked(before))
    }

    fn impossible(&self, arrivals: &Arrivals) -> PlacedFault {
        let is_possible = |state: State| {
            state
                .walker(self.grid())
                .is_some_and(|walker| arrivals.is_within(walker, state.minutes))
        };
        let states = &self.reading.states;
        let line =
            states.iter().position(|&state| !is_possible(state) && self.is_searched(state))?;
        let (state, printed) = (states[line], self.reading.lines[line]);
        Some((
            line,
            Fault {
                state,
                mask: printed.keys,
                why: self.why_impossible(state),
                line: Some(printed),
            },
        ))
    }

    fn why_impossible(&self, state: State) -> Why {
        let tile = state.tile(self.grid());
        let Some(at) = state.position(self.grid()) else { return Why::Outside };
        let Some(keys) = state.keys else { return Why::UnknownKey };
        let loose = &self.reach.loose;
        let in_time = loose.all().take_while(|&(_, least)| i64::from(least) <= state.minutes);
        let before = in_time.clone().filter(|&(_, least)| i64::from(least) < state.minutes);
        let could_have = before.fold(KeySet::NONE, |all, (other, _)| all.union(other.keys));
        let too_soon = keys.minus(could_have).minus(tile.keys_after(KeySet::NONE));
        let ways_here = in_time.map(|(other, _)| other).filter(|other| other.at == at);
        let must_have = ways_here.map(|other| other.keys).reduce(KeySet::intersection);
        match (tile, too_soon.iter().next(), must_have) {
            (Tile::Wall, ..) => Why::InWall,
            (Tile::Door(letter), ..) if !keys.contains(letter) => Why::InShutDoor(letter),
            (Tile::Door(letter), ..) if too_soon.contains(letter) => Why::DoorTooSoon(letter),
            _ if loose.is_within(Walker { at, keys }, state.minutes) => Why::PastExit,
            (_, Some(letter), _) => Why::KeyTooSoon(letter),
            (_, _, None) => Why::CellTooSoon {
                least: loose.all().find(|(other, _)| other.at == at).map(|(_, least)| least),
            },
            (_, _, Some(needed)) => {
                needed.minus(keys).iter().next().map_or(Why::WrongKeys, Why::KeyLost)
            }
        }
    }

    /// Follows all best routes through the printed states, to the minute at which the last is lost.
    fn missing(&self) -> Option<Fault> {
        let mut frontier = Vec::from_iter(Walker::at_start(self.grid()));
        for minutes in 1.. {
            let mut next =
                Vec::from_iter(frontier.iter().flat_map(|&at| self.reach.best_steps(at)));
            let lost = *next.first()?;
            // A program need not visit a state from which every escape is too late.
            if self.grid().tile(lost.at).ends_walk() || !self.level.deadline.allows(minutes + 1) {
                break;
            }
            let mut seen = HashSet::new();
            next.retain(|&at| self.printed.contains(&State::of(at, minutes)) && seen.insert(at));
            if next.is_empty() {
                let state = State::of(lost, minutes);
                let is_same = |other: &&State| State { minutes: state.minutes, ..**other } == state;
                let later = self.printed.iter().filter(is_same).map(|other| other.minutes).min();
                let why = Why::Missing { from: frontier[0].at, later };
                return Some(Fault { state, mask: self.reading.mask(lost.keys), why, line: None });
            }
            frontier = next;
        }
        None
    }
}
