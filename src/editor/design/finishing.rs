//! Finishing the open level, or redrawing its selection: the search and its suggestions.

use super::forms::{FormError, RequirementFields, wants_fair_slack};
use super::suggestion::{Suggestion, SuggestionKind};
use crate::control::{Cancelled, Control};
use crate::design::complete::{CompleteOptions, Concession, Sketch};
use crate::design::{Design, DesignError, Invalid, Requirements, Style};
use crate::editor::analysis::RepairPreview;
use crate::editor::context::Context;
use crate::editor::document::{Document, LevelId, Revision};
use crate::editor::feedback::Dialog;
use crate::editor::work::{Activity, Priority, Subject, Task, TaskSpec, Worker};
use crate::explain::Repair;
use crate::goal::{DrawnRoute, Slack};
use crate::maze::{Area, Goal, Grid, Letter, Level, Position, Tile};
use crate::measure::{Difficulty, Grade};
use crate::picture::RouteArt;
use crate::solve::Solver;
use crate::words::list;

/// The form for those who want to say what a finished level should be like.
#[derive(Clone, Debug, PartialEq)]
pub struct FinishForm {
    pub level: LevelId,
    /// They begin as the level's goal, and replace it.
    pub fields: RequirementFields,
    /// Its own requirements are not used.
    pub options: CompleteOptions,
}

impl Dialog for FinishForm {}

impl FinishForm {
    pub fn options(&self) -> Result<CompleteOptions, FormError> {
        let requirements = self.fields.read()?;
        if requirements.keys.unwrap_or(0) + requirements.decoys.unwrap_or(0) > Letter::COUNT {
            return Err(DesignError::from(Invalid::TooManyKeys).into());
        }
        Ok(CompleteOptions { requirements, ..self.options.clone() })
    }
}

/// What the search has to tell, in this order.
enum News {
    Sketch(Box<Sketch>),
    Refusal(DesignError),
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
    /// What was asked for. The difficulty is kept for the next level too.
    options: CompleteOptions,
    /// Where the drawn route begins, which becomes the start of a level that has none.
    route_start: Option<Position>,
    /// Whether the options come from the form, and so replace the level's goal.
    is_from_form: bool,
    /// The options with their defaults filled in, once the search has worked those out.
    sketch: Option<Sketch>,
    task: Task<News>,
    pub(super) suggestions: Vec<Suggestion>,
    /// How many suggestions there will be if the search finds all.
    places: usize,
    refusal: Option<DesignError>,
    /// How the suggestions fall short of the request, after a refusal.
    concessions: Vec<Concession>,
    /// The gallery of an earlier revision. Undo brings it back, so that another suggestion can be tried.
    earlier: Option<Box<Self>>,
}

/// Whether the level lacks a start, an exit, keys or doors.
pub fn is_sketch(grid: &Grid) -> bool {
    let (keys, doors) = grid.letters();
    !grid.is_complete() || keys.is_empty() || doors.is_empty() || !doors.minus(keys).is_empty()
}

impl Finisher {
    const SUGGESTIONS: usize = 6;
    /// However many are pinned, a search looks for this many new ones.
    const LEAST_NEW: usize = 3;

    pub fn is_open(&self) -> bool {
        self.revision.is_some()
    }

    pub fn is_searching(&self) -> bool {
        self.task.is_pending()
    }

    pub fn suggestions(&self) -> &[Suggestion] {
        &self.suggestions
    }

    /// The number of cards, including those that wait for a suggestion.
    pub fn places(&self) -> usize {
        if self.is_searching() { self.places } else { self.suggestions.len() }
    }

    pub fn is_for_route(&self) -> bool {
        self.options.route.is_some()
    }

    pub fn style(&self) -> Option<Style> {
        self.options.style
    }

    pub fn sketch(&self) -> Option<&Sketch> {
        self.sketch.as_ref()
    }

    pub fn difficulty(&self) -> Option<Grade> {
        self.options.requirements.difficulty
    }

    pub(super) fn form(&self, level: LevelId) -> FinishForm {
        let options = self.options.clone();
        let Some(Sketch { spec, .. }) = &self.sketch else {
            return FinishForm { level, fields: options.requirements.clone().into(), options };
        };
        // For a drawn route, the search chooses the number of keys.
        let found = self.suggestions.first().filter(|_| self.options.route.is_some());
        let keys = found.map_or(spec.keys, |found| found.preview.level.goal().ordered_keys().len());
        let (keys, decoys) = (Some(keys), Some(spec.decoys));
        let fields = Requirements { keys, decoys, ..spec.requirements.clone() }.into();
        FinishForm { level, fields, options }
    }

