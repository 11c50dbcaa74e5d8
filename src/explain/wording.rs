//! The one place that puts findings and repairs into words.

use std::fmt::{self, Display, Formatter};

use super::finding::{Blockage, Fact, Finding, KeyObstacle, Summary};
use super::repair::{Edit, Repair, Repairs, Tradeoff};
use crate::format::NO_DEADLINE;
use crate::maze::{KeySet, Letter, Margin, Position, Tile, key_icon, write_icons};
use crate::words::{capitalised, count, joined, list, short_list};

/// A repair with more steps than this is described only by how many cells it changes.
const MOST_STEPS: usize = 6;

impl Summary {
    pub fn headline(&self) -> String {
        match *self {
            Self::Route { minutes, deadline } if deadline.allows(minutes) => {
                format!("Escapes in {}", count(minutes, "minute"))
            }
            Self::Route { minutes, deadline } => {
                format!("Needs {}, and must be out before {deadline}", count(minutes, "minute"))
            }
            Self::LockedOut { .. } => "Locked out".into(),
            Self::WalledOff => "Walled off".into(),
            Self::Incomplete { ref missing } => format!("No {}", joined(missing, " and no ")),
        }
    }

    /// The first of two short lines.
    pub fn title(&self) -> String {
        match *self {
            Self::Route { minutes, deadline } if !deadline.allows(minutes) => {
                format!("Too slow: {}", count(minutes, "minute"))
            }
            _ => self.headline(),
        }
    }

    /// The second of two short lines. It may hold icons.
    pub fn detail(&self) -> String {
        match self {
            Self::Route { deadline, .. } if deadline.get() >= NO_DEADLINE => {
                "t is too large to matter".into()
            }
            Self::Route { minutes, deadline } => {
                let margin = match deadline.margin(*minutes) {
                    Margin::Spare(0) => "None to spare".into(),
                    Margin::Spare(spare) => format!("{spare} to spare"),
                    Margin::Late(excess) => format!("{excess} too many"),
                };
                format!("{margin}; too late at minute {deadline}")
            }
            Self::LockedOut { doors: letters } => match letters.len() {
                1 => capitalised(doors(letters) + " stays shut"),
                2 | 3 => capitalised(doors(letters) + " stay shut"),
                _ => "Several doors stay shut".into(),
            },
            Self::WalledOff => "Even open doors would not help".into(),
            Self::Incomplete { .. } => "The level is unfinished".into(),
        }
    }
}

impl Display for Finding {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        write_icons(out, &(capitalised(sentence(&self.fact)) + "."))
    }
}

