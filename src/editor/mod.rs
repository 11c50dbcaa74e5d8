//! The editor without its window: everything here can be driven and tested with no display.
//!
//! The window reads an [`Editor`], sends it [`Action`]s, and carries out its requests. The editor
//! only routes: each action goes to one part, which is handed what it needs and never the editor.

pub mod analysis;
pub mod bug_finder;
mod commands;
pub mod contest;
mod context;
pub mod design;
pub mod dialogs;
pub mod document;
pub mod export;
pub mod feedback;
pub mod files;
pub mod help;
pub mod intent;
pub mod interaction;
pub mod levels;
pub mod losses;
pub mod menu;
mod queries;
mod routing;
pub mod search;
pub mod settings;
pub mod timeline;
pub mod view;
pub mod work;

use std::path::PathBuf;

use analysis::Analysis;
use bug_finder::BugFinder;
pub use commands::{Action, Command, CommandMatch, clashes, menus, search, specs};
use contest::Contest;
use context::Context;
use design::Design;
use document::Document;
use feedback::Feedback;
use files::{Files, Profile};
use interaction::Interaction;
use search::SearchView;
use settings::Settings;
use view::{Languages, Playback, View};
use work::{Wake, Workers};

use crate::examples::Example;
use crate::format::Dialect;
use crate::maze::Level;

pub struct Editor {
    parts: Parts,
    document: Document,
    feedback: Feedback,
    /// Declared last, so that the parts' tasks are cancelled before dropping this waits for them.
    workers: Workers,
}

struct Parts {
    interaction: Interaction,
    analysis: Analysis,
    design: Design,
    files: Files,
    contest: Contest,
    bug_finder: BugFinder,
    search: SearchView,
    playback: Playback,
    view: View,
    settings: Settings,
}

/// What the editor opens on.
#[derive(Default)]
pub struct Start {
    pub profile: Profile,
    /// The levels to show until `file`, if any, has been read. If empty, a blank level is shown.
    pub levels: Vec<Level>,
    /// It takes the place of `levels`.
    pub example: Option<Example>,
    pub file: Option<PathBuf>,
    /// The index of the level to open, if not the one that `file` last showed.
    pub level: Option<usize>,
    /// The dialect of `file`, if it is judge text.
    pub dialect: Dialect,
    pub has_welcome: bool,
    pub languages: Languages,
}

impl Start {
    /// With no file, the editor reopens the last one. If that is gone too, it starts on an example.
    pub fn new(profile: Profile, file: Option<PathBuf>, level: Option<usize>) -> Self {
        let has_welcome = file.is_none() && profile.settings.shows_welcome;
        let file =
            file.or_else(|| profile.settings.recent.first().filter(|last| last.is_file()).cloned());
        let example = file.is_none().then_some(Example::Tour);
        Self { profile, file, example, has_welcome, level, ..Self::default() }
    }
}

impl Editor {
    pub fn new(
        Start { profile, levels, example, file, level, dialect, has_welcome, languages }: Start,
        wake: Wake,
    ) -> Self {
        let mut feedback = Feedback::default();
        languages.apply(&profile.settings, &mut feedback);
        let mut document =
            example.map_or_else(|| Document::of_levels(levels), Document::of_example);
        let mut workers = Workers::new(wake);
        let context = &mut Context {
            document: &mut document,
            feedback: &mut feedback,
            workers: &mut workers,
        };
        let mut files = Files::new(&profile, bug_finder::is_program, context);
        files.start_with(file, level, dialect, context);
        let parts = Parts {
            interaction: Interaction::default(),
            analysis: Analysis::default(),
            design: Design::new(profile.settings.generator),
            files,
            contest: Contest::default(),
            bug_finder: BugFinder::new(&profile.settings.program),
            search: SearchView::default(),
            playback: Playback::default(),
            view: View::new(has_welcome, languages),
            settings: profile.settings,
        };
        let mut editor = Self { parts, document, feedback, workers };
        editor.follow();
        editor
    }
}
