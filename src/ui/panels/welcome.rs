//! The first thing that a new user sees: what this is, the rules, and the ways to start.

use egui::{Align, Frame, Layout, Margin, Panel, Ui, Vec2};

use crate::editor::bug_finder::BugCommand;
use crate::editor::files::FileCommand;
use crate::editor::view::ViewCommand;
use crate::maze::{Letter, Tile};
use crate::ui::widgets::fonts::BODY;
use crate::ui::widgets::icons::Icon;
use crate::ui::widgets::{EditorLink, checkbox, explained, icons, prose, text_button, tool_box};

/// In a shorter window the maze comes first. F1 has the rules too.
const LEAST_HEIGHT_FOR_RULES: f32 = 380.0;

pub fn show(ui: &mut Ui, link: &mut EditorLink<'_>) {
    let (editor, look) = (link.editor, link.look);
    if !editor.view().shows_welcome()
        || editor.shows_search()
        || editor.interaction().game().is_some()
    {
        return;
    }
    let has_room_for_rules = ui.available_height() >= LEAST_HEIGHT_FOR_RULES;
    let frame = Frame::NONE.fill(look.card).inner_margin(Margin::symmetric(12, 8));
    Panel::top("welcome").frame(frame).resizable(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.horizontal(|ui| {
            let is_example = editor.document().example().is_some();
            let title =
                if is_example { tr!("panel-welcome-example") } else { tr!("panel-welcome") };
            ui.heading(title);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let close =
                    tool_box(ui, tr!("panel-close-the-welcome"), Vec2::splat(24.0), true, None);
                icons::paint(ui.painter(), Icon::Cross, close.rect.center(), 14.0, look.ink());
                if explained(close, tr!("common-close"), "", tr!("panel-welcome-close-tip"))
                    .clicked()
                {
                    link.send(ViewCommand::Welcome);
                }
            });
        });
        for rule in rules().into_iter().filter(|_| has_room_for_rules) {
            prose(ui, link, &rule, BODY, look.ink());
        }
        ui.add_space(5.0);
        ui.horizontal_wrapped(|ui| {
            text_button(ui, link, FileCommand::New, tr!("panel-new-level"));
            text_button(ui, link, FileCommand::NewFromText, tr!("panel-paste-judge-input"));
            text_button(ui, link, FileCommand::Open, tr!("panel-open"));
            text_button(ui, link, BugCommand::Toggle, tr!("panel-find-my-bug"));
            ui.add_space(8.0);
            checkbox(ui, link, ViewCommand::WelcomeAtStart, tr!("panel-show-this-at-start"));
        });
    });
}

fn rules() -> [String; 3] {
    let letter = Letter::nth(0);
    let [start, exit, key, door] =
        [Tile::Start, Tile::Exit, Tile::Key(letter), Tile::Door(letter)].map(Tile::icon);
    [
        tr!("panel-rule-walk", start, exit),
        tr!("panel-rule-keys", key, door),
        tr!("panel-rule-deadline").into(),
    ]
}
