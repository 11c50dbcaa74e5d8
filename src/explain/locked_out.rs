//! Follows a lock-out to its root: which doors block the way, and what keeps each key out of reach.
//!
//! A door is named only if it lies on a way to the exit or to a key that is itself named, and only
//! if getting past the doors before it would not have brought its key.

use super::Sentence;
use super::obstacles::{self, Ground};
use crate::cancel::{Cancel, Cancelled};
use crate::maze::{Grid, KeySet, Letter, Position, Tile};
use crate::solve::Flood;
use crate::words::{capitalised, list};

/// In a field of doors there are as many ways as letters, and naming them all explains nothing.
const MOST_WAYS: usize = 2;

#[derive(Clone, Copy)]
pub struct Door {
    pub letter: Letter,
    at: Position,
}

/// The doors that block one way, in order. Never empty.
type Way = Vec<Door>;

struct Survey<'a> {
    grid: &'a Grid,
    start: Position,
    flood: Flood,
    /// The keys that can be had as things stand.
    held: KeySet,
}

impl<'a> Survey<'a> {
    fn new(grid: &'a Grid) -> Option<Self> {
        let (start, mut flood) = (grid.start()?, Flood::new(grid));
        let held = flood.run(start, KeySet::NONE, KeySet::NONE);
        Some(Self { grid, start, flood, held })
    }

    /// The least blocked way to `target` that passes no door of `avoided`.
    fn way(&mut self, target: Tile, avoided: KeySet) -> Option<Way> {
        let doors = obstacles::on_best_path(self.grid, target, |tile| {
            if !tile.admits(KeySet::ALL.minus(avoided)) {
                Ground::Impassable
            } else if tile.admits(self.held) {
                Ground::Clear
            } else {
                Ground::Obstacle
            }
        })?;
        let (mut keys, mut way) = (self.held, Way::new());
        for at in doors {
            let letter = self.grid.tile(at).letter()?;
            if !keys.contains(letter) {
                way.push(Door { letter, at });
                keys = self.flood.run(self.start, keys.with(letter), KeySet::NONE);
                if self.grid.find(target).any(|at| self.flood.reaches(at)) {
                    break;
                }
            }
        }
        (!way.is_empty()).then_some(way)
    }

    /// The best few ways, each stopped first at a different letter of door.
    fn ways(&mut self, target: Tile, cancel: &Cancel) -> Result<Vec<Way>, Cancelled> {
        // A key's own door is no way to it, and is named only when there is no other.
        let mut avoided: KeySet = target.letter().into_iter().collect();
        let mut ways: Vec<Way> = Vec::new();
        while ways.len() < MOST_WAYS
            && let Some(way) = self.way(target, avoided)
        {
            cancel.check()?;
            avoided = avoided.with(way[0].letter);
            ways.push(way);
        }
        if ways.is_empty() {
            ways.extend(self.way(target, KeySet::NONE));
        }
        Ok(ways)
    }
}

/// The doors that block the most promising way out.
pub fn blocking_doors(grid: &Grid) -> Way {
    Survey::new(grid)
        .and_then(|mut survey| survey.way(Tile::Exit, KeySet::NONE))
        .unwrap_or_default()
}

pub fn in_brief(grid: &Grid) -> String {
    let letters: Vec<Letter> = blocking_doors(grid).iter().map(|door| door.letter).collect();
    let doors = list(letters.iter().map(|letter| letter.door()), "and");
    let keys = list(letters.iter().map(|letter| letter.key()), "and");
    match letters.len() {
        1 => format!("Door {doors} stays shut without key {keys}"),
        _ => format!("Doors {doors} stay shut without keys {keys}"),
    }
}

