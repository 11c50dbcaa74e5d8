//! The commands that set a goal, tune, finish and generate.

use super::{Design, GoalForm, Suggestion, Tuner, set_goal};
use crate::design::{Style, Walk};
use crate::editor::analysis::{Analysis, GoalCheck};
use crate::editor::context::Context;
use crate::editor::document::Document;
use crate::editor::feedback::WithIcons;
use crate::editor::intent::Intent;
use crate::editor::menu::{Item, item};
use crate::goal;
use crate::maze::{Area, Goal, Level};
use crate::measure::Grade;

/// The lists of levels that the side panel offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Gallery {
    Suggestions,
    Tunings,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DesignCommand {
    SetGoal,
    TakeGoal,
    AcceptChange,
    KeepSelection,
    ClearGoal,
    Tune,
    /// Holds an index into the list of tuning results.
    ApplyTuning(usize),
    CloseTuning,
    Finish,
    Redraw,
    MoreSuggestions,
    FinishOptions,
    /// Searches again for suggestions of this difficulty, or of any.
    SuggestAt(Option<Grade>),
    /// Holds an index into the list of suggestions.
    ApplySuggestion(usize),
    CloseSuggestions,
    MoreTunings,
    /// Plays the level at this index, with its answer hidden.
    Play(Gallery, usize),
    Pin(Gallery, usize),
    TakeBackStretch,
    RedoStretch,
    ClearLines,
    /// Switches between drawing the route and drawing its rival.
    DrawRival,
    WallsAroundRoute(Style),
    Generate,
    /// Holds an index into the generator's candidates.
    PlayCandidate(usize),
}

impl DesignCommand {
    pub fn items<C: From<Self>>() -> Vec<Item<C>> {
        let goal = vec![
            item("Design.SetGoal", Self::SetGoal, tr!("menu-set-goal"), "Alt+G")
                .tip(tr!("menu-set-goal-tip")),
            item("Design.TakeGoal", Self::TakeGoal, tr!("menu-make-this-the-goal"), "Alt+Shift+G")
                .tip(tr!("menu-make-this-the-goal-tip")),
            item("Design.AcceptChange", Self::AcceptChange, tr!("menu-accept-the-change"), "")
                .tip(tr!("menu-accept-the-change-tip")),
            item(
                "Design.KeepSelection",
                Self::KeepSelection,
                tr!("menu-keep-the-selected-area"),
                "K",
            )
            .tip(tr!("menu-keep-the-selected-area-tip")),
            item("Design.ClearGoal", Self::ClearGoal, tr!("menu-clear-goal"), ""),
        ];
        let suggestions = vec![
            item(
                "Design.MoreSuggestions",
                Self::MoreSuggestions,
                tr!("menu-more-suggestions"),
                "Ctrl+F6",
            )
            .tip(tr!("menu-more-suggestions-tip")),
            item(
                "Design.FinishOptions",
                Self::FinishOptions,
                tr!("menu-options-for-suggestions"),
                "",
            )
            .tip(tr!("menu-options-for-suggestions-tip")),
            item(
                "Design.SuggestAt(Any)",
                Self::SuggestAt(None),
                tr!("menu-suggest-puzzles-any-difficulty"),
                "",
            ),
            item(
                "Design.SuggestAt(Easy)",
                Self::SuggestAt(Some(Grade::Easy)),
                tr!("menu-suggest-easy-puzzles"),
                "",
            ),
            item(
                "Design.SuggestAt(Medium)",
                Self::SuggestAt(Some(Grade::Medium)),
                tr!("menu-suggest-medium-puzzles"),
                "",
            ),
            item(
                "Design.SuggestAt(Hard)",
                Self::SuggestAt(Some(Grade::Hard)),
                tr!("menu-suggest-hard-puzzles"),
                "",
            ),
            item(
                "Design.SuggestAt(VeryHard)",
                Self::SuggestAt(Some(Grade::VeryHard)),
                tr!("menu-suggest-very-hard-puzzles"),
                "",
            ),
            item(
                "Design.ApplySuggestion(0)",
                Self::ApplySuggestion(0),
                tr!("menu-apply-the-first-suggestion"),
                "",
            ),
            item(
                "Design.CloseSuggestions",
                Self::CloseSuggestions,
                tr!("menu-close-the-suggestions"),
                "",
            )
            .tip(tr!("menu-close-the-suggestions-tip")),
        ];
        let galleries = vec![
            item(
                "Design.ApplyTuning(0)",
                Self::ApplyTuning(0),
                tr!("menu-apply-the-first-tuning"),
                "Ctrl+Shift+M",
            ),
            item("Design.CloseTuning", Self::CloseTuning, tr!("menu-close-the-tunings"), "")
                .tip(tr!("menu-close-the-tunings-tip")),
            item("Design.MoreTunings", Self::MoreTunings, tr!("menu-more-tunings"), "")
                .tip(tr!("menu-more-tunings-tip")),
            item(
                "Design.PlaySuggestion(0)",
                Self::Play(Gallery::Suggestions, 0),
                tr!("menu-play-the-first-suggestion"),
                "",
            ),
            item(
                "Design.PinSuggestion(0)",
                Self::Pin(Gallery::Suggestions, 0),
                tr!("menu-pin-the-first-suggestion"),
                "",
            ),
            item(
                "Design.PlayTuning(0)",
                Self::Play(Gallery::Tunings, 0),
                tr!("menu-play-the-first-tuning"),
                "",
            ),
            item(
                "Design.PinTuning(0)",
                Self::Pin(Gallery::Tunings, 0),
                tr!("menu-pin-the-first-tuning"),
                "",
            ),
        ];
        let walls = |id, style, label| item(id, Self::WallsAroundRoute(style), label, "");
        let lines = vec![
            item(
                "Design.TakeBackStretch",
                Self::TakeBackStretch,
                tr!("menu-take-back-last-stretch"),
                "",
            )
            .tip(tr!("menu-take-back-last-stretch-tip")),
            item("Design.ClearLines", Self::ClearLines, tr!("menu-clear-the-drawn-lines"), "")
                .tip(tr!("menu-clear-the-drawn-lines-tip")),
            item("Design.DrawRival", Self::DrawRival, tr!("menu-draw-the-rival"), "0")
                .tip(tr!("menu-draw-the-rival-tip")),
            walls("Design.WallsAroundRoute(Maze)", Style::Maze, tr!("menu-build-maze-round-route")),
            walls(
                "Design.WallsAroundRoute(Rooms)",
                Style::Rooms,
                tr!("menu-build-rooms-round-route"),
            ),
            walls(
                "Design.WallsAroundRoute(Caves)",
                Style::Caves,
                tr!("menu-build-caves-round-route"),
            ),
        ];
        let mut items = vec![
            item("Design.Finish", Self::Finish, tr!("menu-finish-my-sketch"), "F6")
                .tip(tr!("menu-finish-my-sketch-tip")),
            item("Design.Redraw", Self::Redraw, tr!("menu-redraw-the-selection"), "Shift+F6")
                .tip(tr!("menu-redraw-the-selection-tip")),
            item("Design.Tune", Self::Tune, tr!("menu-tune-the-level"), "Ctrl+M")
                .tip(tr!("menu-tune-the-level-tip")),
            Item::Unlisted(tr!("menu-group-suggestions"), suggestions),
            Item::Unlisted(tr!("menu-group-galleries"), galleries),
            Item::Unlisted(tr!("menu-group-drawing-the-route"), lines),
            Item::Separator,
        ];
        items.extend(goal);
        items
    }

