//! Nothing is cut off, overlaps, is too pale or covers the maze, at the two sizes that matter and in
//! both themes. Each translation is checked at the smaller size.

use std::collections::HashSet;

use egui::epaint::{ClippedShape, Shape};
use egui::{Color32, Rect, Role, Vec2, vec2};
use egui_kittest::kittest::Queryable;
use keymaze::Level;
use keymaze::editor::analysis::AnalysisCommand;
use keymaze::editor::design::DesignCommand;
use keymaze::editor::files::{FileCommand, Profile};
use keymaze::editor::interaction::{EditCommand, PaintCommand, PlayCommand, Tool};
use keymaze::editor::levels::LevelCommand;
use keymaze::editor::menu::Item;
use keymaze::editor::search::SearchCommand;
use keymaze::editor::settings::Theme;
use keymaze::editor::view::{PlaybackCommand, ViewCommand};
use keymaze::editor::{Action, Command, Start, menus, specs};
use keymaze::examples::Example;
use keymaze::maze::Direction;
use keymaze::translation::Locale;

use super::{Window, act, click, close_dialog, press, sized_window, speaking};
use crate::driver;
use crate::levels::{SAMPLE, grid};
use crate::translation::{drawable_locales, text};

const LAPTOP: Vec2 = vec2(1366.0, 768.0);
const SMALL: Vec2 = vec2(800.0, 600.0);

const LEAST_CONTRAST: f32 = 4.5;

struct Text {
    words: String,
    ink: Rect,
    clip: Rect,
    is_cut_short: bool,
    /// The least of any of its colours, against the rectangles that were filled under it.
    contrast: f32,
    /// Whether it belongs to the topmost dialog or menu, or else there is none.
    is_on_top: bool,
}

/// As WCAG defines it.
fn contrast(a: Color32, b: Color32) -> f32 {
    let light = |colour| {
        let linear = egui::Rgba::from(colour);
        0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
    };
    (light(a) / light(b)).max(light(b) / light(a))
}

fn texts(window: &Window) -> Vec<Text> {
    fn collect(
        shape: &Shape,
        clip: Rect,
        fills: &mut Vec<(Rect, Option<Color32>)>,
        all: &mut Vec<Text>,
    ) {
        match shape {
            Shape::Vec(shapes) => shapes.iter().for_each(|shape| collect(shape, clip, fills, all)),
            // Only a dialog or a menu casts a shadow.
            Shape::Rect(shadow) if shadow.blur_width > 0.0 => {
                all.iter_mut().for_each(|text| text.is_on_top = false)
            }
            Shape::Rect(filled) => fills.push((filled.rect, Some(filled.fill))),
            // The colours of the maze are in its textures. `ui/canvas/tint.rs` tests text on those.
            Shape::Mesh(mesh) if mesh.calc_bounds().width() > 100.0 => {
                fills.push((mesh.calc_bounds(), None))
            }
            Shape::Text(text) if !text.galley.text().trim().is_empty() => {
                let ink = text.visual_bounding_rect().shrink(1.0);
                let under =
                    fills.iter().filter(|(rect, _)| rect.contains(ink.intersect(clip).center()));
                let mut ground = None::<Color32>;
                for &(_, fill) in under {
                    ground = fill.and_then(|fill| {
                        if fill.is_opaque() { Some(fill) } else { Some(ground?.blend(fill)) }
                    });
                }
                let formats = text.galley.job.sections.iter().map(|section| &section.format);
                let ratios = formats
                    .filter(|format| format.color != Color32::TRANSPARENT)
                    .filter_map(|format| {
                        let own = if format.color == Color32::PLACEHOLDER {
                            text.fallback_color
                        } else {
                            format.color
                        };
                        let ground = ground?.blend(format.background);
                        Some(contrast(
                            ground.blend(text.override_text_color.unwrap_or(own)),
                            ground,
                        ))
                    });
                all.push(Text {
                    words: text.galley.text().into(),
                    ink,
                    clip,
                    is_cut_short: text.galley.elided,
                    contrast: ratios.fold(f32::INFINITY, f32::min),
                    is_on_top: true,
                })
            }
            _ => {}
        }
    }
    let (mut fills, mut all) = (Vec::new(), Vec::new());
    for ClippedShape { clip_rect, shape, .. } in &window.output().shapes {
        collect(shape, clip_rect.intersect(window.ctx.content_rect()), &mut fills, &mut all);
    }
    all
}

