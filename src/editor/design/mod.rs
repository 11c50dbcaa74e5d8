//! Designing by goal: setting a level's goal, tuning toward it, finishing a sketch, and generating levels.

mod accepting;
mod command;
mod drawing;
mod finishing;
mod forms;
mod generating;
mod suggestion;
mod tuning;

use std::collections::HashMap;

pub use command::{DesignCommand, Gallery};
pub use drawing::{Drawing, DrawnLine};
pub use finishing::{FinishForm, Finisher, is_sketch};
pub use forms::{FormError, GoalForm, RequirementFields};
pub use generating::{Candidate, GenerateForm, Generator};
pub use suggestion::Suggestion;
pub use tuning::{TuneForm, Tuner};

use super::context::Context;
use super::document::{Document, LevelId};
use super::interaction::{Interaction, Tool};
use super::settings::GeneratorSettings;
use crate::maze::{Goal, Position};
use crate::translation::Phrase;

#[derive(Default)]
pub struct Design {
    tuner: Tuner,
    finisher: Finisher,
    /// The lines of the open level, and those that were left on other levels.
    drawing: Drawing,
    drawn_level: Option<LevelId>,
    other_drawings: HashMap<LevelId, Drawing>,
    generator: Generator,
    accepter: accepting::Accepter,
}

impl Design {
    pub(super) fn new(generator: GeneratorSettings) -> Self {
        Self { generator: Generator::new(generator), ..Self::default() }
    }

    pub fn tuner(&self) -> &Tuner {
        &self.tuner
    }

    pub fn finisher(&self) -> &Finisher {
        &self.finisher
    }

    pub fn drawing(&self) -> &Drawing {
        &self.drawing
    }

    /// Begins a stretch of a line. Only the pinned suggestions for the old line stay.
    pub(super) fn press(&mut self, at: Position, document: &Document) {
        self.drawing.press(at, document);
        if self.drawing.is_held() {
            self.finisher.keep_only_pinned();
        }
    }

    pub(super) fn drag(&mut self, at: Position, document: &Document) {
        self.drawing.drag(at, document);
    }

    pub(super) fn release(&mut self, context: &mut Context<'_>) {
        if self.drawing.is_held() {
            self.drawing.release(context.document);
            self.suggest_for_lines(context);
        }
    }

    /// A rival that has not reached the end of the route is still being drawn.
    fn suggest_for_lines(&mut self, context: &mut Context<'_>) {
        self.finisher.keep_only_pinned();
        let is_rival_ready =
            self.drawing.has_whole_rival() || self.drawing.rival.line.cells.is_empty();
        if let Some((start, route)) = self.drawing.drawn_route().filter(|_| is_rival_ready) {
            self.tuner = Tuner::default();
            self.finisher.start_for_route(start, route, context);
        }
    }

    pub fn generator(&self) -> &Generator {
        &self.generator
    }

    pub(super) fn set_goal(form: &GoalForm, context: &mut Context<'_>) {
        if let Some(goal) = form.goal().ok().filter(|_| form.level == context.document.entry().id())
        {
            set_goal(phrase!("undo-set-goal"), goal, context.document);
        }
    }

    pub(super) fn tune(&mut self, form: &TuneForm, context: &mut Context<'_>) {
        if form.level == context.document.entry().id() {
            self.finisher.close();
            self.tuner.start(form, context);
        }
    }

    pub(super) fn finish(&mut self, form: &FinishForm, context: &mut Context<'_>) {
        if form.level == context.document.entry().id() {
            self.finisher.start_with(form, context);
        }
    }

    pub(super) fn generate(&mut self, form: &GenerateForm, context: &mut Context<'_>) {
        self.generator.start(form, context);
    }

    /// Ends any search that is running. The suggestions that were already found stay.
    pub(super) fn cancel_searches(&mut self) {
        self.tuner.cancel();
        self.finisher.cancel();
        self.generator.cancel();
    }

    pub(super) fn follow(&mut self, interaction: &Interaction, context: &mut Context<'_>) {
        let open = context.document.entry().id();
        if let Some(left) = self.drawn_level.replace(open).filter(|&left| left != open) {
            let drawing = self.other_drawings.remove(&open).unwrap_or_default();
            let drawing = std::mem::replace(&mut self.drawing, drawing);
            self.other_drawings.extend(drawing.has_lines().then_some((left, drawing)));
        }
        self.drawing.follow(context.document);
        self.drawing.is_shown = interaction.tool() == Tool::Route;
        self.generator.follow(interaction.game().is_some(), context);
        self.tuner.follow(context.document);
        self.finisher.follow(context.document);
    }

    /// Collects the results that do not change the document.
    pub(super) fn receive_previews(&mut self, document: &Document) {
        self.generator.receive_candidates(document);
    }

    pub(super) fn receive_changes(&mut self, is_playing: bool, context: &mut Context<'_>) {
        self.generator.receive_levels(is_playing, context);
        self.accepter.receive(context);
    }
}

fn set_goal(label: Phrase, goal: Goal, document: &mut Document) {
    document.edit(label, document.level().clone().with_goal(goal));
}