    pub fn generate_items<C: From<Self>>() -> Vec<Item<C>> {
        vec![
            item("Job.Generate", Self::Generate, tr!("menu-generate-levels"), "Ctrl+G")
                .tip(tr!("menu-generate-levels-tip")),
        ]
    }

    pub fn intent(self) -> Intent {
        match self {
            Self::CloseTuning | Self::CloseSuggestions => Intent::Ambient,
            Self::Generate | Self::PlayCandidate(_) => Intent::UsePack,
            _ => Intent::EditLevel,
        }
    }

    pub fn is_available(
        self,
        design: &Design,
        analysis: &Analysis,
        selection: Option<&Area>,
        document: &Document,
    ) -> bool {
        match self {
            Self::SetGoal | Self::Tune | Self::Finish => true,
            Self::Redraw => selection.is_some(),
            Self::ApplySuggestion(index) => index < design.finisher.suggestions().len(),
            Self::MoreSuggestions
            | Self::FinishOptions
            | Self::SuggestAt(_)
            | Self::CloseSuggestions => design.finisher.is_open(),
            Self::TakeGoal => {
                analysis.puzzle_info().is_some_and(|puzzle_info| puzzle_info.puzzle.is_some())
            }
            Self::AcceptChange => {
                analysis.minutes().is_some()
                    && analysis.goal().is_some_and(|checks| checks.iter().any(GoalCheck::is_missed))
            }
            Self::KeepSelection => {
                selection.is_some_and(|area| !document.level().goal().keep.contains(area))
            }
            Self::ClearGoal => !document.level().goal().is_empty(),
            Self::ApplyTuning(index) => index < design.tuner.tunings().len(),
            Self::CloseTuning | Self::MoreTunings => design.tuner.options().is_some(),
            Self::Play(gallery, index) | Self::Pin(gallery, index) => {
                index < design.gallery(gallery).len()
            }
            Self::TakeBackStretch => {
                design.drawing.has_lines() || design.drawing.can_undo_and_redo(document)[0]
            }
            Self::RedoStretch => design.drawing.can_undo_and_redo(document)[1],
            Self::ClearLines | Self::DrawRival => design.drawing.has_lines(),
            Self::WallsAroundRoute(_) => true,
            Self::PlayCandidate(nth) => design.generator.candidate(nth).is_some_and(Result::is_ok),
            Self::Generate => !design.generator.is_busy(),
        }
    }

