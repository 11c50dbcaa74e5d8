//! The view in which people watch breadth-first search, alone or beside a search with a mistake.

mod command;
mod watched;

use std::sync::Arc;

pub use command::SearchCommand;
pub use watched::{Comparison, Pane, Watched};

use super::analysis::Solved;
use super::document::{Document, LevelId, Revision};
use super::work::{Priority, Subject, Task, TaskSpec, Workers};
use crate::contest::stress::Mistake;
use crate::maze::Position;
use crate::picture::search::SearchPicture;
use crate::trace::{Map, MapId, Untraceable};

/// One of the maps: which search it belongs to, and which keys it is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MapPlace {
    pub pane: usize,
    pub id: MapId,
}

#[derive(Debug)]
pub struct Still {
    watched: Arc<Watched>,
    enlarged: Option<MapPlace>,
    minute: usize,
}

impl Still {
    pub fn picture(&self, shows_route: bool) -> SearchPicture<'_> {
        let Watched { panes, first_difference, .. } = &*self.watched;
        let shown = panes.iter().filter_map(|pane| match self.enlarged {
            Some(place) => Some((&pane.trace, std::slice::from_ref(pane.map(place.id)?))),
            None => Some((&pane.trace, &pane.maps[..])),
        });
        let (minute, first_difference) = (Some(self.minute), *first_difference);
        SearchPicture { panes: shown.collect(), minute, first_difference, shows_route }
    }
}

#[derive(Default)]
pub struct SearchView {
    is_on: bool,
    comparison: Option<Comparison>,
    enlarged: Option<MapPlace>,
    /// The cell that the pointer is on, in a small map.
    pointed: Option<Position>,
    /// What the newest search is for.
    asked: Option<Revision>,
    task: Task<Result<Watched, Untraceable>>,
    /// The level that it is for. After an edit it stays on screen until the new one arrives.
    latest: Option<(LevelId, Result<Arc<Watched>, Untraceable>)>,
    /// The minute for which the enlarged map was last chosen, while the search is presented.
    presented: Option<usize>,
    is_current: bool,
}

impl SearchView {
    pub fn is_on(&self) -> bool {
        self.is_on
    }

    pub fn comparison(&self) -> Option<&Comparison> {
        self.comparison.as_ref()
    }

    pub fn mistake(&self) -> Option<Mistake> {
        match self.comparison {
            Some(Comparison::Mistake { mistake, .. }) => Some(mistake),
            _ => None,
        }
    }

    /// The mistake's label in the menu, if the menu lists it.
    pub fn mistake_name(&self) -> Option<&'static str> {
        let listed = SearchCommand::MISTAKES.iter().find(|listed| Some(listed.1) == self.mistake());
        listed.map(|&(_, _, name)| name.text())
    }

    pub fn pointed(&self) -> Option<Position> {
        self.pointed
    }

    /// It may be of an older revision of the open level.
    pub fn latest(&self) -> Option<&Result<Arc<Watched>, Untraceable>> {
        self.latest.as_ref().map(|(_, latest)| latest)
    }

    pub fn watched(&self) -> Option<&Watched> {
        self.latest()?.as_deref().ok()
    }

    /// The search of the level as it is shown.
    pub fn current(&self) -> Option<&Watched> {
        self.watched().filter(|_| self.is_current)
    }

    /// The map that fills the canvas. A search with only one map needs no overview.
    pub fn enlarged(&self) -> Option<(MapPlace, &Map)> {
        let panes = &self.watched()?.panes;
        let first = MapPlace { pane: 0, id: panes[0].maps[0].id };
        let is_alone = panes.len() == 1 && panes[0].maps.len() == 1;
        let place = self.enlarged.or(is_alone.then_some(first))?;
        // An edit may take the map away, and the brush must not lose its canvas in the middle of a stroke.
        [place, first]
            .into_iter()
            .find_map(|place| Some((place, panes.get(place.pane)?.map(place.id)?)))
    }

    /// What the view shows at this minute, for a picture of it.
    pub(super) fn still(&self, minute: usize) -> Option<Still> {
        let watched = Arc::clone(self.latest()?.as_ref().ok().filter(|_| self.is_current)?);
        Some(Still { watched, enlarged: self.enlarged().map(|(place, _)| place), minute })
    }

    /// While the search is presented, enlarges the map that changes at this minute. A map that the
    /// user clicks stays large until the minute changes. `None` ends the presentation.
    pub(super) fn present(&mut self, minute: Option<usize>) {
        let minute = minute.filter(|_| self.current().is_some());
        if std::mem::replace(&mut self.presented, minute) != minute {
            self.enlarged = minute.and_then(|minute| self.current()?.changing_map(minute));
        }
    }

    /// Opens the view, with a mistaken search beside the right one if there is a comparison.
    pub(super) fn compare(&mut self, comparison: Option<Comparison>) {
        *self = Self { is_on: true, comparison, ..Self::default() };
    }

    pub(super) fn turn_off(&mut self) {
        *self = Self::default();
    }

    /// `solved` is the solution of the level as it is shown, once it is known.
    pub(super) fn follow(
        &mut self,
        solved: Option<&Arc<Solved>>,
        is_painting: bool,
        document: &Document,
        workers: &mut Workers,
    ) {
        let level = document.entry().id();
        if self.latest.take_if(|(known, _)| *known != level).is_some() {
            self.enlarged = None;
        }
        if is_painting {
            self.enlarged = self.enlarged().map(|(place, _)| place);
        }
        let wanted = solved.filter(|_| self.is_on).map(|solved| solved.entry.revision());
        if std::mem::replace(&mut self.asked, wanted) != wanted {
            self.is_current = false;
            let spec = TaskSpec::new(Priority::Map, Subject::open_level(document));
            let comparison = self.comparison.clone();
            let start = |solved: Arc<Solved>| {
                workers.run(spec, move |worker| {
                    let watched = Watched::new(
                        solved.entry.level(),
                        solved.trail(),
                        comparison,
                        worker.control,
                    );
                    worker.control.check().map(|()| watched)
                })
            };
            self.task = solved.filter(|_| self.is_on).cloned().map(start).unwrap_or_default();
        }
        if let Some(watched) = self.task.take(document) {
            (self.latest, self.is_current) = (Some((level, watched.map(Arc::new))), true);
        }
    }
}
