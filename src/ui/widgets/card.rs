//! A level as a card in a gallery: a small picture with two lines under it.

use egui::{Id, Rect, Response, Role, Sense, Shape, StrokeKind, Ui, Vec2, WidgetInfo, vec2};

use super::fonts::SMALL;
use super::icons::{self, Icon};
use super::link::EditorLink;
use super::prose::Prose;
use crate::maze::{Grid, Position, Trail, without_icons};

const LINE_HEIGHT: f32 = 15.0;
const MARGIN: f32 = 4.0;

#[derive(Default)]
pub struct Card<'a> {
    /// `None` while the level is being searched for.
    pub grid: Option<&'a Grid>,
    pub route: Option<&'a Trail>,
    /// The cells to put a ring round.
    pub marked: &'a [Position],
    /// It may hold icons.
    pub caption: [&'a str; 2],
    pub has_warning: bool,
    /// Whether it is the chosen one, if one card of the gallery is.
    pub is_chosen: Option<bool>,
}

impl Card<'_> {
    /// The height of everything but the picture.
    pub const CAPTION_HEIGHT: f32 = 2.0 * (LINE_HEIGHT + MARGIN);

    /// The height of a card of this width whose picture is `picture` times as high as it is wide.
    pub fn height(width: f32, picture: f32) -> f32 {
        (width - 2.0 * MARGIN) * picture.clamp(0.5, 1.0) + Self::CAPTION_HEIGHT
    }

    /// `name` is for a screen reader, and may hold icons.
    pub fn show(
        &self,
        ui: &Ui,
        link: &mut EditorLink<'_>,
        rect: Rect,
        id: Id,
        name: &str,
    ) -> Response {
        let (look, painter) = (link.look, ui.painter());
        let response = ui.interact(
            rect,
            id,
            if self.grid.is_some() { Sense::click() } else { Sense::hover() },
        );
        response.widget_info(|| match self.is_chosen {
            Some(is_chosen) => {
                WidgetInfo::selected(Role::Button, true, is_chosen, without_icons(name))
            }
            None => WidgetInfo::labeled(Role::Button, true, without_icons(name)),
        });
        let is_lit = self.grid.is_some() && (response.hovered() || response.has_focus());
        let (fill, edge) = match self.is_chosen {
            Some(true) => (look.tinted(look.accent), (2.5, look.accent)),
            _ if is_lit => (look.tinted(look.accent), (1.0, look.accent)),
            _ => (look.card, (1.0, look.line)),
        };
        painter.rect(rect, 8.0, fill, edge, StrokeKind::Inside);
        let inner = rect.shrink(MARGIN);
        let (picture, text) = inner.split_top_bottom_at_y(inner.bottom() - 2.0 * LINE_HEIGHT);
        self.paint_picture(ui, link, picture.shrink(1.0));
        let inks = [look.ink(), if self.has_warning { look.caution } else { look.faint() }];
        for (nth, (line, ink)) in self.caption.into_iter().zip(inks).enumerate() {
            let prose = Prose::fitted(ui, line, SMALL, ink, text.width());
            let middle = text.center_top() + vec2(0.0, (nth as f32 + 0.5) * LINE_HEIGHT + 1.0);
            prose.paint(painter, link, middle - prose.size() / 2.0);
        }
        response
    }

    fn paint_picture(&self, ui: &Ui, link: &mut EditorLink<'_>, room: Rect) {
        let (Some(grid), look, painter) = (self.grid, link.look, ui.painter()) else { return };
        link.sprites.paint_thumbnail(painter, grid, Id::unique(grid), room, look, |rect| {
            let cell = rect.width() / grid.columns() as f32;
            let centre = |at: Position| {
                rect.min + (vec2(at.column as f32, at.row as f32) + Vec2::splat(0.5)) * cell
            };
            if let Some(route) = self.route {
                let steps =
                    route.walkers().windows(2).map(|step| [centre(step[0].at), centre(step[1].at)]);
                let stroke = ((0.3 * cell).clamp(1.2, 3.0), look.accent);
                painter.extend(steps.map(|ends| Shape::line_segment(ends, stroke)));
            }
            for &at in self.marked {
                let radius = (0.8 * cell).max(4.5);
                painter.circle_stroke(centre(at), radius, (3.5, look.card));
                painter.circle_stroke(centre(at), radius, (2.0, look.good));
            }
        });
    }
}

/// A small button that belongs to a card.
pub struct CardButton {
    pub icon: Icon,
    pub text: &'static str,
    pub tip: &'static str,
    /// Whether it is on, if it is a switch.
    pub is_on: Option<bool>,
}

impl CardButton {
    pub const HEIGHT: f32 = 20.0;
    pub fn play() -> Self {
        Self { icon: Icon::Play, text: tr!("panel-play"), tip: tr!("panel-play-tip"), is_on: None }
    }

    /// Returns whether it was clicked. `name` is for a screen reader.
    pub fn show(&self, ui: &Ui, link: &EditorLink<'_>, rect: Rect, name: &str) -> bool {
        let (look, painter, rect) = (link.look, ui.painter(), rect.shrink(1.0));
        let response = ui.interact(rect, Id::unique(name), Sense::click());
        response.widget_info(|| match self.is_on {
            Some(is_on) => WidgetInfo::selected(Role::Button, true, is_on, name),
            None => WidgetInfo::labeled(Role::Button, true, name),
        });
        let ink = if self.is_on == Some(true) { look.on_accent } else { look.ink() };
        if self.is_on == Some(true) {
            painter.rect_filled(rect, 6.0, look.accent);
        } else if response.hovered() || response.has_focus() {
            painter.rect_filled(rect, 6.0, look.tinted(look.accent));
        }
        let text = painter.layout_no_wrap(self.text.into(), SMALL, ink);
        let left = rect.center() - vec2((text.size().x + 13.0) / 2.0, 0.0);
        icons::paint(painter, self.icon, left + vec2(5.0, 0.0), 10.0, ink);
        painter.galley(left + vec2(13.0, -text.size().y / 2.0), text, ink);
        response.on_hover_text(self.tip).clicked()
    }
}
