//! Finishing the open level, or redrawing its selection: the search and its suggestions.

use super::finish_form::FinishForm;
use super::suggestion::Suggestion;
use crate::control::{Cancelled, Control};
use crate::design::complete::{CompleteOptions, Completion, Concession, Incompletable, Request};
use crate::editor::analysis::RepairPreview;
use crate::editor::context::Context;
use crate::editor::document::{Document, Revision};
use crate::editor::work::{Activity, Priority, Subject, Task, TaskSpec, Worker};
use crate::explain::Repair;
use crate::maze::{Area, Goal, Grid, Level};
use crate::measure::{Difficulty, spaced};
use crate::solve::Solver;
use crate::words::{capitalised, count, list};

/// For a level that has no letter yet, even if it already has a route.
const USUAL_KEYS: usize = 3;

/// What the search has to tell, in this order.
enum News {
    Request(Box<Request>),
    Refusal(Incompletable),
    Easier(Vec<Concession>),
    Suggestion(Box<Suggestion>),
    End,
}

#[derive(Default)]
pub struct Finisher {
    /// The revision that the suggestions are for.
    revision: Option<Revision>,
    /// It goes up with every search, so that asking again brings other suggestions.
    seed: u64,
    request: Option<Request>,
    task: Task<News>,
    suggestions: Vec<Suggestion>,
    refusal: Option<Incompletable>,
    /// How the suggestions fall short of the request, after a refusal.
    concessions: Vec<Concession>,
    /// The gallery that a suggestion was applied from. Undo brings it back, so that another can be tried.
    earlier: Option<Box<Self>>,
}

/// Whether the level lacks a start, an exit, keys or doors.
pub fn is_sketch(grid: &Grid) -> bool {
    let (keys, doors) = grid.letters();
    !grid.is_complete() || keys.is_empty() || doors.is_empty() || !doors.minus(keys).is_empty()
}

impl Finisher {
    pub const SUGGESTIONS: usize = 6;

    pub fn is_open(&self) -> bool {
        self.revision.is_some()
    }

    pub fn is_searching(&self) -> bool {
        self.task.is_pending()
    }

    pub fn suggestions(&self) -> &[Suggestion] {
        &self.suggestions
    }

    pub fn request(&self) -> Option<&Request> {
        self.request.as_ref()
    }

    /// Why the request cannot be met, and what is offered instead.
    pub fn refusal(&self) -> Option<String> {
        let why = capitalised(self.refusal.as_ref()?);
        Some(match &self.concessions[..] {
            [] => format!("{why}."),
            concessions => format!("{why}. Here are puzzles with {}.", list(concessions, "and")),
        })
    }

    /// Searches with no form. A level that is finished gains a key, unless an area is redrawn.
    pub(super) fn start(&mut self, selection: Option<&Area>, context: &mut Context<'_>) {
        let (entry, redraw) =
            (context.document.entry().clone(), Vec::from_iter(selection.cloned()));
        // Asking again while the gallery is open must not drop the options that were set for it.
        if self.request.as_ref().is_some_and(|request| request.redraw == redraw) {
            return self.search_again(context);
        }
        self.run(context, move |solver, control| {
            let (mut level, mut keys) = (entry.level().clone(), None);
            let (goal, letters) = (level.goal().clone(), level.grid.letters());
            if letters.0.union(letters.1).is_empty() && goal.order.is_none() {
                keys = Some(USUAL_KEYS);
            } else if redraw.is_empty()
                && !is_sketch(&level.grid)
                && solver.answer(&level).is_some()
            {
                level = level.with_goal(Goal { minutes: None, order: None, ..goal });
            }
            Request::new(
                &level,
                &CompleteOptions { keys, redraw, ..Default::default() },
                solver,
                control,
            )
        });
    }

    pub(super) fn start_with(&mut self, form: &FinishForm, context: &mut Context<'_>) {
        let Ok((level, options)) = form.request(context.document.level()) else { return };
        self.run(context, move |solver, control| Request::new(&level, &options, solver, control));
    }

