//! Everything that the solver says about the document, worked out in the background.
//!
//! The open level's verdict has a thread of its own. All else shares a second, so at most one other
//! search runs beside it. Each result names its revision, and counts only while that is shown.

use std::sync::Arc;

use super::findings::{CellMap, Fix, Overlay, Solved, Tally};
use super::lane::{Lane, Turn};
use super::{Brief, Document, Entry, Wake};
use crate::explain::{self, Finding as Sentence, Reach, Repair, WhatIf};
use crate::maze::{Area, Exits, Position, Tile, Walker};
use crate::picture::RouteArt;
use crate::solve::{Escape, Query, Verdict};

/// Above this the what-if overlay is computed only when asked, and only for the visible cells.
pub const MOST_CELLS_UNASKED: usize = 64 * 64;
/// A few milliseconds of [`crate::solve::Solver::work`].
const WORK_A_TURN: u64 = 400_000;

/// In order of urgency.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Verdict,
    Outlook,
    Pointer,
    Explanation,
    Repairs,
    Map,
    Pack,
}

type Question = (Position, Tile, Exits);

enum Finding {
    Solved(Box<Solved>),
    Explained(Vec<Sentence>, Reach),
    Repaired(Vec<Fix>, bool),
    Pointed(Question, Option<u32>),
    Mapped(Overlay, (Tile, Exits), Vec<(usize, Option<u32>)>),
    Outlook(Walker, Option<Escape>),
    Briefs,
}

/// What is known about the revision that is shown.
#[derive(Default)]
struct Current {
    revision: u64,
    explanation: Option<(Vec<Sentence>, Reach)>,
    fixes: Option<(Vec<Fix>, bool)>,
    /// Each of these is a question, and its answer once there is one.
    pointed: Option<(Question, Option<Option<u32>>)>,
    outlook: Option<(Walker, Option<Option<Escape>>)>,
    map: Option<CellMap>,
}

pub struct Analysis {
    urgent: Lane<Kind, (u64, Finding)>,
    rest: Lane<Kind, (u64, Finding)>,
    /// The latest verdict, which may be about an older revision.
    latest: Option<Arc<Solved>>,
    current: Current,
    /// The last explanation and repairs, to hold their place on screen until the next.
    pub previous: (Vec<Sentence>, Vec<Fix>),
    previous_spread: Option<Reach>,
    pub tally: Tally,
    pack_version: u64,
    is_tally_stale: bool,
}

impl Analysis {
    pub(super) fn new(wake: &Wake) -> Self {
        Self {
            urgent: Lane::new(wake),
            rest: Lane::new(wake),
            latest: None,
            current: Current::default(),
            previous: Default::default(),
            previous_spread: None,
            tally: Tally::default(),
            pack_version: 0,
            is_tally_stale: true,
        }
    }

    /// The verdict on the level as it is shown.
    pub fn solved(&self) -> Option<&Solved> {
        self.current_solved().map(|solved| &**solved)
    }

    fn current_solved(&self) -> Option<&Arc<Solved>> {
        self.latest.as_ref().filter(|solved| solved.entry.revision == self.current.revision)
    }

    /// The last verdict that came in, to be shown as out of date until the next.
    pub fn latest(&self) -> Option<&Solved> {
        self.latest.as_deref()
    }

    pub fn sentences(&self) -> Option<&[Sentence]> {
        self.current.explanation.as_ref().map(|(sentences, _)| &sentences[..])
    }

    pub fn spread(&self) -> Option<&Reach> {
        self.current.explanation.as_ref().map(|(_, spread)| spread)
    }

    /// The flood of this revision or else of the last, so that the dimming does not blink.
    pub fn latest_spread(&self) -> Option<&Reach> {
        self.spread().or(self.previous_spread.as_ref())
    }

    /// And whether their budget ran out.
    pub fn fixes(&self) -> Option<(&[Fix], bool)> {
        self.current.fixes.as_ref().map(|(fixes, ran_out)| (&fixes[..], *ran_out))
    }

    /// The least minutes if the pointed cell were painted.
    pub fn pointed(&self) -> Option<Option<u32>> {
        self.current.pointed?.1
    }

    pub fn map(&self) -> Option<&CellMap> {
        self.current.map.as_ref()
    }

    /// The best way out for a player, once it is known whether there is one.
    pub fn outlook(&self, walker: Walker) -> Option<&Option<Escape>> {
        self.current.outlook.as_ref().filter(|(asked, _)| *asked == walker)?.1.as_ref()
    }

    /// The length of the animation: the route's minutes, or else the flood's ticks.
    pub fn duration(&self) -> usize {
        match self.solved().map(|solved| &solved.trail) {
            Some(Some(trail)) => trail.minutes(),
            Some(None) => self.spread().map_or(0, |spread| spread.last_tick as usize),
            None => 0,
        }
    }

    pub(super) fn is_idle(&self) -> bool {
        self.urgent.is_idle() && self.rest.is_idle()
    }

