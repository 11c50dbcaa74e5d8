//! The card with the verdict, or in play mode with how the walk stands.

use egui::{Color32, Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};

use crate::editor::Editor;
use crate::editor::analysis::{GoalCheck, RepairPreview};
use crate::editor::interaction::Outlook;
use crate::explain::Summary;
use crate::maze::without_icons;
use crate::solve::Verdict;
use crate::ui::widgets::fonts::BODY;
use crate::ui::widgets::icons::{self, Icon};
use crate::ui::widgets::look::Look;
use crate::ui::widgets::{EditorLink, Prose, fonts};

/// 0 while the verdict is current, rising to 1 once a search has taken a noticeable time.
///
/// What is out of date starts to fade at once, so a quick search does not make it flicker.
pub fn staleness(ui: &Ui, editor: &Editor) -> f32 {
    let is_stale = editor.analysis().solved().is_none();
    ui.ctx().animate_bool_with_time(
        egui::Id::unique("staleness"),
        is_stale,
        if is_stale { 0.12 } else { 0.0 },
    )
}

/// The card is always this high, so that nothing below it jumps.
pub const HEIGHT: f32 = 52.0;

pub struct Card {
    icon: Icon,
    tone: Color32,
    title: String,
    detail: String,
    /// How far it has faded, if it is not current.
    staleness: Option<f32>,
    is_preview: bool,
}

pub fn show(
    ui: &mut Ui,
    link: &mut EditorLink<'_>,
    rect: Rect,
    preview: Option<&RepairPreview>,
    staleness: f32,
) {
    let (analysis, look) = (link.editor.analysis(), link.look);
    let card = if let Some(status) = link.editor.game_status() {
        let (icon, tone) = match status.outlook {
            _ if status.is_lost() => (Icon::Cross, look.bad),
            Outlook::Out { .. } => (Icon::Tick, look.good),
            _ => (Icon::Verdict(Verdict::TooSlow), look.accent),
        };
        Card::new(icon, tone, status.headline(), status.detail())
    } else if let Some(preview) = preview {
        let card = Card::of_level(look, Verdict::Escaped, &preview.summary(), &preview.goal);
        let title = tr!("panel-would-escape", minutes = preview.art.trail().minutes());
        Card { title, is_preview: true, ..card }
    } else if let Some(solved) = analysis.latest_solved().filter(|_| staleness < 1.0) {
        let verdict = solved.solution.verdict();
        let card = Card::of_level(look, verdict, &solved.summary, analysis.latest_goal());
        Card { staleness: analysis.solved().is_none().then_some(staleness), ..card }
    } else {
        let (title, detail) = match analysis.has_route() {
            Some(true) => (tr!("panel-has-way-out"), tr!("panel-finding-fastest")),
            Some(false) => (tr!("panel-no-way-out"), tr!("panel-finding-why")),
            None => (tr!("panel-solving"), ""),
        };
        let card = Card::new(Icon::Waiting, look.faint(), title.into(), detail.into());
        Card { staleness: Some(0.0), ..card }
    };
    card.show(ui, link, rect);
}

impl Card {
    pub fn new(icon: Icon, tone: Color32, title: String, detail: String) -> Self {
        Self { icon, tone, title, detail, staleness: None, is_preview: false }
    }

    fn of_level(look: &Look, verdict: Verdict, summary: &Summary, goal: &[GoalCheck]) -> Self {
        if verdict == Verdict::Escaped && goal.iter().any(GoalCheck::is_missed) {
            Self::new(
                Icon::Warning,
                look.caution,
                summary.title(),
                tr!("panel-but-misses-goal").into(),
            )
        } else {
            Self::new(Icon::Verdict(verdict), look.tone(verdict), summary.title(), summary.detail())
        }
    }

    pub fn show(&self, ui: &mut Ui, link: &mut EditorLink<'_>, rect: Rect) {
        let look = link.look;
        let response = ui.interact(rect, egui::Id::unique("verdict card"), Sense::hover());
        let name = match self.staleness {
            Some(_) => tr!("panel-verdict-solving").into(),
            None => without_icons(&tr!("panel-verdict", title = self.title, detail = self.detail)),
        };
        response.widget_info(|| WidgetInfo::labeled(Role::Status, true, &name));
        ui.ctx().accesskit_node_builder(response.id, |node| {
            node.set_live(egui::accesskit::Live::Polite)
        });
        let mut painter = ui.painter().clone();
        // A preview is an outline only, so that it is not taken for the level's own verdict.
        let fill = if self.is_preview { look.card } else { look.tinted(self.tone) };
        painter.rect(rect, 10.0, fill, Stroke::new(1.5, self.tone), StrokeKind::Inside);
        painter.multiply_opacity(1.0 - self.staleness.unwrap_or(0.0));
        let centre = rect.left_center() + vec2(24.0, 0.0);
        painter.circle_filled(centre, 15.0, self.tone);
        icons::paint(&painter, self.icon, centre, 17.0, look.on_accent);
        let width = rect.width() - 55.0;
        let title = Prose::fitted(ui, &self.title, fonts::title(), look.ink(), width);
        let detail = Prose::fitted(ui, &self.detail, BODY, look.ink(), width);
        let corner =
            |middle: f32, line: &Prose| rect.min + vec2(47.0, middle - line.size().y / 2.0);
        detail.paint(&painter, link, corner(37.0, &detail));

        title.paint(&painter, link, corner(17.0, &title));
    }
}