fn rects(window: &Window, role: Role) -> Vec<Rect> {
    window.query_all_by_role(role).map(|node| node.rect()).collect()
}

fn maze(window: &Window) -> Rect {
    window.get_by_role(Role::Canvas).rect()
}

#[track_caller]
fn assert_tidy(window: &mut Window, scene: &str) {
    // Colours do not depend on the language, so one theme is enough for a translation.
    let skipped = usize::from(Locale::current() != Locale::ENGLISH);
    for theme in [Theme::Dark, Theme::Light].into_iter().skip(skipped) {
        window.state_mut().editor_mut().act(ViewCommand::Theme(theme));
        window.run_steps(3);
        assert_tidy_now(window, &format!("{scene}, {theme:?},"));
    }
}

#[track_caller]
fn assert_tidy_now(window: &Window, scene: &str) {
    let editor = window.state().editor();
    let scene =
        format!("{scene} in {} at {}", Locale::current().code(), window.ctx.content_rect().size());
    let (texts, scroll_bars) = (texts(window), rects(window, Role::ScrollBar));
    assert!(texts.len() > 8, "{scene}: the text was not found");
    for Text { words, ink, clip, is_cut_short, .. } in &texts {
        let scrolls = scroll_bars
            .iter()
            .any(|bar| clip.expand(12.0).contains_rect(*bar) && bar.height() > 0.8 * clip.height());
        let fits =
            clip.expand2(vec2(0.0, if scrolls { f32::INFINITY } else { 0.0 })).contains_rect(*ink);
        assert!(fits, "{scene}: {words:?} at {ink} is clipped to {clip}");
        // A level's name can be of any length, and its tooltip has all of it.
        let is_name = editor
            .document()
            .levels()
            .any(|level| [Some(level.name()), level.hint()].contains(&Some(words)));
        assert!(!is_cut_short || is_name, "{scene}: {words:?} is cut short");
    }
    let disabled =
        Vec::from_iter(window.query_all_by(|node| node.is_disabled()).map(|node| node.rect()));
    let shown = Vec::from_iter(
        texts.iter().filter(|text| text.is_on_top && text.ink.intersects(text.clip)),
    );
    assert!(
        shown.iter().filter(|text| text.contrast.is_finite()).count() > 1,
        "{scene}: nothing is on top"
    );
    for (nth, text) in shown.iter().enumerate() {
        let Text { words, ink, clip, contrast, .. } = text;
        let is_disabled = disabled.iter().any(|rect| rect.contains(ink.center()));
        assert!(
            *contrast >= LEAST_CONTRAST || is_disabled,
            "{scene}: {words:?} has a contrast of {contrast}"
        );
        for other in &shown[..nth] {
            let overlap = ink.intersect(*clip).intersect(other.ink).intersect(other.clip);
            assert!(!overlap.is_positive(), "{scene}: {words:?} overlaps {:?}", other.words);
        }
    }
    if editor.feedback().dialog().is_some() || window.ctx.any_popup_open() || !editor.shows_maze() {
        return;
    }
    // The labels of a search's maps belong on the canvas, as do the maps, which are buttons.
    let is_search = editor.shows_search();
    let maze = maze(window).shrink(1.0);
    assert!(maze.width() > 250.0 && maze.height() > 180.0, "{scene}: the maze has only {maze}");
    for role in [Role::Button, Role::CheckBox, Role::Label, Role::Paragraph, Role::TextInput] {
        for rect in rects(window, role) {
            assert!(
                !rect.intersects(maze) || (is_search && maze.contains_rect(rect)),
                "{scene}: a {role:?} at {rect} covers the maze"
            );
            assert!(
                rect.left() >= 0.0 && rect.right() <= window.ctx.content_rect().right(),
                "{scene}: {rect}"
            );
        }
    }
    for text in &texts {
        let shown = text.ink.intersect(text.clip);
        let is_on_canvas = text.clip.contains_rect(maze);
        let is_number = text.words.chars().all(|symbol| !symbol.is_alphabetic());
        assert!(
            !shown.intersects(maze)
                || (is_on_canvas && is_number)
                || (is_search && maze.contains_rect(shown)),
            "{scene}: {:?} covers the maze",
            text.words
        );
    }
}