fn sentence(fact: &Fact) -> String {
    match fact {
        Fact::Missing(tile) => format!("there is no {tile}: place one ({})", tile.to_char()),
        Fact::WallsInTheWay { walls, is_enough } => {
            let (just, verb, them) = if walls.len() == 1 {
                ("just", "stands", "it")
            } else {
                ("at least", "stand", "them")
            };
            let between = format!(
                "{} {verb} between the start and the exit: at {}",
                count(walls.len(), "wall"),
                places(walls)
            );
            if *is_enough {
                format!("{just} {between}")
            } else {
                format!(
                    "at least {between}. With {them} gone, doors would still lock the prisoner in"
                )
            }
        }
        &Fact::TooSlow { minutes, deadline } => {
            let taken = count(minutes, "minute");
            let most = deadline.most_minutes();
            let why = match minutes - most {
                1 => "exactly t. Equal is too late: the escape must take strictly fewer than t minutes".into(),
                excess => format!("and t = {deadline} allows {most} at most: {excess} minutes too slow"),
            };
            format!("the best route takes {taken}, {why}")
        }
        Fact::Leg { minutes, from, to } => {
            let name = |key: Option<Letter>, otherwise: &str| {
                key.map_or(otherwise.into(), |key| keys(&[key]))
            };
            let (from, to) = (name(*from, "the start"), name(*to, "the exit"));
            format!("{} from {from} to {to}", count(minutes, "minute"))
        }
        Fact::LeastDeadline(deadline) => format!("the least t that works is {deadline}"),
        Fact::DoorBlocks { letter, at, which } => {
            let way = match which {
                Blockage::BestWay => "the way",
                Blockage::AnotherWay => "another way",
                Blockage::FurtherOn => "the way further on",
            };
            format!("{} ({at}) blocks {way}", doors(&[*letter]))
        }
        Fact::KeysOutOfReach(keys) => match keys.split_last() {
            Some((last, others @ [_, ..])) => {
                format!(
                    "{}, and {}",
                    joined(others.iter().map(obstacle_clause), ", "),
                    obstacle_clause(last)
                )
            }
            _ => keys.iter().map(obstacle_clause).collect(),
        },
        Fact::Circle(keys) => match keys.len() {
            1 => "that is a circle: the key is locked behind its own door".into(),
            2 => "that is a circle: neither key can be picked up first".into(),
            _ => "that is a circle: none of these keys can be picked up first".into(),
        },
        Fact::KeyOrder(order) => match &order[..] {
            [] => "a best route picks up no key".into(),
            [_] => format!("a best route picks up {}", keys(order)),
            _ => {
                let order = joined(order.iter().map(|&letter| key_icon(letter)), ", ");
                format!("a best route picks up the keys in the order {order}")
            }
        },
        &Fact::Decoy { letter, best, through } => {
            let cost = match through {
                Some(through) => {
                    format!(
                        "the best route through it takes {through} minutes, {} more",
                        through - best
                    )
                }
                None => "fetching the key costs more than it saves".into(),
            };
            format!(
                "key {} is a decoy: door {} looks like a short cut, but {cost}",
                key_icon(letter),
                Tile::Door(letter).icon()
            )
        }
        &Fact::KeysNotNeeded(letters) => {
            with_predicate(keys, letters, ["is", "are each"])
                + " not needed: the escape is as fast without"
        }
        &Fact::KeySkippable { letter, minutes } => {
            format!(
                "{} can be skipped: a route without it is in time, at {minutes} minutes",
                Tile::Key(letter).with_icon()
            )
        }
        Fact::EveryKeyNeeded { has_copies: false } => "every key is needed".into(),
        Fact::EveryKeyNeeded { has_copies: true } => "a key of every letter is needed".into(),
        Fact::DoorLeadsNowhere { door, at } => format!("{} ({at}) leads nowhere", door.with_icon()),
        Fact::DoorAvoidable { door, at } => {
            format!("{} ({at}) can be walked around", door.with_icon())
        }
        Fact::ManyDoorsAvoidable(doors) => {
            format!("{} doors can be walked around: at {}", doors.len(), places(doors))
        }
        &Fact::DoorsWithoutKeys(letters) => {
            with_predicate(doors, letters, ["has no key", "have no keys"])
        }
        &Fact::KeysWithoutDoors(letters) => {
            with_predicate(keys, letters, ["has no door", "have no doors"])
        }
        Fact::ThingsUnreachable(things) => {
            let names = things.iter().map(|(at, tile)| format!("{} ({at})", tile.with_icon()));
            format!("{} cannot be reached", short_list(names, 4))
        }
        Fact::FloorUnreachable { cells } => {
            format!("{} of floor cannot be reached", count(cells, "cell"))
        }
        Fact::TightestDeadline(deadline) => format!("the tightest t is {deadline}"),
    }
}

fn obstacle_clause((letter, obstacle): &(Letter, KeyObstacle)) -> String {
    let key = Tile::Key(*letter).with_icon();
    match obstacle {
        KeyObstacle::Absent => format!("there is no {key}"),
        KeyObstacle::WalledIn(at) => format!("{key} ({at}) is walled in"),
        KeyObstacle::EveryCopyWalledIn => format!("every {key} is walled in"),
        KeyObstacle::PastExit => format!("the only way to {key} crosses an exit"),
        KeyObstacle::Behind { ways, has_others } => {
            let ways = ways.iter().map(|way| doors(way));
            format!(
                "{key} is behind {}",
                joined(ways.chain(has_others.then(|| "other doors".into())), " or ")
            )
        }
    }
}