    pub fn is_on(self, design: &Design) -> Option<bool> {
        match self {
            Self::DrawRival => Some(design.drawing.active == Walk::Rival),
            Self::WallsAroundRoute(style) => {
                Some(design.finisher.style().unwrap_or_default() == style)
            }
            _ => None,
        }
    }

    /// Returns the level that the user wants to play, if any.
    pub fn run(
        self,
        design: &mut Design,
        analysis: &Analysis,
        selection: Option<&Area>,
        context: &mut Context<'_>,
    ) -> Option<Level> {
        let Context { document, feedback, .. } = context;
        let id = document.entry().id();
        let mut goal = document.level().goal().clone();
        match self {
            Self::SetGoal => feedback.queue(GoalForm::of(id, &goal)),
            Self::TakeGoal => {
                if let Some(puzzle) =
                    analysis.puzzle_info().and_then(|puzzle_info| puzzle_info.puzzle.as_ref())
                {
                    set_goal(
                        phrase!("undo-take-goal"),
                        Goal {
                            keep: goal.keep,
                            ..goal::as_it_stands(&document.level().grid, puzzle)
                        },
                        document,
                    );
                }
            }
            Self::KeepSelection => {
                goal.keep.extend(selection.cloned());
                set_goal(phrase!("undo-keep-area"), goal, document);
            }
            Self::AcceptChange => design.accepter.start(context),
            Self::ClearGoal => set_goal(phrase!("undo-clear-goal"), Goal::NONE, document),
            Self::Tune => design.tuner.open_form(analysis.minutes(), context),
            Self::ApplyTuning(index) => {
                let tuning = &design.tuner.tunings()[index];
                feedback.tell(WithIcons(tr!("editor-tuned", description = tuning.description())));
                document.edit(phrase!("undo-tune"), tuning.preview.level.clone());
                design.tuner.set_aside();
            }
            Self::MoreTunings => design.tuner.search_again(context),
            Self::CloseTuning => design.tuner = Tuner::default(),
            Self::Finish if design.drawing.is_shown && design.drawing.has_lines() => {
                design.suggest_for_lines(context)
            }
            Self::Finish | Self::Redraw => {
                design.tuner = Tuner::default();
                // A selection of one cell is mostly left over from moving a key.
                let is_area =
                    |area: &&Area| self == Self::Redraw || area.positions().nth(1).is_some();
                design.finisher.start(selection.filter(is_area), context);
            }
            Self::MoreSuggestions => design.finisher.search_again(context),
            Self::FinishOptions => feedback.queue(design.finisher.form(id)),
            Self::SuggestAt(difficulty) => design.finisher.set_difficulty(difficulty, context),
            Self::ApplySuggestion(index) => {
                let suggestion = &design.finisher.suggestions()[index];
                let before = document.entry().revision();
                feedback
                    .tell(WithIcons(tr!("editor-applied", description = suggestion.description())));
                document.edit(phrase!("undo-apply-suggestion"), suggestion.preview.level.clone());
                design.drawing.set_aside(before, document);
            }
            Self::CloseSuggestions => design.finisher.close(),
            Self::Play(gallery, index) => {
                return Some(design.gallery(gallery)[index].preview.level.clone());
            }
            Self::Pin(Gallery::Suggestions, index) => {
                design.finisher.suggestions[index].is_pinned ^= true
            }
            Self::Pin(Gallery::Tunings, index) => design.tuner.tunings[index].is_pinned ^= true,
            Self::TakeBackStretch | Self::RedoStretch | Self::ClearLines => {
                match self {
                    Self::TakeBackStretch => design.drawing.undo(document),
                    Self::RedoStretch => design.drawing.redo(document),
                    _ => design.drawing.clear(document),
                }
                design.suggest_for_lines(context);
            }
            Self::DrawRival => {
                let is_route = design.drawing.active == Walk::Route;
                design.drawing.active = if is_route { Walk::Rival } else { Walk::Route };
            }
            Self::WallsAroundRoute(style) => {
                design.finisher.set_style(style);
                design.suggest_for_lines(context);
            }
            Self::Generate => design.generator.open_form(context),
            Self::PlayCandidate(nth) => return design.generator.play(nth, context),
        }
        None
    }
}

impl Design {
    pub fn gallery(&self, gallery: Gallery) -> &[Suggestion] {
        match gallery {
            Gallery::Suggestions => self.finisher.suggestions(),
            Gallery::Tunings => self.tuner.tunings(),
        }
    }
}
