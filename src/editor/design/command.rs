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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
            item("Design.SetGoal", Self::SetGoal, "Set Goal…", "Alt+G").tip(
                "Says what this level should be like, such as its minutes and order of keys. \
                 keymaze then checks each edit against that.",
            ),
            item("Design.TakeGoal", Self::TakeGoal, "Make This the Goal", "Alt+Shift+G").tip(
                "Keeps the level's minutes, order, decoys and trap as its goal. Use it when the \
                 level is right, to be told if an edit spoils it.",
            ),
            item("Design.AcceptChange", Self::AcceptChange, "Accept the Change", "")
                .tip("Changes the goal and t to fit the level as it is now. What no longer holds is dropped."),
            item("Design.KeepSelection", Self::KeepSelection, "Keep the Selected Area", "K")
                .tip("Stops repairs and tuning from changing the selected cells."),
            item("Design.ClearGoal", Self::ClearGoal, "Clear Goal", ""),
        ];
        let suggestions = vec![
            item("Design.MoreSuggestions", Self::MoreSuggestions, "More Suggestions", "Ctrl+F6")
                .tip("Searches for other suggestions, and keeps those that are pinned."),
            item("Design.FinishOptions", Self::FinishOptions, "Options for Suggestions…", "")
                .tip("Chooses the keys, the decoys, the minutes and more for the suggestions."),
            item(
                "Design.SuggestAt(Any)",
                Self::SuggestAt(None),
                "Suggest Puzzles of Any Difficulty",
                "",
            ),
            item(
                "Design.SuggestAt(Easy)",
                Self::SuggestAt(Some(Grade::Easy)),
                "Suggest Easy Puzzles",
                "",
            ),
            item(
                "Design.SuggestAt(Medium)",
                Self::SuggestAt(Some(Grade::Medium)),
                "Suggest Medium Puzzles",
                "",
            ),
            item(
                "Design.SuggestAt(Hard)",
                Self::SuggestAt(Some(Grade::Hard)),
                "Suggest Hard Puzzles",
                "",
            ),
            item(
                "Design.SuggestAt(VeryHard)",
                Self::SuggestAt(Some(Grade::VeryHard)),
                "Suggest Very Hard Puzzles",
                "",
            ),
            item(
                "Design.ApplySuggestion(0)",
                Self::ApplySuggestion(0),
                "Apply the First Suggestion",
                "",
            ),
            item("Design.CloseSuggestions", Self::CloseSuggestions, "Close the Suggestions", "")
                .tip("Closes this list, and changes nothing."),
        ];
        let galleries = vec![
            item(
                "Design.ApplyTuning(0)",
                Self::ApplyTuning(0),
                "Apply the First Tuning",
                "Ctrl+Shift+M",
            ),
            item("Design.CloseTuning", Self::CloseTuning, "Close the Tunings", "")
                .tip("Closes this list, and changes nothing."),
            item("Design.MoreTunings", Self::MoreTunings, "More Tunings", "")
                .tip("Searches for other tunings, and keeps those that are pinned."),
            item(
                "Design.PlaySuggestion(0)",
                Self::Play(Gallery::Suggestions, 0),
                "Play the First Suggestion",
                "",
            ),
            item(
                "Design.PinSuggestion(0)",
                Self::Pin(Gallery::Suggestions, 0),
                "Pin the First Suggestion",
                "",
            ),
            item(
                "Design.PlayTuning(0)",
                Self::Play(Gallery::Tunings, 0),
                "Play the First Tuning",
                "",
            ),
            item("Design.PinTuning(0)", Self::Pin(Gallery::Tunings, 0), "Pin the First Tuning", ""),
        ];
        let walls = |id, style, label| item(id, Self::WallsAroundRoute(style), label, "");
        let lines = vec![
            item("Design.TakeBackStretch", Self::TakeBackStretch, "Take Back the Last Stretch", "")
                .tip("Removes what you last drew of the line. A right click does that too, and so does Undo."),
            item("Design.ClearLines", Self::ClearLines, "Clear the Drawn Lines", ""),
            item("Design.DrawRival", Self::DrawRival, "Draw the Rival", "0").tip(
                "Draws a second line to the same end: the way that players should try. It can be walked, but is too late.",
            ),
            walls("Design.WallsAroundRoute(Maze)", Style::Maze, "Build a Maze Round the Route"),
            walls("Design.WallsAroundRoute(Rooms)", Style::Rooms, "Build Rooms Round the Route"),
            walls("Design.WallsAroundRoute(Caves)", Style::Caves, "Build Caves Round the Route"),
        ];
        let mut items = vec![
            item("Design.Finish", Self::Finish, "Finish My Sketch", "F6").tip(
                "Places what the level lacks: a start, an exit, keys and doors. All that you \
                 have drawn stays. A finished level gains a key. With a selection, it redraws that area.",
            ),
            item("Design.Redraw", Self::Redraw, "Redraw the Selection", "Shift+F6").tip(
                "Draws the selected area again, with new walls, and joins it to the rest. The \
                 level keeps its goal.",
            ),
            item("Design.Tune", Self::Tune, "Tune the Level…", "Ctrl+M").tip(
                "Finds a few walls to build or remove, so that the level takes the minutes that \
                 you want, sets a trap, forces an order or gains a decoy.",
            ),
            Item::Unlisted("Suggestions", suggestions),
            Item::Unlisted("Galleries", galleries),
            Item::Unlisted("Drawing the Route", lines),
            Item::Separator,
        ];
        items.extend(goal);
        items
    }

    pub fn generate_items<C: From<Self>>() -> Vec<Item<C>> {
        vec![
            item("Job.Generate", Self::Generate, "Generate Levels…", "Ctrl+G")
                .tip("Makes new levels of a size and style that you choose."),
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
                        "Take Goal",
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
                set_goal("Keep Area", goal, document);
            }
            Self::AcceptChange => design.accepter.start(context),
            Self::ClearGoal => set_goal("Clear Goal", Goal::NONE, document),
            Self::Tune => design.tuner.open_form(analysis.minutes(), context),
            Self::ApplyTuning(index) => {
                let tuning = &design.tuner.tunings()[index];
                feedback.tell(WithIcons(format!("Tuned: {}", tuning.description)));
                document.edit("Tune", tuning.preview.level.clone());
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
                feedback.tell(WithIcons(format!("Applied: {}", suggestion.description)));
                document.edit("Apply Suggestion", suggestion.preview.level.clone());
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
