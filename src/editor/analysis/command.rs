//! Commands that ask the solver for something, or act on what it found.

use super::Analysis;
use crate::editor::context::Context;
use crate::editor::document::Document;
use crate::editor::feedback::WithIcons;
use crate::editor::intent::Intent;
use crate::editor::menu::{Item, item};
use crate::editor::view::Playback;
use crate::editor::work::Workers;
use crate::maze::{Deadline, Level};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnalysisCommand {
    TightenDeadline,
    /// Holds an index into the list of repairs.
    ApplyRepair(usize),
    /// Holds an index into the list of rival routes.
    PlayRival(usize),
    NextRival,
    SortByDifficulty,
    WhatIf,
    CancelWork,
}

impl AnalysisCommand {
    pub fn repair_items<C: From<Self>>() -> Vec<Item<C>> {
        vec![
            item(
                "Analysis.TightenDeadline",
                Self::TightenDeadline,
                tr!("menu-set-the-tightest-t"),
                "T",
            )
            .tip(tr!("menu-set-the-tightest-t-tip")),
            item(
                "Analysis.ApplyRepair(0)",
                Self::ApplyRepair(0),
                tr!("menu-apply-the-first-repair"),
                "Ctrl+Enter",
            )
            .unlisted(tr!("menu-group-level")),
        ]
    }

    pub fn rival_items<C: From<Self>>() -> Vec<Item<C>> {
        vec![
            item("Analysis.NextRival", Self::NextRival, tr!("menu-play-next-rival-route"), "N")
                .tip(tr!("menu-play-next-rival-route-tip")),
        ]
    }

    pub fn pack_items<C: From<Self>>() -> Vec<Item<C>> {
        vec![
            item(
                "Analysis.SortByDifficulty",
                Self::SortByDifficulty,
                tr!("menu-sort-pack-by-difficulty"),
                "Alt+S",
            )
            .tip(tr!("menu-sort-pack-by-difficulty-tip")),
        ]
    }

    pub fn what_if_items<C: From<Self>>() -> Vec<Item<C>> {
        vec![
            item("Analysis.Overlay(WhatIf)", Self::WhatIf, tr!("menu-what-if"), "Q")
                .tip(tr!("menu-what-if-tip")),
        ]
    }

    pub fn cancel_items<C: From<Self>>() -> Vec<Item<C>> {
        vec![
            item(
                "Analysis.CancelWork",
                Self::CancelWork,
                tr!("menu-cancel-background-work"),
                "Shift+Esc",
            )
            .tip(tr!("menu-cancel-background-work-tip"))
            .unlisted(tr!("menu-group-work")),
        ]
    }

    pub fn intent(self) -> Intent {
        match self {
            Self::TightenDeadline | Self::ApplyRepair(_) => Intent::EditLevel,
            Self::SortByDifficulty => Intent::ChangePack,
            Self::PlayRival(_) | Self::NextRival | Self::WhatIf => Intent::Watch,
            Self::CancelWork => Intent::Ambient,
        }
    }

    pub fn is_available(self, analysis: &Analysis, document: &Document, workers: &Workers) -> bool {
        match self {
            Self::TightenDeadline => {
                tightest(analysis, document).is_some_and(|t| t != document.level().deadline)
            }
            Self::ApplyRepair(index) => {
                analysis.repairs().is_some_and(|repairs| index < repairs.found.len())
            }
            Self::PlayRival(index) => index < rival_count(analysis),
            Self::NextRival => rival_count(analysis) > 1,
            Self::SortByDifficulty => document.entries().len() > 1 && analysis.pack.is_measured(),
            Self::WhatIf => true,
            Self::CancelWork => workers.can_cancel(),
        }
    }

    pub fn is_on(self, analysis: &Analysis) -> Option<bool> {
        (self == Self::WhatIf).then_some(analysis.shows_what_if)
    }

    pub fn run(self, analysis: &mut Analysis, playback: &mut Playback, context: &mut Context<'_>) {
        let Context { document, feedback, workers } = context;
        match self {
            Self::TightenDeadline => {
                if let Some(deadline) = tightest(analysis, document) {
                    document.edit(
                        phrase!("undo-change-t"),
                        Level { deadline, ..document.level().clone() },
                    );
                }
            }
            Self::ApplyRepair(index) => {
                if let Some(preview) =
                    analysis.repairs().and_then(|repairs| repairs.found.get(index))
                {
                    feedback.tell(WithIcons(tr!(
                        "editor-repaired",
                        repair = format_args!("{:#}", preview.repair)
                    )));
                    document.edit(phrase!("undo-repair"), preview.level.clone());
                }
            }
            Self::PlayRival(index) => {
                analysis.current.rival = Some(index);
                playback.restart();
            }
            Self::NextRival => {
                let next = (analysis.current.rival.unwrap_or(0) + 1) % rival_count(analysis);
                Self::PlayRival(next).run(analysis, playback, context);
            }
            Self::SortByDifficulty => document.sort_by_key(phrase!("undo-sort"), |entry| {
                entry.difficulty().flatten().map_or(u32::MAX, |difficulty| difficulty.score)
            }),
            Self::WhatIf => analysis.shows_what_if ^= true,
            Self::CancelWork => workers.cancel(),
        }
    }
}

fn rival_count(analysis: &Analysis) -> usize {
    analysis.puzzle_info().map_or(0, |puzzle_info| puzzle_info.rivals.len())
}

fn tightest(analysis: &Analysis, document: &Document) -> Option<Deadline> {
    analysis.minutes().map(|minutes| document.level().goal().deadline_for(minutes))
}
