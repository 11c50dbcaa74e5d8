//! The window's colours and style, light and dark.

use egui::{Color32, CornerRadius, Stroke, TextStyle, vec2};

use super::fonts;
use super::fonts::{BODY, CODE, SMALL};
use crate::format::Dialect;
use crate::picture::{Colour, Colours};
use crate::solve::Verdict;

pub struct Look {
    pub art: &'static Colours,
    pub panel: Color32,
    pub card: Color32,
    pub control: Color32,
    pub field: Color32,
    pub line: Color32,
    pub accent: Color32,
    pub on_accent: Color32,
    pub good: Color32,
    pub caution: Color32,
    pub bad: Color32,
    /// For a change that is neither good nor bad. The accent would be too near the walls' blue.
    pub changed: Color32,
}

pub fn colour(Colour([red, green, blue, alpha]): Colour) -> Color32 {
    Color32::from_rgba_unmultiplied(red, green, blue, alpha)
}

const fn hex(rgb: u32) -> Color32 {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

pub const LIGHT: Look = Look {
    art: &Colours::LIGHT,
    panel: hex(0xFAF6EC),
    card: hex(0xFFFFFF),
    control: hex(0xEEE7D7),
    field: hex(0xFFFFFF),
    line: hex(0xDAD1BC),
    accent: hex(0x2F4FBF),
    on_accent: hex(0xFFFFFF),
    good: hex(0x08663F),
    caution: hex(0x854A00),
    bad: hex(0xAD1E2B),
    changed: hex(0x9B30D9),
};

pub const DARK: Look = Look {
    art: &Colours::DARK,
    panel: hex(0x181C2A),
    card: hex(0x212739),
    control: hex(0x2A3148),
    field: hex(0x10131D),
    line: hex(0x323A55),
    accent: hex(0x8FABFF),
    on_accent: hex(0x10131D),
    good: hex(0x55D99A),
    caution: hex(0xFFC255),
    bad: hex(0xFF808A),
    changed: hex(0xD23CFF),
};

impl Look {
    pub fn of(ui: &egui::Ui) -> &'static Self {
        if ui.visuals().dark_mode { &DARK } else { &LIGHT }
    }

    /// With the colours that this judge gives to its keys.
    pub fn for_judge(ui: &egui::Ui, judge: Dialect) -> &'static Self {
        match (judge, ui.visuals().dark_mode) {
            (Dialect::Cerc, true) => {
                &Self { art: &Colours { is_blue_first: true, ..Colours::DARK }, ..DARK }
            }
            (Dialect::Cerc, false) => {
                &Self { art: &Colours { is_blue_first: true, ..Colours::LIGHT }, ..LIGHT }
            }
            _ => Self::of(ui),
        }
    }

    pub fn ink(&self) -> Color32 {
        colour(self.art.ink)
    }

    pub fn faint(&self) -> Color32 {
        colour(self.art.faint_ink)
    }

    /// The panel's colour, lightly tinted with `tone`.
    pub fn tinted(&self, tone: Color32) -> Color32 {
        self.panel.lerp_to_gamma(tone, 0.16)
    }

    pub fn tone(&self, verdict: Verdict) -> Color32 {
        match verdict {
            Verdict::Escaped => self.good,
            Verdict::TooSlow => self.caution,
            Verdict::LockedOut | Verdict::WalledOff => self.bad,
            Verdict::Incomplete => self.faint(),
        }
    }

    fn apply_to(&self, style: &mut egui::Style) {
        style.text_styles.extend([
            (TextStyle::Small, SMALL),
            (TextStyle::Body, BODY),
            (TextStyle::Button, BODY),
            (TextStyle::Heading, fonts::title()),
            (TextStyle::Monospace, CODE),
        ]);
        style.interaction.selectable_labels = false;
        style.spacing.item_spacing = vec2(6.0, 5.0);
        style.spacing.button_padding = vec2(8.0, 3.0);
        style.spacing.interact_size.y = 23.0;
        style.spacing.scroll =
            egui::style::ScrollStyle { bar_width: 6.0, ..egui::style::ScrollStyle::solid() };
        let visuals = &mut style.visuals;
        visuals.panel_fill = self.panel;
        visuals.window_fill = self.panel;
        visuals.extreme_bg_color = self.field;
        visuals.faint_bg_color = self.card;
        visuals.warn_fg_color = self.caution;
        visuals.error_fg_color = self.bad;
        visuals.weak_text_color = Some(self.faint());
        visuals.window_stroke = Stroke::new(1.0, self.line);
        visuals.window_corner_radius = CornerRadius::same(10);
        visuals.menu_corner_radius = CornerRadius::same(8);
        visuals.selection.bg_fill = self.panel.lerp_to_gamma(self.accent, 0.2);
        visuals.selection.stroke = Stroke::new(1.5, self.ink());
        // A blinking caret would keep an idle window drawing.
        visuals.text_cursor.blink = false;
        visuals.text_cursor.stroke.color = self.accent;
        let widgets = &mut visuals.widgets;
        let lit = self.control.lerp_to_gamma(self.accent, 0.18);
        for (state, fill, edge) in [
            (&mut widgets.noninteractive, self.panel, self.line),
            (&mut widgets.inactive, self.control, self.line),
            (&mut widgets.hovered, lit, self.accent),
            (&mut widgets.active, lit, self.accent),
            (&mut widgets.open, lit, self.line),
        ] {
            // A scroll bar's handle has this colour, and must stand out from the panel.
            state.bg_fill = fill.lerp_to_gamma(self.faint(), 0.3);
            state.weak_bg_fill = fill;
            state.expansion = 0.0;
            state.bg_stroke = Stroke::new(1.0, edge);
            state.fg_stroke = Stroke::new(1.4, self.ink());
            state.corner_radius = CornerRadius::same(6);
        }
    }
}

pub fn install(ctx: &egui::Context) {
    ctx.style_mut_of(egui::Theme::Light, |style| LIGHT.apply_to(style));
    ctx.style_mut_of(egui::Theme::Dark, |style| DARK.apply_to(style));
    ctx.options_mut(|options| {
        options.zoom_with_keyboard = false;
        options.quit_shortcuts.clear();
    });
}
