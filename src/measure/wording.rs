//! The one place that puts measures into words.

use std::fmt::{self, Display, Formatter};

use super::difficulty::{Difficulty, Grade, WrongTurn};
use super::puzzle::{Puzzle, Rival};
use super::role::KeyRole;
use crate::maze::{KeySet, Letter, Tile, key_icon, write_icons};
use crate::words::{alternatives, count, joined, list};

/// "c a d b", or "no keys".
pub fn spaced(order: &[Letter]) -> impl Display {
    let icons = joined(order.iter().copied().map(key_icon), " ");
    fmt::from_fn(move |out| write_icons(out, if icons.is_empty() { "no keys" } else { &icons }))
}

/// Such as "e d b: 82 minutes, too late".
impl Display for Rival {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let lateness = if self.is_in_time { "" } else { ", too late" };
        write!(
            out,
            "{}: {}{lateness}",
            spaced(&self.trail.order()),
            count(self.trail.minutes(), "minute")
        )
    }
}

impl Rival {
    /// The first of its roles, as a short sentence. It holds icons.
    pub fn reason(&self) -> String {
        match self {
            Self { is_best: true, .. } => "The best route".into(),
            Self { is_greedy: true, .. } if self.trail.pickups().is_empty() => {
                "Going straight to the exit".into()
            }
            Self { is_greedy: true, .. } => "Going to the nearest key first".into(),
            _ if !self.without.is_empty() => format!("The best that avoids {}", self.avoided()),
            _ if self.is_runner_up() => "The best with another order".into(),
            _ => "The next best order that uses no extra key".into(),
        }
    }

    fn is_runner_up(&self) -> bool {
        self.other_plan_without == Some(KeySet::NONE)
    }

    fn avoided(&self) -> String {
        let doors = list(self.without.iter().map(|letter| Tile::Door(letter).icon()));
        format!("{} {doors}", if self.without.len() == 1 { "door" } else { "doors" })
    }

    /// "runner-up; best that avoids doors A and C".
    pub fn roles(&self) -> impl Display {
        let without = format!("best that avoids {}", self.avoided());
        let roles = [
            (self.is_best, "best"),
            (self.is_runner_up(), "runner-up"),
            (
                self.other_plan_without.is_some() && !self.is_runner_up(),
                "next best order that uses no extra key",
            ),
            (!self.without.is_empty(), &without),
            (
                self.is_greedy,
                if self.trail.pickups().is_empty() {
                    "straight to the exit"
                } else {
                    "nearest key first"
                },
            ),
        ];
        let roles = joined(roles.iter().filter(|role| role.0).map(|role| role.1), "; ");
        fmt::from_fn(move |out| write_icons(out, &roles))
    }
}

impl Puzzle {
    pub fn order_sentence(&self) -> &'static str {
        match (self.is_order_forced(), self.best.pickups().is_empty()) {
            (true, true) => "No escape in time picks up a key.",
            (true, false) => "Only one order of keys is in time.",
            (false, _) => "Another order of keys is in time too.",
        }
    }

    /// About the keys without which every way out is too slow, if there are any. It holds icons.
    pub fn time_savers_sentence(&self) -> Option<String> {
        let keys = self.keys_where(|role| role == KeyRole::ForTime);

        let icons = alternatives(keys.iter().map(key_icon));
        (!keys.is_empty()).then(|| format!("If key {icons} is gone, every way out is too slow."))
    }
}

impl KeyRole {
    pub fn label(self) -> &'static str {
        match self {
            Self::Needed => "needed",
            Self::ForTime => "saves time",
            Self::Decoy => "decoy",
            Self::Spare => "spare",
        }
    }

    pub fn meaning(self) -> &'static str {
        match self {
            Self::Needed => "there is no way out without it",
            Self::ForTime => "there is a way out without it, but not in time",
            Self::Decoy => {
                "its door looks like a short cut, but fetching the key costs more than it saves"
            }
            Self::Spare => "there is an escape in time without it",
        }
    }
}

impl Grade {
    pub fn word(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::VeryHard => "very hard",
        }
    }
}

impl Difficulty {
    pub const CAVEAT: &str = "This comes from a model, which has not been tested on players.";

    pub fn word(self) -> &'static str {
        self.grade().map_or("very easy", Grade::word)
    }

    /// What the number means.
    pub fn meaning(self) -> String {
        let tries = self.number().exp2();
        let how_often = match tries {
            ..1.05 => "nearly always".into(),
            ..1.9 => format!("in about {:.0} tries of 10", (10.0 / tries).min(9.0)),
            ..1e6 => format!("in about 1 try of {tries:.0}"),
            _ => "in less than 1 try of a million".into(),
        };
        format!("A player who does not count steps escapes in time {how_often}.")
    }
}

/// Such as "medium (3.2)". The number is rounded down, so that it never passes into the next word.
impl Display for Difficulty {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        write!(out, "{} ({}.{})", self.word(), self.score / 1000, self.score / 100 % 10)
    }
}

impl Display for WrongTurn {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let when = match self.after {
            Some(key) => format!("after {}", Tile::Key(key).with_icon()),
            None => "at the start".into(),
        };
        let target = match self.tile {
            Tile::Exit => "the exit".into(),
            key => key.with_icon(),
        };
        let minutes = count(self.route.minutes(), "minute");
        write_icons(
            out,
            &format!(
                "The most misleading choice comes {when}: going to {target} ({}) then takes at least {minutes} in all, which is too late.",
                self.at
            ),
        )
    }
}

/// What a key or the exit needs, such as "needs a and b" or "needs a, or b". `ways` are the smallest
/// sets of keys that each lead to it.
pub fn needs_clause(ways: &[KeySet]) -> String {
    const MOST_NAMED: usize = 3;
    let keys = |way: &KeySet| list(way.iter().map(Letter::key));
    match ways {
        [way] if way.is_empty() => "can be reached without keys".into(),
        [first, ..] if ways.len() > MOST_NAMED => {
            format!("needs one of {} sets of keys, such as {}", ways.len(), keys(first))
        }
        _ => format!("needs {}", joined(ways.iter().map(keys), ", or ")),
    }
}
