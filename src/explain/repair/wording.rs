//! Puts repairs into words.

use crate::translation::Phrase;
use crate::words::{clauses, place_of};

use std::fmt::{self, Display, Formatter};

use super::{Edit, Repair, Repairs, Tradeoff};
use crate::explain::wording::places;
use crate::maze::{Tile, write_icons};

/// A repair with more steps than this is described only by how many cells it changes.
const MOST_STEPS: usize = 6;

impl Display for Repair {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let mut steps = self.steps();
        if steps.len() > MOST_STEPS {
            steps = vec![tr!("explain-repair-many", cells = self.edits.len())];
        }
        if self.changes_deadline {
            steps.push(tr!(
                "explain-repair-deadline",
                place = place_of(steps.len()),
                deadline = self.deadline
            ));
        }
        if steps.is_empty() {
            steps.push(tr!("explain-repair-nothing").into());
        }
        write_icons(out, &clauses(steps))
    }
}

impl Repair {
    /// A clause for each change to the cells.
    fn steps(&self) -> Vec<String> {
        let cells = |change: (Tile, Tile)| {
            let edits = self.edits.iter().filter(|edit| (edit.old, edit.new) == change);
            Vec::from_iter(edits.map(|edit| edit.at))
        };
        let mut steps = Vec::new();
        match &cells((Tile::Wall, Tile::Floor))[..] {
            [] => {}
            [at] => steps.push(tr!("explain-repair-remove-wall", at)),
            all => steps.push(tr!(
                "explain-repair-remove-walls",
                walls = all.len(),
                places = places(all)
            )),
        }
        let place = place_of(steps.len());
        match &cells((Tile::Floor, Tile::Wall))[..] {
            [] => {}
            [at] => steps.push(tr!("explain-repair-build-wall", place, at)),
            all => steps.push(tr!(
                "explain-repair-build-walls",
                place,
                walls = all.len(),
                places = places(all)
            )),
        }
        let moves = self.moves();
        for (tile, from, to) in &moves {
            let (place, thing) = (place_of(steps.len()), tile.with_icon());
            steps.push(tr!("explain-repair-move", place, thing, from, to));
        }
        let is_moved = |at| moves.iter().any(|&(_, from, to)| at == from || at == to);
        for &Edit { at, old, new } in &self.edits {
            if (old.is_thing() || new.is_thing()) && !is_moved(at) {
                let place = place_of(steps.len());
                steps.push(match (old, new) {
                    (_, Tile::Floor) => {
                        tr!("explain-repair-remove", place, thing = old.with_icon(), at)
                    }
                    (Tile::Floor, _) => {
                        tr!("explain-repair-put", place, thing = new.with_icon(), at)
                    }
                    (Tile::Wall, _) => {
                        tr!("explain-repair-replace-wall", place, thing = new.with_icon(), at)
                    }
                    _ => tr!(
                        "explain-repair-replace",
                        place,
                        thing = new.with_icon(),
                        old = old.with_icon(),
                        at
                    ),
                });
            }
        }
        steps
    }

    pub fn outcome(&self) -> String {
        let minutes = self.trail.minutes();
        let tradeoffs =
            self.gives_up.iter().enumerate().map(|(index, it)| it.clause(place_of(index)));
        match self.gives_up.is_empty() {
            true => tr!("explain-repair-outcome", minutes),
            false => tr!(
                "explain-repair-outcome-with-tradeoffs",
                minutes,
                tradeoffs = clauses(tradeoffs)
            ),
        }
    }
}

impl Tradeoff {
    fn clause(&self, place: &str) -> String {
        match self {
            Self::Nothing => tr!("explain-tradeoff-nothing", place),
            Self::KeyPlace => tr!("explain-tradeoff-key-place", place),
            Self::Deadline => tr!("explain-tradeoff-deadline", place),
            Self::Order => tr!("explain-tradeoff-order", place),
            Self::DoorInUse => tr!("explain-tradeoff-door", place),
            Self::ExtraKey => tr!("explain-tradeoff-extra-key", place),
            Self::Thing => tr!("explain-tradeoff-thing", place),
        }
    }
}

impl Repairs {
    pub const RAN_OUT: Phrase = phrase!("explain-repairs-ran-out");
}
