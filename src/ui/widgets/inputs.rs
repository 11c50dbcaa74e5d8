//! The one look of each kind of input. What is on or chosen is filled with the accent.

use std::ops::RangeInclusive;

use egui::emath::Numeric;
use egui::{
    Button, Checkbox, CornerRadius, DragValue, Response, RichText, TextEdit, Ui, Widget, vec2,
};

use super::fonts::{self, BODY};
use super::look::Look;

const ROUNDING: u8 = 6;
const NUMBER_WIDTH: f32 = 48.0;

/// A button that is on or off.
pub fn switch<'a>(ui: &Ui, text: &str, is_on: bool) -> Button<'a> {
    let look = Look::of(ui);
    match is_on {
        true => Button::new(RichText::new(text).color(look.on_accent))
            .selected(true)
            .fill(look.accent)
            .stroke((1.0, look.accent)),
        false => Button::new(text).selected(false),
    }
}

/// The button for what the user most likely wants next.
pub fn leading_button<'a>(ui: &Ui, text: &str) -> Button<'a> {
    let look = Look::of(ui);
    Button::new(RichText::new(text).font(fonts::semibold(BODY)).color(look.on_accent))
        .fill(look.accent)
}

/// Joined buttons, of which one is chosen. Each option has a name and a tip, which may be empty.
/// Returns the one that was clicked.
pub fn choices<T: PartialEq + Copy>(
    ui: &mut Ui,
    chosen: Option<T>,
    options: &[(T, impl AsRef<str>, &str)],
) -> Option<T> {
    let (spacing, mut clicked) = (ui.spacing().clone(), None);
    ui.spacing_mut().button_padding.x = 6.0;
    for (nth, (option, name, tip)) in options.iter().enumerate() {
        let is_last = nth + 1 == options.len();
        let [left, right] = [nth == 0, is_last].map(|is_end| if is_end { ROUNDING } else { 0 });
        // Neighbours share the line between them.
        ui.spacing_mut().item_spacing.x = if is_last { spacing.item_spacing.x } else { -1.0 };
        let button = switch(ui, name.as_ref(), chosen == Some(*option))
            .corner_radius(CornerRadius { nw: left, sw: left, ne: right, se: right });
        let response = ui.add(button.min_size(vec2(24.0, 0.0)));
        let response = if tip.is_empty() { response } else { response.on_hover_text(*tip) };
        clicked = clicked.or(response.clicked().then_some(*option));
    }
    *ui.spacing_mut() = spacing;
    clicked
}

pub fn tick_box<'a>(is_ticked: &'a mut bool, text: &'a str) -> impl Widget + 'a {
    move |ui: &mut Ui| {
        let look = Look::of(ui);
        let (fill, edge) =
            if *is_ticked { (look.accent, look.accent) } else { (look.field, look.faint()) };
        let restyle = |state: &mut egui::style::WidgetVisuals| {
            (state.bg_fill, state.bg_stroke.color) = (fill, edge);
            state.fg_stroke = (2.0, look.on_accent).into();
            state.corner_radius = CornerRadius::same(3);
        };
        let checkbox = match text {
            "" => Checkbox::without_text(is_ticked),
            _ => Checkbox::new(is_ticked, RichText::new(text).color(look.ink())),
        };
        restyled(ui, restyle, checkbox)
    }
}

pub fn line_box(text: &mut String) -> TextEdit<'_> {
    TextEdit::singleline(text).margin(vec2(6.0, 4.0))
}

/// It looks like a text box, and can also be dragged.
pub fn number_box<N: Numeric>(value: &mut N, range: RangeInclusive<N>) -> impl Widget + '_ {
    move |ui: &mut Ui| {
        let field = Look::of(ui).field;
        let size = vec2(NUMBER_WIDTH, ui.spacing().interact_size.y);
        let number = DragValue::new(value).range(range).speed(0.1).min_size(size);
        restyled(ui, |state| state.weak_bg_fill = field, number)
    }
}

/// Adds a widget in a changed style. In `Ui::scope` it could not wrap to the next line of a row.
fn restyled(
    ui: &mut Ui,
    restyle: impl Fn(&mut egui::style::WidgetVisuals),
    widget: impl Widget,
) -> Response {
    let usual = ui.style().clone();
    let states = &mut ui.visuals_mut().widgets;
    [&mut states.inactive, &mut states.hovered, &mut states.active].into_iter().for_each(restyle);
    let response = ui.add(widget);
    ui.set_style(usual);
    response
}
