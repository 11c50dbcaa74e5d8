//! What is on screen and how it is shown. Nothing here changes a level.

mod language;
mod playback;
mod screen;

pub use language::Languages;
pub use playback::{Playback, PlaybackCommand};
pub use screen::Screen;

use super::context::Context;
use super::document::Document;
use super::feedback::WindowRequest;
use super::intent::Intent;
use super::menu::{Item, item};
use super::settings::{Settings, Theme};
use crate::translation::Locale;

const ZOOM_STEP: f32 = 1.25;

pub struct View {
    pub(super) screen: Screen,
    shows_welcome: bool,
    only_failing: bool,
    languages: Languages,
}

impl View {
    pub(super) fn new(shows_welcome: bool, languages: Languages) -> Self {
        Self { screen: Screen::Level, shows_welcome, only_failing: false, languages }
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
    /// `None` follows the system.
    Language(Option<Locale>),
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
        vec![
            item("Level.EditCover", Self::OVERVIEW, tr!("menu-overview-of-the-pack"), "Shift+F2")
                .tip(tr!("menu-overview-of-the-pack-tip")),
        ]
    }

    pub fn full_search_items<C: From<Self>>() -> Vec<Item<C>> {
        vec![
            item("View.FullSearch", Self::FULL_SEARCH, tr!("menu-present-the-search"), "F11")
                .tip(tr!("menu-present-the-search-tip")),
        ]
    }

    pub fn level_items<C: From<Self>>() -> Vec<Item<C>> {
        let items = vec![
            item("View.PreviousLevel", Self::PreviousLevel, tr!("menu-previous-level"), "PageUp"),
            item("View.NextLevel", Self::NextLevel, tr!("menu-next-level"), "PageDown")
                .tip(tr!("menu-next-level-tip")),
            item(
                "View.SelectPrevious",
                Self::SelectPrevious,
                tr!("menu-select-the-previous-too"),
                "Shift+PageUp",
            ),
            item(
                "View.SelectNext",
                Self::SelectNext,
                tr!("menu-select-the-next-too"),
                "Shift+PageDown",
            ),
        ];
        vec![
            Item::Submenu(tr!("menu-group-go-to-level"), items),
            item(
                "View.OnlyFailing",
                Self::OnlyFailing,
                tr!("menu-only-levels-that-fail"),
                "Ctrl+F",
            )
            .tip(tr!("menu-only-levels-that-fail-tip")),
        ]
    }

    pub fn maze_items<C: From<Self>>() -> Vec<Item<C>> {
        vec![
            item(
                "View.ZoomIn",
                Self::ZoomIn,
                tr!("menu-zoom-in"),
                "Ctrl+= Ctrl+Plus Ctrl+Shift+Plus",
            )
            .tip(tr!("menu-zoom-in-tip")),
            item("View.ZoomOut", Self::ZoomOut, tr!("menu-zoom-out"), "Ctrl+-")
                .tip(tr!("menu-zoom-out-tip")),
            item("View.Fit", Self::Fit, tr!("menu-fit-to-window"), "Ctrl+0")
                .tip(tr!("menu-fit-to-window-tip")),
            Item::Separator,
            item("View.ShowRoute", Self::ShowRoute, tr!("menu-show-the-route"), "R")
                .tip(tr!("menu-show-the-route-tip")),
        ]
    }

    pub fn window_items<C: From<Self>>() -> Vec<Item<C>> {
        let themes = vec![
            item(
                "View.Theme(System)",
                Self::Theme(Theme::System),
                tr!("menu-follow-the-system"),
                "",
            ),
            item("View.Theme(Light)", Self::Theme(Theme::Light), tr!("menu-light"), ""),
            item("View.Theme(Dark)", Self::Theme(Theme::Dark), tr!("menu-dark"), ""),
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
            item("View.TextPanel", Self::TextPanel, tr!("menu-judge-text-panel"), "Ctrl+T")
                .tip(tr!("menu-judge-text-panel-tip")),
            item("View.LevelList", Self::LevelList, tr!("menu-level-list"), "Ctrl+Shift+T"),
            Item::Separator,
            Item::Submenu(tr!("menu-group-theme"), themes),
            Item::Submenu(tr!("menu-group-interface-scale"), scales.into()),
            language::menu(),
        ]
    }

    pub fn exits_items<C: From<Self>>() -> Vec<Item<C>> {
        vec![
            item("View.SeveralExits", Self::SeveralExits, tr!("menu-allow-several-exits"), "")
                .tip(tr!("menu-allow-several-exits-tip")),
        ]
    }

    pub fn coach_items<C: From<Self>>() -> Vec<Item<C>> {
        vec![
            item("View.Coach", Self::Coach, tr!("menu-coach-me"), "Shift+P")
                .tip(tr!("menu-coach-me-tip"))
                .unlisted(tr!("menu-group-while-playing")),
        ]
    }

    pub fn playback_items<C: From<Self>>() -> Vec<Item<C>> {
        vec![
            item("View.PlayUnasked", Self::PlayUnasked, tr!("menu-auto-play"), "Shift+R")
                .tip(tr!("menu-auto-play-tip")),
        ]
    }

    pub fn welcome_items<C: From<Self>>() -> Vec<Item<C>> {
        vec![
            item("View.Welcome", Self::Welcome, tr!("menu-welcome"), "")
                .tip(tr!("menu-welcome-tip")),
            Item::Unlisted(
                tr!("menu-group-welcome"),
                vec![
                    item(
                        "View.WelcomeAtStart",
                        Self::WelcomeAtStart,
                        tr!("menu-show-welcome-start"),
                        "",
                    )
                    .tip(tr!("menu-show-welcome-start-tip")),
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
            | Self::Language(_)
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
            Self::Language(choice) => view.languages.choice(settings) == choice,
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
            Self::Language(choice) => view.languages.choose(choice, settings, context),
            Self::Scale(percent) => settings.scale_percent = percent,
            Self::SeveralExits => settings.several_exits ^= true,
            Self::Coach => settings.coaches ^= true,
            Self::PlayUnasked => settings.plays_route ^= true,
            Self::Welcome => view.shows_welcome ^= true,
            Self::WelcomeAtStart => settings.shows_welcome ^= true,
        }
    }
}
