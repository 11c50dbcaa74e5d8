//! Generating levels: the form, its candidates, and the job that adds levels to the pack.

use std::collections::{BTreeMap, BTreeSet};

use super::forms::{FormError, RequirementFields};
use crate::contest::generate;
use crate::control::{Cancelled, Control};
use crate::design::generate::{GenerateOptions, PackKind};
use crate::design::{DesignError, Requirements};
use crate::editor::context::Context;
use crate::editor::document::{Document, Revision};
use crate::editor::feedback::{Dialog, Report};
use crate::editor::settings::GeneratorSettings;
use crate::editor::work::{Activity, Priority, Subject, Task, TaskSpec, Workers};
use crate::maze::Level;
use crate::measure::Difficulty;
use crate::solve::Solver;

const GENERATING: Activity = Activity::new(phrase!("editor-work-generating"));

#[derive(Clone, Debug, PartialEq)]
pub struct GenerateForm {
    /// Its requirements are not used, and its kind only as far as [`Self::pack_kind`] allows.
    pub options: GenerateOptions,
    pub fields: RequirementFields,
    /// Whether the fields that few people need are shown.
    pub shows_more: bool,
    /// The index of the candidate that was clicked.
    pub pick: usize,
    /// If any candidates are ticked, just those are added.
    pub ticked: BTreeSet<usize>,
}

impl Dialog for GenerateForm {}

impl Default for GenerateForm {
    fn default() -> Self {
        GeneratorSettings::default().into()
    }
}

/// The puzzles forgive a few wasted steps.
impl From<GeneratorSettings> for GenerateForm {
    fn from(settings: GeneratorSettings) -> Self {
        let GeneratorSettings { style, rows, columns, difficulty, keys, decoys, seed } = settings;
        let requirements = Requirements {
            keys: Some(keys),
            decoys: Some(decoys),
            has_fair_slack: true,
            difficulty,
            ..Requirements::default()
        };
        let kind = PackKind::Growing;
        Self {
            options: GenerateOptions { rows, columns, style, seed, kind, ..Default::default() },
            fields: requirements.into(),
            shows_more: false,
            pick: 0,
            ticked: BTreeSet::new(),
        }
    }
}

impl GenerateForm {
    /// For one level, this many are offered.
    pub const CHOICES: usize = 6;
    /// A pack of up to this many levels is shown whole. For a longer one, as many samples are shown.
    pub const MOST_SHOWN: usize = 10;

    /// Levels that share an order or a length cannot grow.
    pub fn can_grow(&self) -> bool {
        let RequirementFields { order, minutes, rest, .. } = &self.fields;
        order.trim().is_empty() && minutes.trim().is_empty() && !rest.is_longest
    }

    pub fn pack_kind(&self) -> PackKind {
        match self.options.kind {
            PackKind::Growing | PackKind::Rising if self.options.count == 1 => PackKind::Alike,
            PackKind::Growing if !self.can_grow() => PackKind::Rising,
            kind => kind,
        }
    }

    pub fn options(&self) -> Result<GenerateOptions, FormError> {
        let requirements = match self.pack_kind() {
            PackKind::Alike => self.fields.read()?,
            PackKind::Rising | PackKind::Growing => {
                Requirements { difficulty: None, ..self.fields.read()? }
            }
            PackKind::Mixed => {
                Requirements { keys: self.fields.rest.keys, ..Requirements::default() }
            }
        };
        let options =
            GenerateOptions { kind: self.pack_kind(), requirements, ..self.options.clone() };
        options.check()?;
        Ok(options)
    }

    pub fn candidate_count(&self) -> usize {
        if self.options.count == 1 {
            Self::CHOICES
        } else {
            self.options.count.min(Self::MOST_SHOWN)
        }
    }

