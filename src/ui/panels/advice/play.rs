//! In play mode: the hints, and how the walk compares with the best route.

use egui::Ui;

use crate::editor::interaction::{Game, PlayCommand};
use crate::editor::view::ViewCommand;
use crate::measure::spaced;
use crate::ui::widgets::fonts::BODY;
use crate::ui::widgets::{EditorLink, prose, section, text_button};
use crate::words::visible;

pub fn show(ui: &mut Ui, link: &mut EditorLink<'_>, game: &Game) {
    if game.shows_best_route(link.editor.level()) {
        review(ui, link);
    } else if game.is_over(link.editor.level()) {
        section(ui, tr!("play-lost-title"));
        ui.label(tr!("play-lost-question"));
        ui.horizontal_wrapped(|ui| {
            text_button(ui, link, PlayCommand::Restart, tr!("play-try-again"));
            text_button(ui, link, PlayCommand::ShowBestRoute, tr!("play-show-the-best-route"));
        });
        ui.add_space(6.0);
    }
    if let Some(hint) = link.editor.level().hint() {
        ui.weak(tr!("play-authors-hint", hint = visible(hint)));
    }
    if let Some(direction) = link.editor.hint() {
        ui.colored_label(link.look.accent, tr!("play-best-step", direction = direction.word()));
    }
    if let Some(refusal) = game.refusal() {
        ui.colored_label(link.look.bad, refusal.to_string());
    }
}

fn review(ui: &mut Ui, link: &mut EditorLink<'_>) {
    let (editor, analysis) = (link.editor, link.editor.analysis());
    if editor.game_status().is_some_and(|game_status| !game_status.is_lost())
        && editor.can(ViewCommand::NextLevel)
    {
        text_button(ui, link, ViewCommand::NextLevel, tr!("play-next-level"));
    }
    section(ui, tr!("play-review-title"));
    let walks = [
        (tr!("play-your-walk"), editor.interaction().game().map(Game::trail)),
        (tr!("play-best-walk"), analysis.solved().and_then(|solved| solved.trail())),
    ];
    for (name, walk) in walks.into_iter().filter_map(|(name, walk)| Some((name, walk?))) {
        let text = tr!(
            "play-walk",
            name,
            minutes = walk.minutes(),
            order = format_args!("{:#}", spaced(&walk.order()))
        );
        prose(ui, link, &text, BODY, link.look.ink());
    }
    if let Some(review) = analysis.review() {
        ui.label(review.to_string());
    }
    ui.add_space(6.0);
}
