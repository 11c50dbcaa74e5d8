//! The route tool's controls, and what is wrong with a line that is being drawn.

use egui::Ui;

use super::parts::heading;
use crate::design::complete::has_inner_walls;
use crate::design::{Style, Walk};
use crate::editor::design::DesignCommand;
use crate::ui::widgets::fonts::{BODY, SMALL};
use crate::ui::widgets::{EditorLink, choices, prose, text_button};

pub fn show(ui: &mut Ui, link: &mut EditorLink<'_>) {
    let (design, grid) = (link.editor.design(), &link.editor.level().grid);
    let (drawing, has_gallery) = (design.drawing(), design.finisher().is_open());
    let buttons = [
        (DesignCommand::DrawRival.into(), tr!("panel-rival")),
        (DesignCommand::TakeBackStretch.into(), tr!("panel-take-back")),
        (DesignCommand::ClearLines.into(), tr!("panel-clear")),
    ];
    heading(ui, link, tr!("panel-route"), &buttons);
    if !has_inner_walls(grid) {
        ui.horizontal(|ui| {
            ui.style_mut().override_font_id = Some(SMALL);
            let styles = [Style::Maze, Style::Rooms, Style::Caves];
            let options = styles.map(|style| (style, style.title(), tr!("panel-style-tip")));
            let chosen = design.finisher().style().unwrap_or_default();
            if let Some(style) = choices(ui, Some(chosen), &options) {
                link.send(DesignCommand::WallsAroundRoute(style));
            }
        });
    }
    let help = match drawing.active {
        _ if !drawing.has_lines() => tr!("panel-draw-first"),
        Walk::Rival if !drawing.has_whole_rival() => tr!("panel-draw-rival"),
        _ if has_gallery => return,
        _ if !drawing.is_held() => {
            return text_button(ui, link, DesignCommand::Finish, tr!("panel-show-puzzles"));
        }
        _ => tr!("panel-draw-let-go"),
    };
    prose(ui, link, help, SMALL, link.look.faint());
    if let Some(flaw) =
        drawing.active_line().flaw.as_ref().filter(|_| drawing.has_lines() && !has_gallery)
    {
        prose(ui, link, &tr!("panel-flawed-line", flaw), BODY, link.look.caution);
    }
}