fn side_panel_scrolls(window: &Window) -> bool {
    rects(window, Role::ScrollBar).iter().any(|bar| bar.left() > maze(window).right())
}

fn languages_and_sizes() -> impl Iterator<Item = (Locale, Vec2)> {
    drawable_locales().map(|locale| (locale, SMALL)).chain([(Locale::ENGLISH, LAPTOP)])
}

fn on_example(locale: Locale, size: Vec2) -> Window {
    sized_window(
        Start { languages: speaking(locale), ..Start::new(Profile::default(), None, None) },
        size,
    )
}

fn on_levels(levels: Vec<Level>, locale: Locale, size: Vec2) -> Window {
    sized_window(Start { levels, languages: speaking(locale), ..Start::default() }, size)
}

#[test]
fn every_example_is_tidy_and_needs_no_scrolling_on_a_laptop() {
    for (locale, size) in languages_and_sizes() {
        let levels =
            locale.during(|| Vec::from_iter(Example::ALL.into_iter().flat_map(Example::levels)));
        let mut window = on_levels(levels.clone(), locale, size);
        for (index, level) in levels.iter().enumerate() {
            act(&mut window, ViewCommand::OpenLevel(index));
            act(&mut window, PlaybackCommand::Seek(usize::MAX));
            assert_tidy(&mut window, level.name());
            assert!(size != LAPTOP || !side_panel_scrolls(&window), "{}", level.name());
            act(&mut window, DesignCommand::TakeGoal);
            assert_tidy(&mut window, level.name());
            assert!(size != LAPTOP || !side_panel_scrolls(&window), "{}", level.name());
            if let Some(why) = window.query_by_label(&text("panel-why")).map(|node| node.rect()) {
                let repairs = window.get_by_label(&text("panel-repairs-title")).rect();
                assert!(
                    why.top() < repairs.top() && repairs.bottom() < size.y - 30.0,
                    "{}",
                    level.name()
                );
            }
        }
    }
}

#[test]
fn each_state_of_the_panels_is_tidy() {
    for (locale, size) in languages_and_sizes() {
        let mut window = on_example(locale, size);
        assert_tidy(&mut window, "the welcome");
        act(&mut window, FileCommand::Example(Example::Puzzles));
        let commands: [Command; 17] = [
            ViewCommand::OVERVIEW.into(),
            ViewCommand::FULL_SEARCH.into(),
            PlaybackCommand::Seek(9).into(),
            SearchCommand::Toggle.into(),
            keymaze::editor::bug_finder::BugCommand::Toggle.into(),
            keymaze::editor::bug_finder::BugCommand::Toggle.into(),
            AnalysisCommand::WhatIf.into(),
            SearchCommand::Toggle.into(),
            SearchCommand::Toggle.into(),
            ViewCommand::TextPanel.into(),
            ViewCommand::TextPanel.into(),
            EditCommand::Rename.into(),
            LevelCommand::DeleteRow.into(),
            LevelCommand::Undo.into(),
            PlayCommand::Toggle.into(),
            PlayCommand::Walk(Direction::Up).into(),
            EditCommand::Escape.into(),
        ];
        for command in commands {
            act(&mut window, command);
            assert_tidy(&mut window, &format!("{command:?}"));
        }
        act(&mut window, Action::Paste(format!("A title\n{SAMPLE}")));
        act(&mut window, PlaybackCommand::REWIND);
        window.get_by_label(&text("panel-dismiss"));
        assert_tidy(&mut window, "a warning");

        let extreme = Level::from_grid("", u32::MAX, grid("@abcdefghijABCDEFGHIJ^^"));
        let mut window = on_levels(vec![extreme], locale, size);
        assert_tidy(&mut window, "a level past the judge's limits");
    }
}

