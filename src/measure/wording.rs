//! The one place that puts measures into words.

use std::fmt::{self, Display, Formatter};

use super::difficulty::{Difficulty, Grade, WrongTurn};
use super::puzzle::{Puzzle, Rival};
use super::role::KeyRole;
use crate::maze::{KeySet, Letter, key_icon, named_doors, write_icons};
use crate::translation::Phrase;
use crate::words::{alternatives, chain, joined, list, semicolons};

/// "c a d b", or "no keys".
pub fn spaced(order: &[Letter]) -> impl Display {
    let icons = joined(order.iter().copied().map(key_icon), " ");
    fmt::from_fn(move |out| {
        write_icons(out, if icons.is_empty() { tr!("maze-no-keys") } else { &icons })
    })
}

/// Such as "e d b: 82 minutes, too late".
impl Display for Rival {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let (order, minutes) = (spaced(&self.trail.order()).to_string(), self.trail.minutes());
        out.write_str(&match self.is_in_time {
            true => tr!("measure-rival", order, minutes),
            false => tr!("measure-late-rival", order, minutes),
        })
    }
}

impl Rival {
    /// The first of its roles, as a short sentence. It holds icons.
    pub fn reason(&self) -> String {
        match self {
            Self { is_best: true, .. } => tr!("measure-reason-best").into(),
            Self { is_greedy: true, .. } if self.trail.pickups().is_empty() => {
                tr!("measure-reason-straight").into()
            }
            Self { is_greedy: true, .. } => tr!("measure-reason-nearest").into(),
            _ if !self.without.is_empty() => tr!("measure-reason-avoids", doors = self.avoided()),
            _ if self.is_runner_up() => tr!("measure-reason-runner-up").into(),
            _ => tr!("measure-reason-next-best").into(),
        }
    }

    fn is_runner_up(&self) -> bool {
        self.other_plan_without == Some(KeySet::NONE)
    }

    fn avoided(&self) -> String {
        named_doors(self.without.iter())
    }

    /// "runner-up; best that avoids doors A and C".
    pub fn roles(&self) -> impl Display {
        let without = tr!("measure-role-avoids", doors = self.avoided());
        let roles = [
            (self.is_best, tr!("measure-role-best")),
            (self.is_runner_up(), tr!("measure-role-runner-up")),
            (
                self.other_plan_without.is_some() && !self.is_runner_up(),
                tr!("measure-role-next-best"),
            ),
            (!self.without.is_empty(), &without),
            (
                self.is_greedy,
                if self.trail.pickups().is_empty() {
                    tr!("measure-role-straight")
                } else {
                    tr!("measure-role-nearest")
                },
            ),
        ];
        let roles = semicolons(roles.iter().filter(|role| role.0).map(|role| role.1));
        fmt::from_fn(move |out| write_icons(out, &roles))
    }
}

impl Puzzle {
    pub fn order_sentence(&self) -> &'static str {
        match (self.is_order_forced(), self.best.pickups().is_empty()) {
            (true, true) => tr!("measure-order-none"),
            (true, false) => tr!("measure-order-forced"),
            (false, _) => tr!("measure-order-free"),
        }
    }

    /// About the keys without which every way out is too slow, if there are any. It holds icons.
    pub fn time_savers_sentence(&self) -> Option<String> {
        let keys = self.keys_where(|role| role == KeyRole::ForTime);

        let icons = alternatives(keys.iter().map(key_icon));
        (!keys.is_empty()).then(|| tr!("measure-time-savers", keys = icons))
    }
}

impl KeyRole {
    pub fn label(self) -> &'static str {
        match self {
            Self::Needed => tr!("measure-key-needed"),
            Self::ForTime => tr!("measure-key-for-time"),
            Self::Decoy => tr!("measure-key-decoy"),
            Self::Spare => tr!("measure-key-spare"),
        }
    }

    pub fn meaning(self) -> &'static str {
        match self {
            Self::Needed => tr!("measure-meaning-needed"),
            Self::ForTime => tr!("measure-meaning-for-time"),
            Self::Decoy => tr!("measure-meaning-decoy"),
            Self::Spare => tr!("measure-meaning-spare"),
        }
    }
}

impl Grade {
    pub fn word(self) -> &'static str {
        match self {
            Self::Easy => tr!("measure-grade-easy"),
            Self::Medium => tr!("measure-grade-medium"),
            Self::Hard => tr!("measure-grade-hard"),
            Self::VeryHard => tr!("measure-grade-very-hard"),
        }
    }

    /// The word as a label.
    pub fn title(self) -> &'static str {
        match self {
            Self::Easy => tr!("measure-title-easy"),
            Self::Medium => tr!("measure-title-medium"),
            Self::Hard => tr!("measure-title-hard"),
            Self::VeryHard => tr!("measure-title-very-hard"),
        }
    }
}

impl Difficulty {
    pub const CAVEAT: Phrase = phrase!("measure-caveat");

    pub fn word(self) -> &'static str {
        self.grade().map_or(tr!("measure-grade-very-easy"), Grade::word)
    }

    /// The word as a label.
    pub fn title(self) -> &'static str {
        self.grade().map_or(tr!("measure-title-very-easy"), Grade::title)
    }

    /// Such as "Medium (3.2)".
    pub fn title_with_number(self) -> String {
        self.with_number(self.title())
    }

    /// The number is rounded down, so that it never passes into the next word.
    fn with_number(self, word: &str) -> String {
        let number = format!("{}.{}", self.score / 1000, self.score / 100 % 10);
        tr!("common-with-note", text = word, note = number)
    }

    /// What the number means.
    pub fn meaning(self) -> String {
        let tries = self.number().exp2();
        match tries {
            ..1.05 => tr!("measure-wins-nearly-always").into(),
            ..1.9 => tr!("measure-wins-often", wins = format!("{:.0}", (10.0 / tries).min(9.0))),
            ..1e6 => tr!("measure-wins-seldom", tries = format!("{tries:.0}")),
            _ => tr!("measure-wins-hardly-ever").into(),
        }
    }
}

/// Such as "medium (3.2)".
impl Display for Difficulty {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        out.write_str(&self.with_number(self.word()))
    }
}

impl Display for WrongTurn {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let (target, at, minutes) = (self.tile.definite(), self.at, self.route.minutes());
        let text = match self.after {
            Some(key) => tr!("measure-wrong-turn-after", key = key_icon(key), target, at, minutes),
            None => tr!("measure-wrong-turn-first", target, at, minutes),
        };
        write_icons(out, &text)
    }
}

/// What `subject`, a key or the exit, needs. `ways` are the smallest sets of keys that each lead to it.
pub fn needs_sentence(subject: &str, ways: &[KeySet]) -> String {
    const MOST_NAMED: usize = 3;
    let keys = |way: &KeySet| list(way.iter().map(Letter::key));
    let or_else = |first: &str, second: &str| tr!("measure-or-else", first, second);
    match ways {
        [way] if way.is_empty() => tr!("measure-needs-nothing", subject),
        [first, ..] if ways.len() > MOST_NAMED => {
            tr!("measure-needs-one-of-many", subject, sets = ways.len(), keys = keys(first))
        }
        _ => tr!("measure-needs", subject, keys = chain(ways.iter().map(keys), or_else, or_else)),
    }
}
