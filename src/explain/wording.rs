//! The one place that puts findings into words.

use std::fmt::{self, Display, Formatter};

use super::finding::{Blockage, Fact, Finding, KeyObstacle, Summary};
use crate::format::NO_DEADLINE;
use crate::maze::{Letter, Margin, Position, Tile, door_icon, key_icon, named_doors, write_icons};
use crate::words::{chain, list, place_of, series, short_list, with_full_stop};

impl Summary {
    pub fn headline(&self) -> String {
        match *self {
            Self::Route { minutes, deadline } if deadline.allows(minutes) => {
                tr!("explain-escapes", minutes)
            }
            Self::Route { minutes, deadline } => tr!("explain-needs", minutes, deadline),
            Self::LockedOut { .. } => tr!("explain-locked-out").into(),
            Self::WalledOff => tr!("explain-walled-off").into(),
            Self::Incomplete { ref missing } => match missing[..] {
                [tile] => tr!("explain-missing-one", tile),
                _ => tr!("explain-missing-both").into(),
            },
        }
    }

    /// The first of two short lines.
    pub fn title(&self) -> String {
        match *self {
            Self::Route { minutes, deadline } if !deadline.allows(minutes) => {
                tr!("explain-too-slow", minutes)
            }
            _ => self.headline(),
        }
    }

    /// The second of two short lines. It may hold icons.
    pub fn detail(&self) -> String {
        match self {
            Self::Route { deadline, .. } if deadline.get() >= NO_DEADLINE => {
                tr!("explain-huge-deadline").into()
            }
            Self::Route { minutes, deadline } => match deadline.margin(*minutes) {
                Margin::Spare(0) => tr!("explain-none-to-spare", deadline),
                Margin::Spare(spare) => tr!("explain-to-spare", spare, deadline),
                Margin::Late(excess) => tr!("explain-too-many", excess, deadline),
            },
            Self::LockedOut { doors: letters } => match letters.len() {
                count @ 1..=3 => tr!(
                    "explain-doors-shut",
                    count,
                    doors = list(letters.iter().copied().map(door_icon))
                ),
                _ => tr!("explain-many-doors-shut").into(),
            },
            Self::WalledOff => tr!("explain-no-door-helps").into(),
            Self::Incomplete { .. } => tr!("explain-unfinished").into(),
        }
    }
}

impl Display for Finding {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        write_icons(out, &sentence(&self.fact))
    }
}