impl Display for Repair {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let moves = self.moves();
        let walls = |verb: &str, article: &str, change: (Tile, Tile)| {
            let edits = self.edits.iter().filter(|edit| (edit.old, edit.new) == change);
            match Vec::from_iter(edits.map(|edit| edit.at))[..] {
                [] => None,
                [at] => Some(format!("{verb} {article} wall at {at}")),
                ref all => Some(format!("{verb} {} at {}", count(all.len(), "wall"), places(all))),
            }
        };
        let walls = [
            walls("remove", "the", (Tile::Wall, Tile::Floor)),
            walls("build", "a", (Tile::Floor, Tile::Wall)),
        ];
        let mut steps = Vec::from_iter(walls.into_iter().flatten());
        steps.extend(
            moves
                .iter()
                .map(|(tile, from, to)| format!("move {} from {from} to {to}", tile.with_icon())),
        );
        let is_moved = |at| moves.iter().any(|&(_, from, to)| at == from || at == to);
        let others = self
            .edits
            .iter()
            .filter(|edit| (edit.old.is_thing() || edit.new.is_thing()) && !is_moved(edit.at));
        steps.extend(others.map(|&Edit { at, old, new }| {
            let [old_name, new_name] = [old, new].map(Tile::with_icon);
            match (old, new) {
                (_, Tile::Floor) => format!("remove {old_name} at {at}"),
                (Tile::Floor, _) => format!("put {new_name} at {at}"),
                (Tile::Wall, _) => format!("put {new_name} in place of the wall at {at}"),
                _ => format!("put {new_name} in place of {old_name} at {at}"),
            }
        }));
        if steps.len() > MOST_STEPS {
            steps = vec![format!("change {}", count(self.edits.len(), "cell"))];
        }
        steps.extend(self.changes_deadline.then(|| format!("set t to {}", self.deadline)));
        steps.extend(steps.is_empty().then(|| "change nothing".into()));
        write_icons(out, &capitalised(list(steps)))
    }
}

impl Repair {
    pub fn outcome(&self) -> String {
        let escape = format!("Escapes in {}.", count(self.trail.minutes(), "minute"));
        match &self.gives_up[..] {
            [] => escape,
            tradeoffs => format!("{escape} {}.", capitalised(list(tradeoffs))),
        }
    }
}

impl Display for Tradeoff {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Nothing => "keeps t, the keys, the doors and their order",
            Self::KeyPlace => "moves a key",
            Self::Deadline => "raises t",
            Self::Order => "changes the order of keys",
            Self::DoorInUse => "lets the route skip a door",
            Self::ExtraKey => "adds a key",
            Self::Thing => "takes a key or a door away",
        })
    }
}

impl Repairs {
    pub const RAN_OUT: &str =
        "The search for repairs ran out of its budget, so there may be smaller ones.";
}

/// "(row 1, column 4)" for each of a few cells.
fn places(cells: &[Position]) -> String {
    short_list(cells.iter().map(|at| format!("({at})")), 5)
}

/// "key a" or "keys a and c".
fn keys(letters: &[Letter]) -> String {
    named("key", letters.iter().map(|&letter| key_icon(letter)))
}

fn doors(letters: &[Letter]) -> String {
    named("door", letters.iter().map(|&letter| Tile::Door(letter).icon()))
}

fn named(noun: &str, symbols: impl ExactSizeIterator<Item = char>) -> String {
    let plural = if symbols.len() == 1 { "" } else { "s" };
    format!("{noun}{plural} {}", list(symbols))
}

fn with_predicate(
    name: fn(&[Letter]) -> String,
    letters: KeySet,
    [one, many]: [&str; 2],
) -> String {
    let predicate = if letters.len() == 1 { one } else { many };
    format!("{} {predicate}", name(&Vec::from_iter(letters.iter())))
}
