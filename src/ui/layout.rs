//! Where the panels and the canvas go.

use egui::{CentralPanel, Frame, Margin, Panel, Ui, vec2};

use super::canvas;
use super::panels::{
    advice, bug_finder, level_list, menus, overview, presentation, properties, status, text_panel,
    timeline, toolbar, verdict, warning, welcome,
};
use super::widgets::look::colour;
use super::widgets::{EditorLink, Highlight};
use crate::editor::intent::Mode;
use crate::editor::view::Screen;

const ROOMY_WIDTH: f32 = 1100.0;

#[derive(Default)]
pub struct Layout {
    toolbar: toolbar::Toolbar,
    level_list: level_list::LevelList,
    overview: overview::Overview,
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
        // Read before the menus are drawn: a click that closes one must not paint.
        let is_allowed = link.editor.feedback().dialog().is_none() && !ui.ctx().any_popup_open();
        let staleness = verdict::staleness(ui, link.editor);
        let paper = Frame::NONE.fill(colour(link.look.art.paper));
        if link.editor.view().screen() == Screen::Search {
            let top = Panel::top("presentation").frame(frame(link, 14, 8));
            top.exact_size(presentation::HEIGHT).show(ui, |ui| presentation::show(ui, link));
            timeline_panel(link).show(ui, |ui| timeline::show(ui, link, None));
            warning::show(ui, link);
            let input = canvas::Input { is_allowed: false, is_space_held };
            let page = CentralPanel::no_frame().frame(paper);
            return page
                .show(ui, |ui| self.canvas.show(ui, link, input, Highlight::Nothing, staleness))
                .inner;
        }
        let bar = frame(link, 8, 3);
        Panel::top("menus").frame(bar).show(ui, |ui| menus::show(ui, link));
        let (is_debugging, screen) =
            (link.editor.mode() == Mode::Debugging, link.editor.view().screen());
        Panel::top("toolbar").frame(bar).show(ui, |ui| match screen {
            _ if is_debugging => bug_finder::pages(ui, link),
            Screen::Pack => overview::bar(ui, link),
            Screen::Level | Screen::Search => self.toolbar.show(ui, link),
        });
        Panel::bottom("status").frame(bar).exact_size(30.0).show(ui, |ui| status::show(ui, link));
        if screen == Screen::Pack {
            self.level_list = level_list::LevelList::default();
            warning::show(ui, link);
            let page = CentralPanel::no_frame().frame(paper.inner_margin(12));
            return page.show(ui, |ui| self.overview.show(ui, link)).inner;
        }
        self.overview = overview::Overview::default();
        let highlight = if is_debugging {
            self.level_list = level_list::LevelList::default();
            bug_finder_panels(ui, link);
            Highlight::Nothing
        } else {
            self.pack_panels(ui, link, staleness)
        };
        warning::show(ui, link);
        if link.editor.is_program_shown() {
            let page = CentralPanel::no_frame().frame(paper.inner_margin(12));
            page.show(ui, |ui| bug_finder::program_page(ui, link));
        } else {
            CentralPanel::no_frame().frame(paper).show(ui, |ui| {
                let input = canvas::Input { is_allowed, is_space_held };
                self.canvas.show(ui, link, input, highlight, staleness);
            });
        }
    }

    fn pack_panels<'a>(
        &mut self,
        ui: &mut Ui,
        link: &mut EditorLink<'a>,
        staleness: f32,
    ) -> Highlight<'a> {
        let (settings, width) = (link.editor.settings(), ui.available_width());
        let is_roomy = width >= ROOMY_WIDTH;
        let [side, list] = [frame(link, 10, 8), frame(link, 6, 6)];
        let right = Panel::right("verdict").frame(side).resizable(false);
        let highlight = right.exact_size(if is_roomy { 330.0 } else { 272.0 }).show(ui, |ui| {
            // The card is drawn last, so that it can show a repair that is pointed at below it.
            let (_, card) = ui.allocate_space(vec2(ui.available_width(), verdict::HEIGHT));
            if link.editor.interaction().game().is_none() {
                let above = Frame::NONE.inner_margin(Margin { top: 8, ..Margin::ZERO });
                Panel::bottom("properties")
                    .frame(above)
                    .resizable(false)
                    .show(ui, |ui| self.properties.show(ui, link, self.level_list.is_renaming()));
            }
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
                182.0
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
        timeline_panel(link).show(ui, |ui| {
            match highlight.preview().filter(|_| link.editor.settings().shows_route) {
                None if has_legend => canvas::legend::show(ui, link),
                preview => timeline::show(ui, link, preview),
            }
        });
        highlight
    }
}

fn bug_finder_panels(ui: &mut Ui, link: &mut EditorLink<'_>) {
    let width = if ui.available_width() >= ROOMY_WIDTH { 430.0 } else { 340.0 };
    let right = Panel::right("findings").frame(frame(link, 10, 8)).resizable(false);
    right.exact_size(width).show(ui, |ui| bug_finder::findings(ui, link));
    if !link.editor.is_program_shown() {
        timeline_panel(link).show(ui, |ui| timeline::show(ui, link, None));
    }
}

fn timeline_panel(link: &EditorLink<'_>) -> Panel {
    Panel::bottom("timeline").frame(frame(link, 8, 3)).exact_size(72.0)
}

fn frame(link: &EditorLink<'_>, x: i8, y: i8) -> Frame {
    Frame::NONE.fill(link.look.panel).inner_margin(Margin::symmetric(x, y))
}