fn sentence(fact: &Fact) -> String {
    match fact {
        Fact::Missing(tile) => tr!("explain-missing", tile, symbol = tile.to_char()),
        Fact::WallsInTheWay { walls, is_enough } => {
            let (walls, places) = (walls.len(), places(walls));
            match is_enough {
                true => tr!("explain-walls-in-the-way", walls, places),
                false => tr!("explain-walls-and-doors", walls, places),
            }
        }
        &Fact::TooSlow { minutes, deadline } => {
            let most = deadline.most_minutes();
            match minutes - most {
                1 => tr!("explain-equal-to-t", minutes),
                excess => tr!("explain-more-than-t", minutes, deadline, most, excess),
            }
        }
        Fact::Leg { minutes, from, to } => tr!(
            "explain-leg",
            minutes,
            from = from.map_or(Tile::Start, Tile::Key).definite(),
            to = to.map_or(Tile::Exit, Tile::Key).definite()
        ),
        Fact::LeastDeadline(deadline) => tr!("explain-least-deadline", deadline),
        Fact::DoorBlocks { letter, at, which } => {
            let door = door_icon(*letter);
            match which {
                Blockage::BestWay => tr!("explain-blocks-the-way", door, at),
                Blockage::AnotherWay => tr!("explain-blocks-another-way", door, at),
                Blockage::FurtherOn => tr!("explain-blocks-further-on", door, at),
            }
        }
        Fact::KeysOutOfReach(keys) => {
            let join = |first: &str, second: &str| tr!("explain-obstacles-comma", first, second);
            let join_last = |first: &str, second: &str| tr!("explain-obstacles-and", first, second);
            with_full_stop(chain(keys.iter().enumerate().map(obstacle_clause), join, join_last))
        }
        Fact::Circle(keys) => match keys.len() {
            1 => tr!("explain-circle-of-one").into(),
            2 => tr!("explain-circle-of-two").into(),
            _ => tr!("explain-circle-of-many").into(),
        },
        Fact::KeyOrder(order) => match order[..] {
            [] => tr!("explain-order-of-none").into(),
            [key] => tr!("explain-order-of-one", key = key_icon(key)),
            _ => tr!("explain-order", order = series(order.iter().copied().map(key_icon))),
        },
        &Fact::Decoy { letter, best, through } => {
            let (key, door) = (key_icon(letter), door_icon(letter));
            match through {
                Some(minutes) => {
                    tr!("explain-decoy-with-route", key, door, minutes, more = minutes - best)
                }
                None => tr!("explain-decoy", key, door),
            }
        }
        Fact::KeysNotNeeded(letters) => tr!(
            "explain-keys-not-needed",
            count = letters.len(),
            keys = list(letters.iter().map(key_icon))
        ),
        &Fact::KeySkippable { letter, minutes } => {
            tr!("explain-key-skippable", key = key_icon(letter), minutes)
        }
        Fact::EveryKeyNeeded { has_copies: false } => tr!("explain-every-key-needed").into(),
        Fact::EveryKeyNeeded { has_copies: true } => tr!("explain-every-letter-needed").into(),
        Fact::DoorLeadsNowhere { door, at } => {
            tr!("explain-door-leads-nowhere", door = door.icon(), at)
        }
        Fact::DoorAvoidable { door, at } => tr!("explain-door-avoidable", door = door.icon(), at),
        Fact::ManyDoorsAvoidable(doors) => {
            tr!("explain-doors-avoidable", doors = doors.len(), places = places(doors))
        }
        Fact::DoorsWithoutKeys(letters) => tr!(
            "explain-doors-without-keys",
            count = letters.len(),
            doors = list(letters.iter().map(door_icon))
        ),
        Fact::KeysWithoutDoors(letters) => tr!(
            "explain-keys-without-doors",
            count = letters.len(),
            keys = list(letters.iter().map(key_icon))
        ),
        Fact::ThingsUnreachable(things) => {
            let names = things.iter().enumerate().map(|(index, (at, tile))| {
                let text = if index == 0 { tile.title() } else { tile.with_icon() };
                tr!("common-with-note", text, note = at)
            });
            tr!("explain-things-unreachable", things = short_list(names, 4))
        }
        Fact::FloorUnreachable { cells } => tr!("explain-floor-unreachable", cells),
        Fact::TightestDeadline(deadline) => tr!("explain-tightest-deadline", deadline),
    }
}

fn obstacle_clause((index, (letter, obstacle)): (usize, &(Letter, KeyObstacle))) -> String {
    let (place, key) = (place_of(index), key_icon(*letter));
    match obstacle {
        KeyObstacle::Absent => tr!("explain-key-absent", place, key),
        KeyObstacle::WalledIn(at) => tr!("explain-key-walled-in", place, key, at),
        KeyObstacle::EveryCopyWalledIn => tr!("explain-every-copy-walled-in", place, key),
        KeyObstacle::PastExit => tr!("explain-key-past-exit", place, key),
        KeyObstacle::Behind { ways, has_others } => {
            let ways = ways.iter().map(|way| named_doors(way.iter().copied()));
            let others = has_others.then(|| tr!("explain-other-doors").into());
            let or = |first: &str, second: &str| tr!("explain-doors-or", first, second);
            tr!("explain-key-behind", place, key, doors = chain(ways.chain(others), or, or))
        }
    }
}

/// "(row 1, column 4)" for each of a few cells.
pub(super) fn places(cells: &[Position]) -> String {
    short_list(cells.iter().map(|at| tr!("explain-place", at)), 5)
}