    /// Why the request cannot be met, and what is offered instead.
    pub fn refusal(&self) -> Option<String> {
        let why = self.refusal.as_ref()?;
        Some(match &self.concessions[..] {
            [] => tr!("design-cannot-finish", why),
            concessions => {
                tr!("design-cannot-finish-but-near", why, concessions = list(concessions))
            }
        })
    }

    /// Searches with no form.
    pub(super) fn start(&mut self, selection: Option<&Area>, context: &mut Context<'_>) {
        let redraw = Vec::from_iter(selection.cloned());
        // Asking again while the gallery is open must not drop the options that were set for it.
        if !self.is_open() || self.options.redraw != redraw || self.options.route.is_some() {
            self.close();
            let requirements = Requirements { difficulty: self.difficulty(), ..Default::default() };
            self.options = CompleteOptions { requirements, redraw, ..Default::default() };
            self.is_from_form = false;
        }
        self.search_again(context);
    }

    pub(super) fn start_for_route(
        &mut self,
        start: Position,
        route: DrawnRoute,
        context: &mut Context<'_>,
    ) {
        // The slack is fair, unless a rival that is only a little longer leaves less.
        let minutes = route.moves.len();
        let lead = route.rival.as_ref().and_then(|rival| rival.len().checked_sub(minutes + 1));
        let slack =
            lead.map(|lead| lead as u32).filter(|&lead| lead < Slack::fair(minutes as u32).0);
        let requirements =
            Requirements { has_fair_slack: slack.is_none(), ..Goal { slack, ..Goal::NONE }.into() };
        let style = self.options.style.filter(|_| self.options.redraw.is_empty());
        self.options =
            CompleteOptions { requirements, style, route: Some(route), ..Default::default() };
        (self.route_start, self.is_from_form) = (Some(start), false);
        self.search_again(context);
    }

    /// For the walls round a drawn route.
    pub(super) fn set_style(&mut self, style: Style) {
        (self.options.style, self.options.redraw) = (Some(style), Vec::new());
    }

    pub(super) fn start_with(&mut self, form: &FinishForm, context: &mut Context<'_>) {
        let Ok(options) = form.options() else { return };
        (self.options, self.is_from_form) = (options, true);
        self.search_again(context);
    }

    pub(super) fn set_difficulty(&mut self, difficulty: Option<Grade>, context: &mut Context<'_>) {
        self.options.requirements.difficulty = difficulty;
        self.search_again(context);
    }

    pub(super) fn search_again(&mut self, context: &mut Context<'_>) {
        let mut pinned = std::mem::take(&mut self.suggestions);
        pinned.retain(|suggestion| suggestion.is_pinned);
        self.close();
        self.seed += 1;
        let wanted = Self::SUGGESTIONS.saturating_sub(pinned.len()).max(Self::LEAST_NEW);
        (self.places, self.suggestions) = (pinned.len() + wanted, pinned);
        let start = self.route_start.filter(|_| self.options.route.is_some());
        let (entry, options) = (context.document.entry().clone(), self.options.clone());
        let (seed, is_from_form) = (self.seed, self.is_from_form);
        let spec = TaskSpec::new(Priority::Computing, Subject::open_level(context.document));
        self.revision = Some(entry.revision());
        self.task = context.workers.run(
            spec.shown_as(Activity::new(phrase!("editor-work-finishing"))),
            move |worker| {
                let mut level = entry.level().clone();
                if let Some(start) = start {
                    level.grid.set(start, Tile::Start);
                }
                let sketch = match is_from_form {
                    true => Sketch::new(&level.with_goal(Goal::NONE), &options, worker.control),
                    false if start.is_some() => Sketch::new(&level, &options, worker.control),
                    false => usual_sketch(&level, options, worker.solver, worker.control),
                };
                match sketch {
                    Ok(sketch) => search(entry.level(), &sketch, seed, wanted, worker)?,
                    Err(why) => worker.send(News::Refusal(why)),
                }
                worker.control.check().map(|()| News::End)
            },
        );
    }

    pub(super) fn cancel(&mut self) {
        self.task = Task::default();
    }

    pub(super) fn keep_only_pinned(&mut self) {
        self.task.end_quietly();
        self.suggestions.retain(|suggestion| suggestion.is_pinned);
        self.refusal = None;
    }