pub fn explain(grid: &Grid, cancel: &Cancel) -> Result<Vec<Sentence>, Cancelled> {
    let Some(mut survey) = Survey::new(grid) else { return Ok(Vec::new()) };
    let ways_out = survey.ways(Tile::Exit, cancel)?;
    let mut story =
        Story { grid, ways_to_key: Default::default(), told: KeySet::NONE, sentences: Vec::new() };
    let mut wanted: Vec<Letter> = letters(&ways_out).collect();
    let mut surveyed = KeySet::NONE;
    while let Some(letter) = wanted.pop() {
        if !surveyed.contains(letter) {
            surveyed = surveyed.with(letter);
            story.ways_to_key[letter.index()] = survey.ways(Tile::Key(letter), cancel)?;
            wanted.extend(letters(&story.ways_to_key[letter.index()]));
        }
    }
    let mut named = KeySet::NONE;
    for (nth_way, way) in ways_out.iter().enumerate() {
        for (nth_door, door) in way.iter().enumerate() {
            if named.contains(door.letter) {
                continue;
            }
            named = named.with(door.letter);
            let blocks = match (nth_way, nth_door) {
                (0, 0) => "blocks the way",
                (_, 0) => "blocks another way",
                _ => "blocks the way further on",
            };
            let text = format!("Door {} ({}) {blocks}.", door.letter.door(), door.at);
            story.sentences.push(Sentence::new(text, [door.at]));
            story.tell_of_key(door.letter);
        }
    }
    Ok(story.sentences)
}

fn letters(ways: &[Way]) -> impl Iterator<Item = Letter> {
    ways.iter().flatten().map(|door| door.letter)
}

struct Story<'a> {
    grid: &'a Grid,
    ways_to_key: [Vec<Way>; Letter::COUNT],
    told: KeySet,
    sentences: Vec<Sentence>,
}

impl Story<'_> {
    fn tell_of_key(&mut self, letter: Letter) {
        if self.told.contains(letter) {
            return;
        }
        let circle = self.circle_from(letter);
        let members = circle.clone().unwrap_or_else(|| vec![letter]);
        self.told = self.told.union(members.iter().copied().collect());
        let clauses: Vec<String> = members.iter().map(|&member| self.clause(member)).collect();
        let cells: Vec<Position> = members.iter().flat_map(|&member| self.cells(member)).collect();
        let text = match clauses.split_last() {
            Some((last, others @ [_, ..])) => format!("{}, and {last}.", others.join(", ")),
            _ => format!("{}.", clauses.concat()),
        };
        self.sentences.push(Sentence::new(capitalised(text), cells.clone()));
        if circle.is_some() {
            let moral = match members.len() {
                1 => "That is a circle: the key is locked behind its own door.",
                2 => "That is a circle: neither key can be picked up first.",
                _ => "That is a circle: none of these keys can be picked up first.",
            };
            self.sentences.push(Sentence::new(moral, cells));
        }
        for member in members {
            for next in letters(&self.ways_to_key[member.index()]).collect::<Vec<_>>() {
                self.tell_of_key(next);
            }
        }
    }

    fn clause(&self, letter: Letter) -> String {
        let (key, ways) = (Tile::Key(letter), &self.ways_to_key[letter.index()]);
        let doors = |way: &Way| {
            let noun = if way.len() == 1 { "door" } else { "doors" };
            format!("{noun} {}", list(way.iter().map(|door| door.letter.door()), "and"))
        };
        match self.grid.find(key).next() {
            None => format!("there is no {key}"),
            Some(at) if ways.is_empty() && self.grid.count(key) == 1 => {
                format!("{key} ({at}) is walled in")
            }
            Some(_) if ways.is_empty() => format!("every {key} is walled in"),
            Some(_) => format!(
                "{key} is behind {}",
                ways.iter().map(doors).collect::<Vec<_>>().join(" or ")
            ),
        }
    }

    fn cells(&self, letter: Letter) -> Vec<Position> {
        let doors = self.ways_to_key[letter.index()].iter().flatten().map(|door| door.at);
        // A key that does not exist is pointed out by the doors that it would open.
        let shown =
            if self.grid.has(Tile::Key(letter)) { Tile::Key(letter) } else { Tile::Door(letter) };
        self.grid.find(shown).chain(doors).collect()
    }

    /// The shortest chain of keys not yet told, each behind the next's door, that comes back.
    fn circle_from(&self, first: Letter) -> Option<Vec<Letter>> {
        let mut chains = std::collections::VecDeque::from([vec![first]]);
        let mut seen = self.told;
        while let Some(chain) = chains.pop_front() {
            for next in letters(&self.ways_to_key[chain.last()?.index()]) {
                if next == first {
                    return Some(chain);
                }
                if !seen.contains(next) {
                    seen = seen.with(next);
                    chains.push_back([&chain[..], &[next]].concat());
                }
            }
        }
        None
    }
}