#[test]
fn each_menu_and_each_dialog_that_a_command_opens_is_drawn_tidily() {
    for (locale, size) in languages_and_sizes() {
        let mut window = on_example(locale, size);
        for (title, items) in menus() {
            click(&mut window, title);
            assert_tidy(&mut window, title);
            for item in items {
                if let Item::Submenu(name, _) = item {
                    let is_it = |label: String| label.trim_end_matches(['⏵', ' ']).trim() == *name;
                    window
                        .get_by(|node| {
                            node.role() == Role::Button && node.label().is_some_and(is_it)
                        })
                        .hover();
                    super::settle(&mut window);
                    assert_tidy(&mut window, name);
                }
            }
            press(&mut window, egui::Key::Escape, egui::Key::Escape, egui::Modifiers::NONE, "");
        }
        let mut kinds = HashSet::new();
        for spec in
            specs().filter(|spec| !matches!(spec.command, Command::View(ViewCommand::Language(_))))
        {
            let mut editor = locale.during(|| driver::editor(9, "@.A^ a..."));
            editor.act(spec.command);
            if editor.feedback().dialog().is_some_and(|dialog| kinds.insert(dialog.kind())) {
                let editor = window.state_mut().editor_mut();
                editor.act(spec.command);
                // No test may open the desktop's own file dialog.
                editor.take_file_dialogs();
                super::settle(&mut window);
                assert_tidy(&mut window, &spec.label);
                if window.query_by_label(&text("dialog-more-options")).is_some() {
                    click(&mut window, &text("dialog-more-options"));
                    assert_tidy(&mut window, "more options");
                }
                let screen = window.ctx.content_rect();
                assert!(
                    rects(&window, Role::ScrollBar)
                        .iter()
                        .all(|bar| bar.height() < screen.height() - 50.0),
                    "{} does not fit",
                    spec.label
                );
                close_dialog(&mut window);
            }
        }
        assert!(kinds.len() >= 15, "{}", kinds.len());
    }
}

#[test]
fn galleries_a_mistaken_search_and_the_end_of_a_game_are_tidy() {
    for locale in drawable_locales() {
        let mut window = on_levels(locale.during(|| Example::Sketches.levels()), locale, SMALL);
        let commands: [Command; 11] = [
            DesignCommand::Finish.into(),
            DesignCommand::ApplySuggestion(0).into(),
            PaintCommand::Tool(Tool::Route).into(),
            PaintCommand::Tool(Tool::Brush).into(),
            FileCommand::NewFromText.into(),
            SearchCommand::Compare(Some(SearchCommand::MISTAKES[0].1)).into(),
            PlaybackCommand::Seek(usize::MAX).into(),
            SearchCommand::EnlargeNext.into(),
            SearchCommand::Toggle.into(),
            PlayCommand::Toggle.into(),
            ViewCommand::Coach.into(),
        ];
        for command in commands {
            act(&mut window, command);
            assert_tidy(&mut window, &format!("{command:?}"));
            act(&mut window, Action::Dismiss);
        }
        let best = keymaze::solve(window.state().editor().level()).moves().unwrap().to_vec();
        act(&mut window, Action::Paste(keymaze::maze::moves_text(&best)));
        window.get_by_label(&text("play-review-title"));
        assert_tidy(&mut window, "a game that is won");
    }
}