    fn set_aside(&mut self) {
        self.task.end_quietly();
        let earlier = Self { earlier: None, ..std::mem::replace(self, self.closed()) };
        self.earlier = Some(Box::new(earlier));
    }

    pub(super) fn close(&mut self) {
        self.task.end_quietly();
        *self = self.closed();
    }

    fn closed(&self) -> Self {
        let Self { seed, is_from_form, route_start, .. } = *self;
        Self { seed, is_from_form, route_start, options: self.options.clone(), ..Self::default() }
    }

    pub(super) fn follow(&mut self, document: &Document) {
        let revision = Some(document.entry().revision());
        if let Some(earlier) = self.earlier.take_if(|earlier| earlier.revision == revision) {
            *self = *earlier;
        }
        while let Some(news) = self.task.take(document) {
            match news {
                News::Sketch(sketch) => self.sketch = Some(*sketch),
                News::Refusal(why) => self.refusal = Some(why),
                News::Easier(concessions) => self.concessions = concessions,
                News::Suggestion(new) => {
                    if self.suggestions.iter().all(|old| old.preview.level != new.preview.level) {
                        self.suggestions.push(*new);
                    }
                }
                News::End => {}
            }
        }
        let is_empty =
            !self.is_searching() && self.suggestions.is_empty() && self.refusal.is_none();
        if self.is_open() && self.revision != revision && !self.suggestions.is_empty() {
            self.set_aside();
        } else if self.is_open() && (is_empty || self.revision != revision) {
            self.close();
        }
    }
}

/// A level that is finished gains a key, unless an area is redrawn. It also gets the keys that a
/// puzzle of the chosen difficulty needs.
fn usual_sketch(
    level: &Level,
    mut options: CompleteOptions,
    solver: &mut Solver,
    control: &Control,
) -> Result<Sketch, DesignError> {
    let mut goal = level.goal().clone();
    options.requirements.has_fair_slack = wants_fair_slack(&goal);
    if options.redraw.is_empty() && !is_sketch(&level.grid) && solver.answer(level).is_some() {
        options.requirements.has_fair_slack |= goal.slack.is_none();
        (goal.minutes, goal.order) = (None, None);
    }
    let may_add_keys = options.redraw.is_empty() && goal.order.is_none();
    let level = level.clone().with_goal(goal);
    let sketch = Sketch::new(&level, &options, control)?;
    let least_letters: usize = match options.requirements.difficulty.filter(|_| may_add_keys) {
        None => 0,
        Some(Grade::Easy | Grade::Medium) => 3,
        Some(Grade::Hard) => 4,
        Some(Grade::VeryHard) => 5,
    };
    let keys = least_letters.saturating_sub(sketch.spec.decoys);
    if keys <= sketch.spec.keys {
        return Ok(sketch);
    }
    options.requirements.keys = Some(keys);
    Sketch::new(&level, &options, control)
}

fn search(
    before: &Level,
    sketch: &Sketch,
    seed: u64,
    wanted: usize,
    worker: &mut Worker<'_, News>,
) -> Result<(), Cancelled> {
    let (control, worker) = (worker.control, &*worker);
    let send = |way: &Design| {
        // It fails only when the search is cancelled too.
        if let Ok(mut found) = suggestion(before, way, control) {
            // Of several best routes, the one that was drawn is shown.
            if sketch.has_route() {
                found.preview.art = RouteArt::of_walk(&way.level.grid, &way.best);
            }
            worker.send(News::Suggestion(Box::new(found)));
        }
    };
    worker.send(News::Sketch(Box::new(sketch.clone())));
    let Err(DesignError::Unmet(why)) = sketch.search(seed, wanted, send, control) else {
        return Ok(());
    };
    worker.send(News::Refusal(why.clone().into()));
    if let Some((easier, concessions)) = sketch.nearest(&why, seed, control)? {
        worker.send(News::Easier(concessions));
        drop(easier.search(seed, wanted, send, control));
    }
    Ok(())
}

fn suggestion(
    before: &Level,
    Design { level, best }: &Design,
    control: &Control,
) -> Result<Suggestion, Cancelled> {
    let difficulty = Difficulty::measure(&level.grid, best, level.deadline, control)?;
    let repair = Repair::between(before, level, best.clone());
    let preview = RepairPreview::new(repair, level.clone(), &mut Solver::default(), control)?;
    Ok(Suggestion { preview, kind: SuggestionKind::Puzzle(difficulty), is_pinned: false })
}
