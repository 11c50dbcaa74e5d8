//! Beside the maps of a search: its counters, how it stands, and the menu of mistakes.

use egui::{RichText, Ui};

use super::parts::heading;
use crate::editor::search::{SearchCommand, Watched};
use crate::editor::view::ViewCommand;
use crate::maze::{KeySet, Position, key_icon};
use crate::trace::{Counters, MapId, Trace};
use crate::translation::Phrase;
use crate::ui::widgets::fonts::{BODY, SMALL};
use crate::ui::widgets::{EditorLink, main_button, menu_entry, prose};

const MOST_VISITS: usize = 8;
const LEGEND: [Phrase; 3] = [
    phrase!("search-legend-maps"),
    phrase!("search-legend-cells"),
    phrase!("search-legend-states"),
];

pub fn show(ui: &mut Ui, link: &mut EditorLink<'_>) {
    let (editor, view) = (link.editor, link.editor.search());
    let maps = match editor.can(SearchCommand::ALL_MAPS) {
        true => (SearchCommand::ALL_MAPS.into(), tr!("search-all-maps")),
        false => (SearchCommand::FIRST_ARRIVALS.into(), tr!("search-arrival-times")),
    };
    heading(
        ui,
        link,
        tr!("search-title"),
        &[maps, (ViewCommand::FULL_SEARCH.into(), tr!("search-present"))],
    );
    let minute = editor.timeline().now as usize;
    match view.latest() {
        None => drop(ui.weak(tr!("common-searching"))),
        Some(Err(why)) => prose(ui, link, &tr!("search-cannot-show", why), BODY, link.look.caution),
        Some(Ok(watched)) => counters(ui, link, watched, minute),
    }
    if let Some(watched) = view.watched().filter(|watched| watched.panes.len() == 1) {
        // It always gets two lines, so that nothing below it jumps while the search plays.
        ui.scope(|ui| {
            ui.set_min_height(40.0);
            prose(ui, link, &watched.outlook(minute), BODY, link.look.ink());
        });
    }
    enlarged_map(ui, link);
    mistake(ui, link, minute);
    let pointed = view.pointed().or(editor.interaction().pointed_cell());
    if let Some(watched) = view.watched().filter(|watched| watched.panes.len() == 1) {
        match pointed.filter(|&at| watched.right().grid.contains(at)) {
            Some(at) => visits(ui, link, watched.right(), at, minute),
            None => {
                heading(ui, link, tr!("search-legend-title"), &[]);
                for text in LEGEND {
                    prose(ui, link, text.text(), SMALL, link.look.faint());
                }
            }
        }
    }
}

fn counters(ui: &mut Ui, link: &EditorLink<'_>, watched: &Watched, minute: usize) {
    let rows = [
        (tr!("search-states-visited"), tr!("search-states-tip")),
        (tr!("search-frontier"), tr!("search-frontier-tip")),
        (tr!("search-sets-of-keys"), tr!("search-sets-tip")),
    ];
    egui::Grid::new("search counters")
        .min_col_width(64.0)
        .min_row_height(0.0)
        .spacing([12.0, 1.0])
        .show(ui, |ui| {
            if watched.panes.len() > 1 {
                ui.label("");
                ui.colored_label(link.look.good, RichText::new(tr!("search-right")).small());
                ui.colored_label(link.look.bad, RichText::new(tr!("search-mistaken")).small());
                ui.end_row();
            }
            for (row, (name, meaning)) in rows.into_iter().enumerate() {
                ui.weak(name).on_hover_text(meaning);
                for pane in &watched.panes {
                    ui.label(&figures(&pane.trace, minute)[row]);
                }
                ui.end_row();
            }
        });
}

/// The search stops when it finds the exit, so that minute has no whole frontier.
fn figures(trace: &Trace, minute: usize) -> [String; 3] {
    let Counters { states, frontier, key_sets } = trace.counters(minute);
    let [states, frontier] = match trace.last_minute() {
        last if minute >= last && !trace.route.is_empty() => {
            [tr!("search-states-and-exit", states), "–".into()]
        }
        last if minute > last => [states.to_string(), "0".into()],
        _ => [states.to_string(), frontier.to_string()],
    };
    [states, frontier, key_sets.to_string()]
}

/// Which map is the large one.
fn enlarged_map(ui: &mut Ui, link: &mut EditorLink<'_>) {
    let view = link.editor.search();
    let Some((place, map)) = view.enlarged() else { return };
    let subject = match view.comparison().map(|_| place.pane) {
        None => tr!("search-large-map"),
        Some(0) => tr!("search-large-right-map"),
        Some(_) => tr!("search-large-mistaken-map"),
    };
    let text = match map.id {
        MapId::Set(keys) => tr!("search-large-map-of-set", subject, keys = icons_of(keys)),
        MapId::Others => tr!("search-large-map-of-others", subject),
        MapId::All => tr!("search-large-map-of-all", subject),
    };
    prose(ui, link, &text, SMALL, link.look.faint());
}

fn icons_of(keys: KeySet) -> String {
    if keys.is_empty() { tr!("maze-no-keys").into() } else { keys.iter().map(key_icon).collect() }
}

fn mistake(ui: &mut Ui, link: &mut EditorLink<'_>, minute: usize) {
    let view = link.editor.search();
    heading(ui, link, tr!("search-watch-it-go-wrong"), &[]);
    let chosen = view.mistake();
    let name = view.mistake_name().unwrap_or(tr!("search-choose-a-mistake"));
    let button = ui.add_sized([ui.available_width(), 24.0], egui::Button::new(RichText::new(name)));
    egui::Popup::menu(&button).show(|ui| {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        for mistake in
            [None].into_iter().chain(SearchCommand::MISTAKES.map(|(_, mistake, _)| Some(mistake)))
        {
            menu_entry(ui, link, SearchCommand::Compare(mistake));
        }
    });
    let Some((mistake, watched)) = chosen.zip(view.watched()) else { return };
    prose(ui, link, &tr!("search-mistaken-search", mistake), SMALL, link.look.faint());
    if watched.is_harmless() {
        main_button(ui, link, SearchCommand::AddTellingLevel);
    }
    if minute >= watched.key_minute() {
        let first_difference = watched
            .first_difference
            .map_or(tr!("search-no-difference").into(), |first_difference| {
                format!("{first_difference:#}")
            });
        for sentence in [Some(first_difference), watched.consequence()].into_iter().flatten() {
            prose(ui, link, &sentence, BODY, link.look.ink());
        }
    }
}

/// Each state of the cell that has been reached so far.
fn visits(ui: &mut Ui, link: &mut EditorLink<'_>, trace: &Trace, at: Position, minute: usize) {
    let mut visits = trace.visits(at);
    visits.retain(|&(first, _)| first as usize <= minute);
    heading(
        ui,
        link,
        &tr!("search-cell", row = at.row + 1, column = at.column + 1, states = visits.len()),
        &[],
    );
    for &(first, keys) in visits.iter().take(MOST_VISITS) {
        let held = icons_of(keys);
        prose(ui, link, &tr!("search-visit", first, held), BODY, link.look.ink());
    }
    if visits.len() > MOST_VISITS {
        prose(
            ui,
            link,
            &tr!("search-more-visits", more = visits.len() - MOST_VISITS),
            SMALL,
            link.look.faint(),
        );
    }
}