    /// Starts on whatever has changed. Returns whether the level shown has.
    pub(super) fn follow(&mut self, document: &Document) -> bool {
        if std::mem::replace(&mut self.pack_version, document.version()) != document.version() {
            self.solve_pack(document);
        }
        // A draft is no part of the pack, and counting a large pack for each would slow the brush.
        let is_draft = document.shown().revision != document.entries()[document.current()].revision;
        if !is_draft && std::mem::take(&mut self.is_tally_stale) {
            let briefs = document.entries().iter().map(Entry::brief);
            let fails =
                |brief: Option<Brief>| brief.is_some_and(|brief| brief.verdict != Verdict::Escaped);
            let failing = briefs
                .clone()
                .enumerate()
                .filter_map(|(index, brief)| fails(brief).then_some(index))
                .collect();
            self.tally = Tally { solved: briefs.flatten().count(), failing };
        }
        let entry = document.shown().clone();
        if entry.revision == self.current.revision {
            return false;
        }
        let old = std::mem::replace(
            &mut self.current,
            Current { revision: entry.revision, ..Current::default() },
        );
        if let Some((sentences, spread)) = old.explanation {
            (self.previous.0, self.previous_spread) = (sentences, Some(spread));
        }
        if let Some((fixes, _)) = old.fixes {
            self.previous.1 = fixes;
        }
        [Kind::Pointer, Kind::Explanation, Kind::Repairs, Kind::Map]
            .into_iter()
            .for_each(|kind| self.rest.cancel(kind));
        self.urgent.cancel(Kind::Outlook);
        self.urgent.submit(Kind::Verdict, move |solver, cancel| {
            let level = entry.level();
            let solution = solver.solve(level, cancel)?;
            entry.set_brief(Brief { verdict: solution.verdict(), minutes: solution.minutes() });
            let trail = solution.trail(&level.grid);
            let art = trail.as_ref().map(|trail| RouteArt::new(&level.grid, trail));
            let (summary, what_if) =
                (explain::summary(level, &solution), WhatIf::new(level, trail.as_ref()));
            let solved = Solved { entry: entry.clone(), solution, summary, trail, art, what_if };
            Ok(Turn::Last((entry.revision, Finding::Solved(Box::new(solved)))))
        });
        true
    }

    fn solve_pack(&mut self, document: &Document) {
        self.is_tally_stale = true;
        let unsolved: Vec<Entry> =
            document.entries().iter().filter(|entry| entry.brief().is_none()).cloned().collect();
        let mut unsolved = unsolved.into_iter();
        self.rest.submit(Kind::Pack, move |solver, cancel| {
            // Longer turns than other work, as each costs the window a count of the whole pack.
            let enough = solver.work() + 4 * WORK_A_TURN;
            while solver.work() < enough {
                let Some(entry) = unsolved.find(|entry| entry.brief().is_none()) else {
                    return Ok(Turn::Last((0, Finding::Briefs)));
                };
                let minutes = solver.minutes(&entry.level().grid, None, cancel)?;
                entry.set_brief(Brief { verdict: solver.verdict(entry.level(), minutes), minutes });
            }
            Ok(Turn::More((0, Finding::Briefs)))
        });
    }

    fn explain(&self, solved: &Arc<Solved>) {
        let (revision, for_repairs, solved) =
            (solved.entry.revision, Arc::clone(solved), Arc::clone(solved));
        self.rest.submit(Kind::Explanation, move |solver, cancel| {
            let level = solved.entry.level();
            let sentences = explain::explain(solver, level, &solved.solution, cancel)?;
            Ok(Turn::Last((revision, Finding::Explained(sentences, Reach::of(&level.grid)))))
        });
        self.rest.submit(Kind::Repairs, move |solver, cancel| {
            let broken = for_repairs.entry.level();
            let repairs = explain::repairs(solver, broken, &for_repairs.solution, cancel)?;
            let fix = |repair: Repair| Fix {
                level: repair.applied_to(broken),
                art: RouteArt::new(&broken.grid, &repair.trail),
                repair,
            };
            Ok(Turn::Last((
                revision,
                Finding::Repaired(repairs.found.into_iter().map(fix).collect(), repairs.ran_out),
            )))
        });
    }

    pub(super) fn follow_pointer(&mut self, at: Option<Position>, tile: Tile, exits: Exits) {
        let (Some(at), Some(solved)) = (at, self.current_solved().cloned()) else {
            return self.current.pointed = None;
        };
        if self.current.pointed.is_none_or(|(asked, _)| asked != (at, tile, exits)) {
            self.current.pointed = Some(((at, tile, exits), None));
            self.rest.submit(Kind::Pointer, move |solver, cancel| {
                let minutes = solved.what_if.minutes_after(solver, at, tile, exits, cancel)?;
                Ok(Turn::Last((
                    solved.entry.revision,
                    Finding::Pointed((at, tile, exits), minutes),
                )))
            });
        }
    }

