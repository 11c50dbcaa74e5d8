//! The route tool's controls, and what is wrong with a line that is being drawn.

use egui::Ui;

use super::parts::heading;
use crate::design::complete::has_inner_walls;
use crate::design::{Style, Walk};
use crate::editor::design::DesignCommand;
use crate::ui::widgets::fonts::{BODY, SMALL};
use crate::ui::widgets::{EditorLink, choices, prose, text_button};
use crate::words::capitalised;

pub fn show(ui: &mut Ui, link: &mut EditorLink<'_>) {
    let (design, grid) = (link.editor.design(), &link.editor.level().grid);
    let (drawing, has_gallery) = (design.drawing(), design.finisher().is_open());
    let buttons = [
        (DesignCommand::DrawRival.into(), "Rival"),
        (DesignCommand::TakeBackStretch.into(), "Take Back"),
        (DesignCommand::ClearLines.into(), "Clear"),
    ];
    heading(ui, link, "Route", &buttons);
    if !has_inner_walls(grid) {
        ui.horizontal(|ui| {
            ui.style_mut().override_font_id = Some(SMALL);
            let styles = [Style::Maze, Style::Rooms, Style::Caves];
            let options = styles.map(|style| (style, capitalised(style), "The walls to build."));
            let chosen = design.finisher().style().unwrap_or_default();
            if let Some(style) = choices(ui, Some(chosen), &options) {
                link.send(DesignCommand::WallsAroundRoute(style));
            }
        });
    }
    let help = match drawing.active {
        _ if !drawing.has_lines() => {
            "Drag along the way that he should go, and turn back wherever a key should lie. The exit goes at the end."
        }
        Walk::Rival if !drawing.has_whole_rival() => {
            "Now draw the way that players should try, from the start to the end of the route."
        }
        _ if has_gallery => return,
        _ if !drawing.is_held() => {
            return text_button(ui, link, DesignCommand::Finish, "Show Puzzles");
        }
        _ => "Let go to see puzzles. You can then draw on.",
    };
    prose(ui, link, help, SMALL, link.look.faint());
    if let Some(flaw) =
        drawing.active_line().flaw.as_ref().filter(|_| drawing.has_lines() && !has_gallery)
    {
        prose(ui, link, &format!("{}.", capitalised(flaw)), BODY, link.look.caution);
    }
}
