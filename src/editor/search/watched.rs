//! The search of one revision, alone or beside a mistaken one, ready to be drawn.

use std::sync::Arc;

use super::MapPlace;
use crate::contest::stress::{Mistake, MistakenSearch};
use crate::control::Control;
use crate::maze::{Deadline, Level, Trail, key_icon};
use crate::solve::judge_answer;
use crate::trace::{FirstDifference, Map, MapId, Trace, Untraceable, sets_to_show};
use crate::words::list;

/// Up to this many maps can all be read from afar, so none is enlarged.
const FEW_MAPS: usize = 2;

/// What the right search is compared with.
#[derive(Clone, Debug)]
pub enum Comparison {
    Mistake {
        mistake: Mistake,
        /// The answer of a tested program that has it. Otherwise a form that answers wrongly is
        /// preferred.
        printed: Option<Option<u32>>,
    },
    /// The states that a program printed, and the first wrong one.
    Program(Arc<Trace>, Option<FirstDifference>),
}

#[derive(Debug)]
pub struct Watched {
    /// The right search, and then the mistaken one if there is one.
    pub panes: Vec<Pane>,
    pub first_difference: Option<FirstDifference>,
    deadline: Deadline,
    /// That of the mistaken search, if it ended.
    wrong_answer: Option<Option<u32>>,
}

#[derive(Debug)]
pub struct Pane {
    pub trace: Trace,
    pub maps: Vec<Map>,
    first_arrivals: Map,
}

impl Pane {
    pub fn map(&self, id: MapId) -> Option<&Map> {
        self.maps.iter().chain([&self.first_arrivals]).find(|map| map.id == id)
    }
}

impl Watched {
    pub(super) fn new(
        level: &Level,
        best: Option<&Trail>,
        comparison: Option<Comparison>,
        control: &Control,
    ) -> Result<Self, Untraceable> {
        let mut traces = vec![Trace::of(&level.grid, best, control)?];
        let (right, mut wrong_answer) = (answer(&traces[0], level.deadline), None);
        let first_difference = match comparison {
            Some(Comparison::Mistake { mistake, printed }) => {
                let is_wanted =
                    |answer| printed.map_or(answer != right, |printed| answer == printed);
                let MistakenSearch { trace, answer } = mistake.traced(level, is_wanted)?;
                traces.push(trace);
                wrong_answer = answer;
                FirstDifference::of(&traces[0], &traces[1])
            }
            Some(Comparison::Program(trace, fault)) => {
                traces.push(Arc::unwrap_or_clone(trace));
                fault
            }
            None => None,
        };
        let shown = sets_to_show(
            &Vec::from_iter(&traces),
            first_difference.map(|first_difference| first_difference.state.keys),
        );
        let pane = |trace: Trace| Pane {
            maps: trace.maps(&shown),
            first_arrivals: trace.first_arrivals(),
            trace,
        };
        Ok(Self {
            panes: traces.into_iter().map(pane).collect(),
            first_difference,
            deadline: level.deadline,
            wrong_answer,
        })
    }

    pub fn right(&self) -> &Trace {
        &self.panes[0].trace
    }

    pub fn last_minute(&self) -> usize {
        self.panes.iter().map(|pane| pane.trace.last_minute()).max().unwrap_or(0)
    }

    /// The minute that says the most: where the two searches first differ, or else the last.
    pub fn key_minute(&self) -> usize {
        self.first_difference
            .map_or(self.last_minute(), |first_difference| first_difference.minute as usize)
    }

    /// The map to show large at a minute: that of the first difference or of the route, or else the
    /// last that gains a state.
    pub(super) fn changing_map(&self, minute: usize) -> Option<MapPlace> {
        let Pane { trace, maps, .. } = &self.panes[0];
        let differing = self.first_difference.filter(|it| it.minute as usize == minute);
        let wanted = differing.map(|it| it.state).or(trace.route.get(minute).copied());
        let own =
            maps.iter().find(|map| Some(map.id) == wanted.map(|state| MapId::Set(state.keys)));
        let map = own.or_else(|| maps.iter().rfind(|map| map.changes_at(minute))).or(maps.last())?;
        (self.panes.len() * maps.len() > FEW_MAPS).then_some(MapPlace { pane: 0, id: map.id })
    }

    /// Whether there is a mistaken search, and it gives the right answer.
    pub fn is_harmless(&self) -> bool {
        self.wrong_answer == Some(answer(self.right(), self.deadline))
    }

    /// How the right search stands at a minute. It holds icons.
    pub fn outlook(&self, minute: usize) -> String {
        let (trace, t) = (self.right(), self.deadline);
        let (last, is_late) =
            (trace.last_minute(), !t.allows(minute.min(trace.last_minute()) as u32));
        match trace.route.last() {
            _ if minute < last && is_late => tr!("search-outlook-late", t),
            _ if minute < last => tr!("search-outlook-searching").into(),
            None => tr!("search-outlook-no-way-out", last),
            Some(_) if is_late => tr!("search-outlook-found-late", last, t),
            Some(exit) if exit.keys.is_empty() => tr!("search-outlook-found-without-keys", last),
            Some(exit) => {
                tr!("search-outlook-found", last, keys = list(exit.keys.iter().map(key_icon)))
            }
        }
    }

    /// What the mistake does to the answer, if that is known.
    pub fn consequence(&self) -> Option<String> {
        let [right, wrong] =
            [answer(self.right(), self.deadline), self.wrong_answer?].map(judge_answer);
        Some(match right == wrong {
            true => tr!("search-harmless", right),
            false => tr!("search-harmful", wrong, right),
        })
    }
}

fn answer(trace: &Trace, deadline: Deadline) -> Option<u32> {
    Some(trace.last_minute() as u32)
        .filter(|&minutes| !trace.route.is_empty() && deadline.allows(minutes))
}
