//! The walker who always goes to a nearest key that he lacks, until he chooses to go to the nearest
//! exit. Ties, and when to leave, go in his favour.
//!
//! **State.** The keys that he holds, and the cell where he picked up the last one.
//! **Why it is right.** What he may do next depends only on the state, so only the quickest walk to
//! each state counts. A set of keys is a larger number than any set before it, so taking the sets in
//! rising order finds all walks to a state before it is followed.
//! **Cost.** One search over cells for each set of keys, and a short one for each state. With no
//! ties there is one state for each key.

use std::collections::BTreeMap;

use crate::control::{Cancelled, Control};
use crate::maze::{Direction, KeySet, Tile};
use crate::solve::{Board, Distances, Visit};

#[derive(Clone, Copy)]
pub struct Greedy {
    /// The keys that he goes to.
    pub wanted: KeySet,
    /// The keys that he uses if he walks over them on his way to a wanted one.
    pub usable: KeySet,
}

#[derive(Clone)]
struct Walk {
    at: usize,
    keys: KeySet,
    moves: Vec<Direction>,
}

impl Greedy {
    /// His quickest walk. `None` if the wanted keys do not get him out.
    pub fn moves(
        self,
        board: &Board,
        control: &Control,
    ) -> Result<Option<Vec<Direction>>, Cancelled> {
        let start = Walk { at: board.start, keys: KeySet::NONE, moves: Vec::new() };
        let mut waiting = BTreeMap::from([((0, start.at), start)]);
        let (mut distances, mut to_exit) = (Distances::default(), None);
        let (mut least, mut best) = (usize::MAX, None);
        while let Some((_, walk)) = waiting.pop_first() {
            control.spend(board.codes.len() as u64)?;
            if walk.moves.len() >= least {
                continue;
            }
            to_exit.take_if(|(keys, _)| *keys != walk.keys);
            let (_, to_exit) = to_exit.get_or_insert_with(|| {
                (walk.keys, Distances::holding(board, board.exits(), walk.keys))
            });
            let minutes = to_exit.to(walk.at).map(|rest| walk.moves.len() + rest as usize);
            if let Some(minutes) = minutes.filter(|&minutes| minutes < least) {
                (least, best) = (minutes, Some(walk.clone()));
            }
            let lacking = self.wanted.minus(walk.keys);
            let is_wanted = |tile| matches!(tile, Tile::Key(key) if lacking.contains(key));
            for next in self.walks_to_nearest(board, &mut distances, &walk, is_wanted) {
                let state = (next.keys.bits(), next.at);
                if waiting.get(&state).is_none_or(|known| next.moves.len() < known.moves.len()) {
                    waiting.insert(state, next);
                }
            }
        }
        let out = |walk| self.walks_to_nearest(board, &mut distances, &walk, Tile::ends_walk).pop();
        Ok(best.and_then(out).map(|walk| walk.moves))
    }

    /// The walk, continued to each of the nearest tiles that `is_target` accepts.
    fn walks_to_nearest(
        self,
        board: &Board,
        distances: &mut Distances,
        walk: &Walk,
        is_target: impl Fn(Tile) -> bool,
    ) -> Vec<Walk> {
        let (mut nearest, mut targets) = (u32::MAX, Vec::new());
        distances.measure(board, [walk.at], u32::MAX, |cell, minutes| match board.tile(cell) {
            _ if minutes > nearest => Visit::Stop,
            tile if is_target(tile) => {
                nearest = minutes;
                targets.push(cell);
                Visit::Pass
            }
            tile if tile.admits(walk.keys) && !tile.ends_walk() => Visit::Pass,
            _ => Visit::Block,
        });
        let continued = |target| {
            let (mut next, mut way_back) = (walk.clone(), Vec::new());
            distances.descend(board, target, walk.at, &mut way_back);
            for way in way_back.into_iter().rev().map(Direction::opposite) {
                next.at = board.neighbours(next.at)[way as usize];
                next.keys = board.tile(next.at).keys_after(next.keys).intersection(self.usable);
                next.moves.push(way);
            }
            next
        };
        targets.into_iter().map(continued).collect()
    }
}