    /// The candidates that are to be added. `None` if they are only samples.
    pub fn chosen(&self) -> Option<Vec<usize>> {
        let ticked = Vec::from_iter(self.ticked.range(..self.candidate_count()).copied());
        match self.options.count {
            count if count > Self::MOST_SHOWN => None,
            _ if !ticked.is_empty() => Some(ticked),
            1 => Some(vec![self.pick]),
            count => Some(Vec::from_iter(0..count)),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Candidate {
    pub level: Level,
    /// The least minutes and the difficulty, if there is a route.
    pub measures: Option<(usize, Difficulty)>,
}

type Outcome = Result<Candidate, DesignError>;

#[derive(Default)]
pub struct Generator {
    /// The form as it will open next.
    form: GenerateForm,
    /// The options that the candidates were generated from.
    previewed: Option<GenerateOptions>,
    preview_task: Task<Vec<Outcome>>,
    candidates: Vec<Outcome>,
    /// The ticked candidates of earlier options, which keep their places.
    pinned: BTreeMap<usize, Outcome>,
    /// The form as it was when the designer left it to play a candidate.
    parked: Option<GenerateForm>,
    task: Task<Result<Vec<Level>, DesignError>>,
    /// The revision of the level that was open when the task began.
    revision: Option<Revision>,
}

impl Generator {
    pub(super) fn new(settings: GeneratorSettings) -> Self {
        Self { form: settings.into(), ..Self::default() }
    }

    /// The other options last only until the editor is closed.
    pub fn settings(&self) -> GeneratorSettings {
        let GenerateOptions { style, rows, columns, seed, .. } = self.form.options;
        let Requirements { difficulty, keys, decoys, .. } = self.form.fields.rest;
        let [keys, decoys] = [keys, decoys].map(Option::unwrap_or_default);
        GeneratorSettings { style, rows, columns, difficulty, keys, decoys, seed }
    }

    /// `None` until that candidate has been generated.
    pub fn candidate(&self, nth: usize) -> Option<&Outcome> {
        self.pinned.get(&nth).or(self.candidates.get(nth))
    }

    pub(super) fn is_busy(&self) -> bool {
        self.task.is_pending()
    }

    pub(super) fn cancel(&mut self) {
        self.task = Task::default();
    }

    /// Closes the form until play ends, and returns the candidate to play.
    pub(super) fn play(&mut self, nth: usize, context: &mut Context<'_>) -> Option<Level> {
        let level = self.candidate(nth)?.as_ref().ok()?.level.clone();
        self.parked =
            Some(GenerateForm { pick: nth, ..context.feedback.shown::<GenerateForm>()?.clone() });
        context.feedback.close_if(|_| true);
        Some(level)
    }

    pub(super) fn open_form(&self, context: &mut Context<'_>) {
        // Unfold the options if one that is normally hidden has been changed.
        let usual = GenerateForm::from(self.settings());
        let shows_more = self.form.shows_more || self.form.options().ok() != usual.options().ok();
        context.feedback.queue(GenerateForm { shows_more, ..self.form.clone() });
    }

    pub(super) fn start(&mut self, form: &GenerateForm, context: &mut Context<'_>) {
        let Ok(options) = form.options() else { return };
        self.form = GenerateForm { pick: 0, ticked: BTreeSet::new(), ..form.clone() };
        // The next candidates should not repeat these.
        self.form.options.seed += GenerateForm::CHOICES as u64;
        let chosen = form.chosen();
        let ready = |&nth: &usize| Some(self.candidate(nth)?.as_ref().ok()?.level.clone());
        if let Some(levels) = chosen.as_ref().and_then(|chosen| chosen.iter().map(ready).collect())
        {
            context.append(phrase!("undo-generate"), levels, true);
            return;
        }
        self.revision = Some(context.document.entry().revision());
        let spec = TaskSpec::new(Priority::Computing, Subject::document(context.document));
        self.task = context.workers.run(spec.shown_as(GENERATING), move |worker| {
            let levels = generate_chosen(&options, chosen, worker.control);
            worker.control.check().map(|()| levels)
        });
    }

    /// Makes new candidates whenever the form has changed.
    pub(super) fn follow(&mut self, is_playing: bool, context: &mut Context<'_>) {
        if let Some(form) = self.parked.take_if(|_| !is_playing) {
            context.feedback.queue(form);
        }
        self.task.drop_if_outdated(context.document);
        let form = self.parked.as_ref().or(context.feedback.shown::<GenerateForm>());
        let asked = form.and_then(|form| form.options().ok());
        if let Some(form) = form.filter(|_| asked.is_some()) {
            self.form = GenerateForm { pick: 0, ticked: BTreeSet::new(), ..form.clone() };
        }
        let asked = asked.map(|options| GenerateOptions {
            count: options.count.min(GenerateForm::MOST_SHOWN),
            ..options
        });
        if self.previewed != asked {
            let ticked = form
                .filter(|form| form.options.count == 1)
                .into_iter()
                .flat_map(|form| &form.ticked);
            self.pinned =
                ticked.filter_map(|&nth| Some((nth, self.candidate(nth)?.clone()))).collect();
            self.candidates.clear();
            self.preview_task = asked
                .clone()
                .map(|options| make_candidates(options, context.workers))
                .unwrap_or_default();
            self.previewed = asked;
        }
    }

    pub(super) fn receive_candidates(&mut self, document: &Document) {
        self.candidates.extend(std::iter::from_fn(|| self.preview_task.take(document)).flatten());
    }

    /// Appends the new levels. Opens them unless the user is playing, or has edited or left the
    /// level that was open.
    pub(super) fn receive_levels(&mut self, is_playing: bool, context: &mut Context<'_>) {
        match self.task.take(context.document) {
            Some(Ok(levels)) => {
                let has_stayed = self.revision == Some(context.document.entry().revision());
                context.append(phrase!("undo-generate"), levels, has_stayed && !is_playing);
            }
            Some(Err(why)) => context.feedback.queue(Report::of_failure(GENERATING, why)),
            None => {}
        }
    }
}

/// The choices for one level each have their own seed, so that each can be shown as it is found.
fn options_for_choice(options: &GenerateOptions, nth: usize) -> GenerateOptions {
    GenerateOptions { seed: options.seed.wrapping_add(nth as u64), ..options.clone() }
}

fn generate_chosen(
    options: &GenerateOptions,
    chosen: Option<Vec<usize>>,
    control: &Control,
) -> Result<Vec<Level>, DesignError> {
    match chosen {
        None => generate(options, control),
        Some(chosen) if options.count == 1 => chosen
            .into_iter()
            .map(|nth| Ok(generate(&options_for_choice(options, nth), control)?.remove(0)))
            .collect(),
        Some(chosen) => generate(options, control)
            .map(|pack| chosen.into_iter().map(|nth| pack[nth].clone()).collect()),
    }
}

fn make_candidates(options: GenerateOptions, workers: &mut Workers) -> Task<Vec<Outcome>> {
    workers.run(TaskSpec::new(Priority::Computing, Subject::Outside), move |worker| {
        let rounds = if options.count == 1 { GenerateForm::CHOICES } else { 1 };
        for nth in 0..rounds {
            let outcomes =
                candidates(&options_for_choice(&options, nth), worker.solver, worker.control)?;
            worker.send(outcomes);
        }
        Ok(Vec::new())
    })
}

fn candidates(
    options: &GenerateOptions,
    solver: &mut Solver,
    control: &Control,
) -> Result<Vec<Outcome>, Cancelled> {
    let levels = match generate(options, control) {
        Ok(levels) => levels,
        Err(why) => return control.check().map(|()| vec![Err(why); options.count]),
    };
    let measured = |level: Level| {
        let measures = solver.best_route(&level.grid, control)?.map(|best| {
            Ok((best.minutes(), Difficulty::measure(&level.grid, &best, level.deadline, control)?))
        });
        Ok(Ok(Candidate { measures: measures.transpose()?, level }))
    };
    levels.into_iter().map(measured).collect()
}
