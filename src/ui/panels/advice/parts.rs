//! What the lists of advice are made of.

use egui::{Align, Button, Id, Pos2, Response, RichText, Role, Sense, Ui, WidgetInfo, vec2};

use crate::editor::Command;
use crate::explain::Finding;
use crate::maze::without_icons;
use crate::picture::RouteArt;
use crate::ui::widgets;
use crate::ui::widgets::fonts::{BODY, SMALL};
use crate::ui::widgets::look::Look;
use crate::ui::widgets::{EditorLink, Highlight};

/// After a click the panel changes under the pointer, which must move this far to point again.
const LEAST_MOVE: f32 = 8.0;

fn last_click() -> Id {
    Id::unique("last click")
}

/// Notes where the pointer was last released, until it has moved away from there.
pub fn follow_pointer(ui: &Ui) {
    let (at, is_released) =
        ui.input(|input| (input.pointer.latest_pos(), input.pointer.any_released()));
    ui.data_mut(|data| {
        let clicked = data.get_temp_mut_or_default::<Option<Pos2>>(last_click());
        let is_near = |clicked: &Pos2| at.is_some_and(|at| at.distance(*clicked) < LEAST_MOVE);
        *clicked = if is_released { at } else { clicked.filter(is_near) };
    });
}

pub fn is_pointed_at(response: &Response) -> bool {
    let clicked = response.ctx.data(|data| data.get_temp::<Option<Pos2>>(last_click()));
    (response.hovered() && clicked.flatten().is_none()) || response.has_focus()
}

/// A section's title, with any buttons at the end of its line.
pub fn heading(ui: &mut Ui, link: &mut EditorLink<'_>, title: &str, buttons: &[(Command, &str)]) {
    ui.add_space(7.0);
    ui.horizontal(|ui| {
        widgets::section(ui, title);
        ui.with_layout(egui::Layout::right_to_left(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            ui.spacing_mut().button_padding = vec2(6.0, 1.0);
            ui.style_mut().override_font_id = Some(SMALL);
            for &(command, text) in buttons.iter().rev() {
                widgets::text_button(ui, link, command, text);
            }
        });
    });
}

/// Draws the first `usual` items of a list, and the others on request.
pub fn short_list(
    ui: &mut Ui,
    link: &mut EditorLink<'_>,
    listing: Listing,
    [usual, total]: [usize; 2],
    mut item: impl FnMut(&mut Ui, &mut EditorLink<'_>, usize),
) {
    // The request holds for as long as the same level is open.
    let (id, level) = (Id::unique(("short list", listing)), link.editor.shown().id());
    let is_whole = ui.data(|data| data.get_temp(id)) == Some(Some(level));
    for index in 0..if is_whole { total } else { usual.min(total) } {
        item(ui, link, index);
    }
    if total <= usual {
        return;
    }
    let text =
        if is_whole { listing.show_fewer().into() } else { listing.show_more(total - usual) };
    let text = RichText::new(text).small().color(link.look.accent);
    if ui.add(Button::new(text).small().frame_when_inactive(false)).clicked() {
        ui.data_mut(|data| data.insert_temp(id, (!is_whole).then_some(level)));
    }
}

/// What a short list holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Listing {
    Notes,
    Reasons,
    Repairs,
    Routes,
}

impl Listing {
    fn show_more(self, more: usize) -> String {
        match self {
            Self::Notes => tr!("panel-more-notes", more),
            Self::Reasons => tr!("panel-more-reasons", more),
            Self::Repairs => tr!("panel-more-repairs", more),
            Self::Routes => tr!("panel-more-routes", more),
        }
    }

    fn show_fewer(self) -> &'static str {
        match self {
            Self::Notes => tr!("panel-fewer-notes"),
            Self::Reasons => tr!("panel-fewer-reasons"),
            Self::Repairs => tr!("panel-fewer-repairs"),
            Self::Routes => tr!("panel-fewer-routes"),
        }
    }
}

/// What is out of date keeps its place while it fades away, so that the list does not jump.
pub fn fading(ui: &mut Ui, name: &str, is_current: bool, contents: impl FnOnce(&mut Ui)) {
    let opacity = ui.ctx().animate_bool_with_time(
        egui::Id::unique(name),
        is_current,
        if is_current { 0.0 } else { 0.12 },
    );
    if opacity > 0.0 {
        ui.scope(|ui| {
            ui.multiply_opacity(opacity);
            contents(ui);
        });
    }
}

/// A row that lights up when it is pointed at. `name` may hold icons.
pub fn row(ui: &mut Ui, name: &str, is_button: bool, contents: impl FnOnce(&mut Ui)) -> Response {
    let margin = if is_button { vec2(7.0, 2.0) } else { vec2(2.0, 1.0) };
    let mut frame = egui::Frame::NONE.inner_margin(margin).corner_radius(7);
    frame.stroke.width = 1.0;
    let mut prepared = frame.begin(ui);
    prepared.content_ui.take_available_width();
    contents(&mut prepared.content_ui);
    let (sense, role) =
        if is_button { (Sense::click(), Role::Button) } else { (Sense::FOCUSABLE, Role::ListItem) };
    let response = prepared.allocate_space(ui).interact(sense);
    response.widget_info(|| WidgetInfo::labeled(role, true, without_icons(name)));
    let look = Look::of(ui);
    if is_pointed_at(&response) {
        prepared.frame.fill = look.tinted(look.accent);
        prepared.frame.stroke.color = look.accent;
    } else if is_button {
        prepared.frame.fill = look.card;
        prepared.frame.stroke.color = look.line;
    }
    prepared.paint(ui);
    response
}

/// Draws a finding's sentence. While it is pointed at, returns what the maze should show.
pub fn sentence<'a>(
    ui: &mut Ui,
    link: &mut EditorLink<'_>,
    (finding, bypass): &'a (Finding, Option<RouteArt>),
) -> Option<Highlight<'a>> {
    let text = format!("{finding:#}");
    let response =
        row(ui, &text, false, |ui| widgets::prose(ui, link, &text, BODY, link.look.ink()));
    let is_current = link.editor.analysis().explanation().is_some();
    (is_current && is_pointed_at(&response)).then_some(match bypass {
        Some(route) => Highlight::Route(route, &finding.cells),
        None => Highlight::Cells(&finding.cells),
    })
}