    pub(super) fn search_again(&mut self, context: &mut Context<'_>) {
        if let Some(request) = self.request.clone() {
            self.run(context, move |_, _| Ok(request));
        }
    }

    pub(super) fn set_aside(&mut self) {
        self.task.end_quietly();
        let (seed, earlier) = (self.seed, Self { earlier: None, ..std::mem::take(self) });
        *self = Self { seed, earlier: Some(Box::new(earlier)), ..Self::default() };
    }

    pub(super) fn close(&mut self) {
        self.task.end_quietly();
        *self = Self { seed: self.seed, ..Self::default() };
    }

    fn run(
        &mut self,
        context: &mut Context<'_>,
        request: impl FnOnce(&mut Solver, &Control) -> Result<Request, Incompletable> + Send + 'static,
    ) {
        self.task.end_quietly();
        let (entry, seed) = (context.document.entry().clone(), self.seed + 1);
        let spec = TaskSpec::new(Priority::Computing, Subject::open_level(context.document));
        let revision = Some(entry.revision());
        let task = context.workers.run(spec.shown_as(Activity::new("Finishing")), move |worker| {
            match request(worker.solver, worker.control) {
                Ok(request) => search(entry.level(), &request, seed, worker)?,
                Err(why) => worker.send(News::Refusal(why)),
            }
            worker.control.check().map(|()| News::End)
        });
        *self = Self { revision, seed, task, ..Self::default() };
    }

    pub(super) fn follow(&mut self, document: &Document) {
        let revision = Some(document.entry().revision());
        if let Some(earlier) = self.earlier.take_if(|earlier| earlier.revision == revision) {
            *self = *earlier;
        }
        while let Some(news) = self.task.take(document) {
            match news {
                News::Request(request) => self.request = Some(*request),
                News::Refusal(why) => self.refusal = Some(why),
                News::Easier(concessions) => self.concessions = concessions,
                News::Suggestion(suggestion) => self.suggestions.push(*suggestion),
                News::End => {}
            }
        }
        let is_empty =
            !self.is_searching() && self.suggestions.is_empty() && self.refusal.is_none();
        if self.is_open() && (is_empty || self.revision != revision) {
            self.close();
        }
    }
}

fn search(
    before: &Level,
    request: &Request,
    seed: u64,
    worker: &mut Worker<'_, News>,
) -> Result<(), Cancelled> {
    let (control, worker) = (worker.control, &*worker);
    let send = |way: &Completion| {
        // It fails only when the search is cancelled too.
        if let Ok(found) = suggestion(before, way, control) {
            worker.send(News::Suggestion(Box::new(found)));
        }
    };
    worker.send(News::Request(Box::new(request.clone())));
    let Err(why) = request.search(seed, Finisher::SUGGESTIONS, send, control) else {
        return Ok(());
    };
    control.check()?;
    worker.send(News::Refusal(why.clone()));
    if let Some((easier, concessions)) = request.nearest(&why, seed, control)? {
        worker.send(News::Easier(concessions));
        drop(easier.search(seed, Finisher::SUGGESTIONS, send, control));
    }
    Ok(())
}

fn suggestion(
    before: &Level,
    Completion { level, best }: &Completion,
    control: &Control,
) -> Result<Suggestion, Cancelled> {
    let difficulty = Difficulty::measure(&level.grid, best, level.deadline, control)?;
    let (minutes, decoys) = (count(best.minutes(), "minute"), level.goal().decoys.len());
    let decoys = if decoys > 0 { format!(", {}", count(decoys, "decoy")) } else { String::new() };
    let description =
        format!("{minutes}, order {:#}{decoys}, {difficulty}.", spaced(&best.order()));
    let repair = Repair::between(before, level, best.clone());
    let preview = RepairPreview::new(repair, level.clone(), &mut Solver::default(), control)?;
    Ok(Suggestion {
        preview,
        caption: [minutes, capitalised(difficulty.word())],
        description,
        has_warning: false,
    })
}