    pub(super) fn follow_walker(&mut self, walker: Walker) {
        let Some(solved) = self.current_solved().cloned() else { return };
        if self.current.outlook.as_ref().is_none_or(|(asked, _)| *asked != walker) {
            self.current.outlook = Some((walker, None));
            self.urgent.submit(Kind::Outlook, move |solver, cancel| {
                let escape = solver.search(
                    &solved.entry.level().grid,
                    Query { from: Some(walker), before: None, route: true },
                    cancel,
                )?;
                Ok(Turn::Last((solved.entry.revision, Finding::Outlook(walker, escape))))
            });
        }
    }

    pub(super) fn follow_overlay(&mut self, overlay: Overlay, tile: Tile, exits: Exits) {
        let brush = (tile, exits);
        if self.map().is_some_and(|map| {
            map.overlay == overlay && (overlay == Overlay::Earliest || map.brush == brush)
        }) {
            return;
        }
        if self.current.map.take().is_some() {
            self.rest.cancel(Kind::Map);
        }
        let Some(solved) = self.current_solved().cloned().filter(|_| overlay != Overlay::None)
        else {
            return;
        };
        let (area, cells) =
            (solved.entry.level().grid.area(), solved.entry.level().grid.cell_count());
        let is_on_demand = overlay == Overlay::WhatIf && cells > MOST_CELLS_UNASKED;
        let run = (0, if is_on_demand { 0 } else { cells });
        self.current.map =
            Some(CellMap { overlay, brush, minutes: vec![None; cells], is_on_demand, run });
        if overlay == Overlay::Earliest {
            self.rest.submit(Kind::Map, move |solver, cancel| {
                let minutes = solver.earliest_minutes(&solved.entry.level().grid, cancel)?;
                Ok(Turn::Last((
                    solved.entry.revision,
                    Finding::Mapped(overlay, brush, minutes.into_iter().enumerate().collect()),
                )))
            });
        } else if !is_on_demand {
            self.compute_what_if(&area);
        }
    }

    pub(super) fn compute_what_if(&mut self, area: &Area) {
        let (Some(solved), Some(map)) = (self.current_solved().cloned(), &mut self.current.map)
        else {
            return;
        };
        let grid = &solved.entry.level().grid;
        let is_wanted = |&at: &Position| grid.contains(at) && map.minutes[grid.index(at)].is_none();
        let mut cells = area.positions().filter(is_wanted).collect::<Vec<_>>().into_iter();
        map.run = (0, cells.len());
        let brush = map.brush;
        self.rest.submit(Kind::Map, move |solver, cancel| {
            let (enough, mut found) = (solver.work() + WORK_A_TURN, Vec::new());
            while solver.work() < enough
                && let Some(at) = cells.next()
            {
                found.push((
                    solved.entry.level().grid.index(at),
                    solved.what_if.minutes_after(solver, at, brush.0, brush.1, cancel)?,
                ));
            }
            let finding = (solved.entry.revision, Finding::Mapped(Overlay::WhatIf, brush, found));
            Ok(if cells.len() == 0 { Turn::Last(finding) } else { Turn::More(finding) })
        });
    }

    /// Keeps the cells that are done.
    pub(super) fn stop_map(&mut self) {
        self.rest.cancel(Kind::Map);
        if let Some(map) = &mut self.current.map {
            map.run = (0, 0);
        }
    }

    /// Returns what to tell the user of any work that failed.
    pub(super) fn receive(&mut self) -> Vec<String> {
        let results: Vec<_> = self.urgent.results().chain(self.rest.results()).collect();
        let mut failures = Vec::new();
        for result in results {
            match result {
                Ok((_, Finding::Briefs)) => self.is_tally_stale = true,
                Ok((revision, finding)) if revision == self.current.revision => {
                    self.accept(finding)
                }
                Ok(_) => {}
                Err(failure) => failures.push(failure),
            }
        }
        failures
    }

    fn accept(&mut self, finding: Finding) {
        let current = &mut self.current;
        match finding {
            Finding::Solved(solved) => {
                let solved = Arc::from(solved);
                self.explain(&solved);
                (self.latest, self.is_tally_stale) = (Some(solved), true);
            }
            Finding::Explained(sentences, spread) => {
                current.explanation = Some((sentences, spread))
            }
            Finding::Repaired(fixes, ran_out) => current.fixes = Some((fixes, ran_out)),
            Finding::Pointed(question, minutes) => answer(&mut current.pointed, question, minutes),
            Finding::Outlook(walker, escape) => answer(&mut current.outlook, walker, escape),
            Finding::Mapped(overlay, brush, cells) => {
                for map in current
                    .map
                    .iter_mut()
                    .filter(|map| (map.overlay, map.brush) == (overlay, brush))
                {
                    map.run.0 += cells.len();
                    cells.iter().for_each(|&(cell, minutes)| map.minutes[cell] = Some(minutes));
                }
            }
            Finding::Briefs => {}
        }
    }
}

/// Fills in the answer, if this is still the question.
fn answer<Q: PartialEq, A>(slot: &mut Option<(Q, Option<A>)>, question: Q, answer: A) {
    if let Some((_, known)) = slot.as_mut().filter(|(asked, _)| *asked == question) {
        *known = Some(answer);
    }
}
