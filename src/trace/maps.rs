//! The maps that show a trace: one for each set of keys, or for the few that matter most.

use super::{Entry, SetRecord, Trace, UNSEEN};
use crate::maze::{Grid, KeySet, Letter, Position};

/// With more sets than this, only those that lead to the end of the search have their own maps.
const MOST_MAPS: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MapId {
    Set(KeySet),
    /// All the sets that have no map of their own, laid over each other.
    Others,
    /// Every set, laid over each other. It gives the first minute at each cell.
    All,
}

#[derive(Debug)]
pub struct Map {
    pub id: MapId,
    /// `None` if the search never comes to it.
    pub entry: Option<Entry>,
    /// How many sets it stands for.
    pub sets: usize,
    columns: usize,
    minutes: Vec<u32>,
    is_on_route: Vec<bool>,
}

impl Map {
    pub fn minute_at(&self, at: Position) -> Option<u32> {
        self.minutes
            .get(at.row * self.columns + at.column)
            .copied()
            .filter(|&minute| minute != UNSEEN)
    }

    /// Whether the route that the search finds passes this cell with this map's keys.
    pub fn is_on_route(&self, at: Position) -> bool {
        self.is_on_route.get(at.row * self.columns + at.column) == Some(&true)
    }

    /// Whether it gains a state at this minute.
    pub fn changes_at(&self, minute: usize) -> bool {
        self.minutes.contains(&(minute as u32))
    }

    /// The keys whose doors it draws open.
    pub fn keys(&self) -> KeySet {
        if let MapId::Set(keys) = self.id { keys } else { KeySet::NONE }
    }

    pub fn is_lit(&self, minute: usize) -> bool {
        self.entry.is_some_and(|entry| entry.minute as usize <= minute)
    }

    /// Maps are arranged in groups, by the number of keys held. A summary comes last.
    pub fn group(&self) -> usize {
        if let MapId::Set(keys) = self.id { keys.len() } else { usize::MAX }
    }
}

/// The sets that get their own maps, fewest keys first. Traces that are compared share one list.
/// `wanted` is always among them, with the sets that lead to it.
pub fn sets_to_show(traces: &[&Trace], wanted: Option<KeySet>) -> Vec<KeySet> {
    let sorted = |mut sets: Vec<KeySet>| {
        sets.sort_by_key(|keys| (keys.len(), keys.bits()));
        sets.dedup();
        sets
    };
    let all = sorted(traces.iter().flat_map(|trace| &trace.sets).map(|set| set.keys).collect());
    if all.len() <= MOST_MAPS / traces.len() {
        return all;
    }
    let first = traces[0];
    sorted(match (wanted, first.sets.iter().max_by_key(|set| set.keys.len())) {
        (Some(wanted), _) => {
            traces.iter().flat_map(|trace| trace.sets_leading_to(wanted)).collect()
        }
        (None, Some(fullest)) if first.route.is_empty() => first.sets_leading_to(fullest.keys),
        (None, _) => first.route.iter().map(|state| state.keys).collect(),
    })
}

impl Trace {
    /// A map for each of the sets, and one more for the others if there are any.
    pub fn maps(&self, shown: &[KeySet]) -> Vec<Map> {
        let own =
            shown.iter().map(|&keys| self.merged(MapId::Set(keys), self.set(keys).into_iter()));
        let others =
            self.merged(MapId::Others, self.sets.iter().filter(|set| !shown.contains(&set.keys)));
        own.chain((others.sets > 0).then_some(others)).collect()
    }

    pub fn first_arrivals(&self) -> Map {
        self.merged(MapId::All, self.sets.iter())
    }

    fn merged<'a>(&self, id: MapId, sets: impl Iterator<Item = &'a SetRecord>) -> Map {
        let (columns, minutes) = (self.grid.columns(), vec![UNSEEN; self.grid.cell_count()]);
        let mut is_on_route = vec![false; minutes.len()];
        for state in self.route.iter().filter(|state| id == MapId::Set(state.keys)) {
            is_on_route[self.grid.index(state.at)] = true;
        }
        let mut map = Map { id, entry: None, sets: 0, columns, minutes, is_on_route };
        for set in sets {
            map.entry.get_or_insert(set.entry);
            map.sets += 1;
            map.minutes
                .iter_mut()
                .zip(&set.minutes)
                .for_each(|(first, &minute)| *first = minute.min(*first));
        }
        map
    }

    /// A set comes from one that was met earlier, so this ends at the first set.
    fn sets_leading_to(&self, keys: KeySet) -> Vec<KeySet> {
        let earlier =
            |&keys: &KeySet| Some(self.set(keys)?.entry.from).filter(|&from| from != keys);
        std::iter::successors(Some(keys), earlier).take(self.sets.len()).collect()
    }
}

/// One binary digit of a set of keys, for a map's label.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Digit {
    /// The key to draw above it, unless the level has no such key.
    pub key: Option<Letter>,
    pub is_held: bool,
}

impl Digit {
    /// From left to right, so key a comes last. All of the maps get the same number of digits.
    pub fn all(grid: &Grid, maps: &[Map], held: KeySet) -> Vec<Self> {
        let known = maps.iter().fold(grid.letters().0, |keys, map| keys.union(map.keys()));
        let length = known.iter().last().map_or(1, |key| key.index() + 1);
        let digit =
            |key| Self { key: known.contains(key).then_some(key), is_held: held.contains(key) };
        (0..length).rev().map(Letter::nth).map(digit).collect()
    }

    pub fn text(self) -> &'static str {
        if self.is_held { "1" } else { "0" }
    }
}
