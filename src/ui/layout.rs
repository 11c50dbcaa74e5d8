//! Where the panels and the canvas go.

use egui::{CentralPanel, Frame, Margin, Panel, Ui, vec2};

use super::canvas;
use super::panels::{
    advice, level_list, menus, properties, status, text_panel, timeline, toolbar, verdict, warning,
    welcome,
};
use super::widgets::EditorLink;
use super::widgets::look::colour;

#[derive(Default)]
pub struct Layout {
    toolbar: toolbar::Toolbar,
    level_list: level_list::LevelList,
    properties: properties::Properties,
    text_panel: text_panel::TextPanel,
    pub canvas: canvas::Canvas,
}

impl Layout {
    /// Whether the user last worked in the list of levels, so that Delete is meant for them.
    pub fn is_list_active(&self) -> bool {
        self.level_list.is_active()
    }
    pub fn show(&mut self, ui: &mut Ui, link: &mut EditorLink<'_>, is_space_held: bool) {
        let (settings, width) = (link.editor.settings(), ui.available_width());
        // Read before the menus are drawn: a click that closes one must not paint.
        let takes_input = link.editor.feedback().dialog().is_none() && !ui.ctx().any_popup_open();
        let frame = |x, y| Frame::NONE.fill(link.look.panel).inner_margin(Margin::symmetric(x, y));
        let [bar, side, list] = [frame(8, 3), frame(10, 8), frame(6, 6)];
        let (is_roomy, staleness) = (width >= 1100.0, verdict::staleness(ui, link.editor));
        Panel::top("menus").frame(bar).show(ui, |ui| menus::show(ui, link));
        Panel::top("toolbar").frame(bar).show(ui, |ui| self.toolbar.show(ui, link));
        Panel::bottom("status").frame(bar).exact_size(30.0).show(ui, |ui| status::show(ui, link));
        let right = Panel::right("verdict").frame(side).resizable(false);
        let highlight = right.exact_size(if is_roomy { 330.0 } else { 272.0 }).show(ui, |ui| {
            // The card is drawn last, so that it can show a repair that is pointed at below it.
            let (_, card) = ui.allocate_space(vec2(ui.available_width(), verdict::HEIGHT));
            // These would edit the open level, and not the candidate that is shown in its place.
            let is_candidate =
                link.editor.interaction().game().is_some_and(|game| game.is_of_candidate());
            ui.add_enabled_ui(!is_candidate, |ui| {
                self.properties.show(ui, link, self.level_list.is_renaming())
            });
            let highlight = advice::show(ui, link);
            verdict::show(ui, link, card, highlight.preview(), staleness);
            highlight
        });
        let highlight = highlight.inner;
        welcome::show(ui, link);
        // In a narrow window the maze comes first: the text takes the list's place.
        if settings.shows_levels && width >= 700.0 && (is_roomy || !settings.shows_text) {
            let left = Panel::left("levels").frame(list).resizable(false).exact_size(if is_roomy {
                224.0
            } else {
                172.0
            });
            left.show(ui, |ui| self.level_list.show(ui, link));
        } else {
            self.level_list = level_list::LevelList::default();
        }
        if settings.shows_text {
            Panel::left("text")
                .frame(list)
                .default_size(196.0)
                .size_range(140.0..=width / 3.0)
                .show(ui, |ui| self.text_panel.show(ui, link));
        }
        let has_legend =
            link.editor.analysis().shows_what_if() && link.editor.interaction().game().is_none();
        Panel::bottom("timeline").frame(bar).exact_size(72.0).show(ui, |ui| {
            match highlight.preview().filter(|_| link.editor.settings().shows_route) {
                None if has_legend => canvas::legend::show(ui, link),
                preview => timeline::show(ui, link, preview),
            }
        });
        warning::show(ui, link);
        CentralPanel::no_frame().frame(Frame::NONE.fill(colour(link.look.art.paper))).show(
            ui,
            |ui| {
                let input = canvas::Input { is_allowed: takes_input, is_space_held };
                self.canvas.show(ui, link, input, highlight, staleness);
            },
        );
    }
}
