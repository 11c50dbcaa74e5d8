//! What is on screen and how it is shown. Nothing here changes a level.

mod playback;
mod screen;

pub use playback::{Playback, PlaybackCommand};
pub use screen::Screen;

use super::context::Context;
use super::document::Document;
use super::feedback::WindowRequest;
use super::intent::Intent;
use super::menu::{Item, item};
use super::settings::{Settings, Theme};

const ZOOM_STEP: f32 = 1.25;

pub struct View {
    pub(super) screen: Screen,
    shows_welcome: bool,
    only_failing: bool,
}

impl View {
    pub(super) fn new(shows_welcome: bool) -> Self {
        Self { screen: Screen::Level, shows_welcome, only_failing: false }
    }

    pub fn screen(&self) -> Screen {
        self.screen
    }

    pub fn shows_welcome(&self) -> bool {
        self.shows_welcome
    }

    pub(super) fn close_welcome(&mut self) {
        self.shows_welcome = false;
    }
    /// Whether the level list shows only the levels that fail.
    pub fn only_failing(&self) -> bool {
        self.only_failing
    }

    /// The levels above and below the open one in the list.
    fn neighbours(&self, document: &Document, failing: &[usize]) -> [Option<usize>; 2] {
        let current = document.current();
        if !self.only_failing {
            return [
                current.checked_sub(1),
                Some(current + 1).filter(|&next| next < document.entries().len()),
            ];
        }
        let (before, after) = failing.split_at(failing.partition_point(|&index| index < current));
        [before.last(), after.iter().find(|&&index| index > current)].map(|index| index.copied())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ViewCommand {
    /// Holds the level's index in the pack.
    OpenLevel(usize),
    /// Ctrl+click and Shift+click in the list.
    ToggleLevel(usize),
    SelectUpTo(usize),
    PreviousLevel,
    NextLevel,
    SelectPrevious,
    SelectNext,
    /// Shows the screen, or goes back from it to the level.
    Toggle(Screen),
    ZoomIn,
    ZoomOut,
    Fit,
    ShowRoute,
    TextPanel,
    LevelList,
    OnlyFailing,
    Theme(Theme),
    /// In percent.
    Scale(u16),
    SeveralExits,
    Coach,
    PlayUnasked,
    Welcome,
    WelcomeAtStart,
}

impl ViewCommand {
    pub const OVERVIEW: Self = Self::Toggle(Screen::Pack);
    pub const FULL_SEARCH: Self = Self::Toggle(Screen::Search);

    pub fn overview_items<C: From<Self>>() -> Vec<Item<C>> {
        vec![item("Level.EditCover", Self::OVERVIEW, "Overview of the Pack", "Shift+F2").tip(
            "Shows all levels and their difficulty. Reorder them there, and edit each name and \
             hint, the title and the author.",
        )]
    }

    pub fn full_search_items<C: From<Self>>() -> Vec<Item<C>> {
        vec![item("View.FullSearch", Self::FULL_SEARCH, "Present the Search", "F11").tip(
            "Fills the window with the search, as for a projector. The arrow keys step through the minutes.",
        )]
    }

    pub fn level_items<C: From<Self>>() -> Vec<Item<C>> {
        let items = vec![
            item("View.PreviousLevel", Self::PreviousLevel, "Previous Level", "PageUp"),
            item("View.NextLevel", Self::NextLevel, "Next Level", "PageDown")
                .tip("Opens the next level of the pack."),
            item(
                "View.SelectPrevious",
                Self::SelectPrevious,
                "Select the Previous Too",
                "Shift+PageUp",
            ),
            item("View.SelectNext", Self::SelectNext, "Select the Next Too", "Shift+PageDown"),
        ];
        vec![Item::Submenu("Go to Level", items)]
    }

    pub fn maze_items<C: From<Self>>() -> Vec<Item<C>> {
        vec![
            item("View.ZoomIn", Self::ZoomIn, "Zoom In", "Ctrl+= Ctrl+Plus Ctrl+Shift+Plus")
                .tip("Makes the cells larger. Ctrl and the wheel do it too."),
            item("View.ZoomOut", Self::ZoomOut, "Zoom Out", "Ctrl+-")
                .tip("Makes the cells smaller."),
            item("View.Fit", Self::Fit, "Fit to Window", "Ctrl+0")
                .tip("Shows the whole level again."),
            Item::Separator,
            item("View.ShowRoute", Self::ShowRoute, "Show the Route", "R").tip(
                "Shows the best route, each part in the colour of the key that it leads to. \
                 Hide it to solve the level by eye.",
            ),
        ]
    }

    pub fn window_items<C: From<Self>>() -> Vec<Item<C>> {
        let themes = vec![
            item("View.Theme(System)", Self::Theme(Theme::System), "Follow the System", ""),
            item("View.Theme(Light)", Self::Theme(Theme::Light), "Light", ""),
            item("View.Theme(Dark)", Self::Theme(Theme::Dark), "Dark", ""),
        ];
        let scales = [80, 100, 125, 150, 200].map(|percent| {
            item(
                &format!("View.Scale({percent})"),
                Self::Scale(percent),
                &format!("{percent}%"),
                "",
            )
        });
        vec![
            item("View.TextPanel", Self::TextPanel, "Judge Text Panel", "Ctrl+T")
                .tip("Shows this level as judge text, which you can edit or copy."),
            item("View.LevelList", Self::LevelList, "Level List", "Ctrl+Shift+T"),
            item("View.OnlyFailing", Self::OnlyFailing, "Only Levels That Fail", "Ctrl+F")
                .tip("Lists only the levels that cannot be escaped in time or miss their goal."),
            Item::Separator,
            Item::Submenu("Theme", themes),
            Item::Submenu("Interface Scale", scales.into()),
        ]
    }

    pub fn exits_items<C: From<Self>>() -> Vec<Item<C>> {
        vec![
            item("View.SeveralExits", Self::SeveralExits, "Allow Several Exits", "")
                .tip("Painting an exit then adds one, and does not move the first."),
        ]
    }

    pub fn coach_items<C: From<Self>>() -> Vec<Item<C>> {
        vec![
            item("View.Coach", Self::Coach, "Coach Me While I Play", "Shift+P")
                .tip("Tells you after each step whether you can still get out in time.")
                .unlisted("While Playing"),
        ]
    }

    pub fn playback_items<C: From<Self>>() -> Vec<Item<C>> {
        vec![item("View.PlayUnasked", Self::PlayUnasked, "Auto-play", "Shift+R").tip(
            "Plays the route each time that you open a level. Turn it off if that \
                 distracts you.",
        )]
    }

    pub fn welcome_items<C: From<Self>>() -> Vec<Item<C>> {
        vec![
            item("View.Welcome", Self::Welcome, "Welcome", "")
                .tip("Shows or hides the rules and the ways to start."),
            Item::Unlisted(
                "Welcome",
                vec![
                    item(
                        "View.WelcomeAtStart",
                        Self::WelcomeAtStart,
                        "Show the Welcome at Start",
                        "",
                    )
                    .tip(
                        "Turn this off once you know the rules. The Help menu can still show them.",
                    ),
                ],
            ),
        ]
    }

    pub fn intent(self) -> Intent {
        match self {
            Self::OpenLevel(_) | Self::PreviousLevel | Self::NextLevel => Intent::UsePack,
            Self::ToggleLevel(_)
            | Self::SelectUpTo(_)
            | Self::SelectPrevious
            | Self::SelectNext => Intent::TakeOver,
            Self::Toggle(_) => Intent::TakeOver,
            Self::ShowRoute => Intent::Watch,
            // A panel may hold the field that is being typed in.
            Self::TextPanel | Self::SeveralExits => Intent::UsePack,
            Self::ZoomIn
            | Self::ZoomOut
            | Self::Fit
            | Self::LevelList
            | Self::OnlyFailing
            | Self::Coach
            | Self::PlayUnasked
            | Self::Welcome
            | Self::WelcomeAtStart
            | Self::Theme(_)
            | Self::Scale(_) => Intent::Ambient,
        }
    }

    /// `failing` holds the indices of the levels that fail.
    pub fn is_available(self, view: &View, document: &Document, failing: &[usize]) -> bool {
        let [previous, next] = view.neighbours(document, failing);
        match self {
            Self::PreviousLevel | Self::SelectPrevious => previous.is_some(),
            Self::NextLevel | Self::SelectNext => next.is_some(),
            _ => true,
        }
    }

    pub fn is_on(self, view: &View, settings: &Settings) -> Option<bool> {
        Some(match self {
            Self::Toggle(screen) => view.screen == screen,
            Self::ShowRoute => settings.shows_route,
            Self::TextPanel => settings.shows_text,
            Self::LevelList => settings.shows_levels,
            Self::OnlyFailing => view.only_failing,
            Self::Theme(theme) => settings.theme == theme,
            Self::Scale(percent) => settings.scale_percent == percent,
            Self::SeveralExits => settings.several_exits,
            Self::Coach => settings.coaches,
            Self::PlayUnasked => settings.plays_route,
            Self::Welcome => view.shows_welcome,
            Self::WelcomeAtStart => settings.shows_welcome,
            _ => return None,
        })
    }

    pub fn run(
        self,
        view: &mut View,
        settings: &mut Settings,
        failing: &[usize],
        context: &mut Context<'_>,
    ) {
        let Context { document, feedback, .. } = context;
        let [previous, next] = view.neighbours(document, failing);
        let is_listed = |index| !view.only_failing || failing.binary_search(&index).is_ok();
        let mut select_up_to = |index| document.extend_selection(index, is_listed);
        match self {
            Self::OpenLevel(index) => document.select(index),
            Self::PreviousLevel => {
                if let Some(index) = previous {
                    document.select(index);
                }
            }
            Self::NextLevel => {
                if let Some(index) = next {
                    document.select(index);
                }
            }
            Self::ToggleLevel(index) => document.toggle_selected(index),
            Self::SelectUpTo(index) => select_up_to(index),
            Self::SelectPrevious => {
                if let Some(index) = previous {
                    select_up_to(index);
                }
            }
            Self::SelectNext => {
                if let Some(index) = next {
                    select_up_to(index);
                }
            }
            Self::Toggle(screen) => view.screen = screen,
            Self::ZoomIn => feedback.request(WindowRequest::Zoom(Some(ZOOM_STEP))),
            Self::ZoomOut => feedback.request(WindowRequest::Zoom(Some(1.0 / ZOOM_STEP))),
            Self::Fit => feedback.request(WindowRequest::Zoom(None)),
            Self::ShowRoute => settings.shows_route ^= true,
            Self::TextPanel => settings.shows_text ^= true,
            Self::LevelList => settings.shows_levels ^= true,
            Self::OnlyFailing => view.only_failing ^= true,
            Self::Theme(theme) => settings.theme = theme,
            Self::Scale(percent) => settings.scale_percent = percent,
            Self::SeveralExits => settings.several_exits ^= true,
            Self::Coach => settings.coaches ^= true,
            Self::PlayUnasked => settings.plays_route ^= true,
            Self::Welcome => view.shows_welcome ^= true,
            Self::WelcomeAtStart => settings.shows_welcome ^= true,
        }
    }
}
