use keymaze::editor::Action;
use keymaze::editor::levels::LevelCommand;
use keymaze::editor::view::{PlaybackCommand, ViewCommand};

use crate::driver::*;

#[test]
fn a_route_that_plays_unasked_goes_back_to_its_start_and_can_be_switched_off() {
    let mut editor = editor(9, "@..^");
    assert!(editor.playback().is_playing());
    for (is_asked, last_minute) in [(false, 0.0), (true, 3.0)] {
        if is_asked {
            editor.act(PlaybackCommand::PlayPause);
        }
        (0..30).for_each(|_| editor.act(Action::Tick(0.1)));
        assert_eq!(
            (editor.playback().is_playing(), editor.playback().minute()),
            (false, last_minute)
        );
    }
    act!(editor, ViewCommand::PlayUnasked, LevelCommand::Duplicate);
    assert!(!editor.playback().is_playing());
}

#[test]
fn the_language_is_the_flags_or_the_remembered_one_or_the_systems() {
    use keymaze::editor::Start;
    use keymaze::editor::view::Languages;
    use keymaze::picture::fonts::{NoFont, drawable};
    use keymaze::translation::Locale;
    let [chinese, korean] = ["zh", "ko"].map(|code| Locale::of_tag(code).unwrap());
    for (for_this_run, stored, wanted) in [
        (None, None, chinese),
        (None, Some("xx"), chinese),
        (None, Some("ko"), korean),
        (Some(Locale::ENGLISH), Some("ko"), Locale::ENGLISH),
    ] {
        let mut start = Start::new(Default::default(), None, None);
        start.profile.settings.language = stored.map(String::from);
        start.languages = Languages { for_this_run, of_system: chinese };
        let mut editor = crate::driver::started(start);
        assert_eq!(Locale::current(), drawable(wanted).unwrap_or_default());
        let warning = editor.feedback().warning().and_then(|warning| warning.get::<NoFont>());
        assert_eq!(warning.copied(), drawable(wanted).err());
        assert_eq!(editor.settings().language.as_deref(), stored);

        editor.act(ViewCommand::NextLevel);
        editor.act(ViewCommand::Language(Some(Locale::ENGLISH)));
        assert_eq!(editor.settings().language.as_deref(), Some("en"));
        assert_eq!(editor.level().name(), "There and Back");
        assert!(editor.feedback().warning().is_none() && !editor.document().is_unsaved());
    }
}

#[test]
fn a_change_of_language_changes_nothing_in_an_edited_pack() {
    let mut editor =
        crate::driver::started(keymaze::editor::Start::new(Default::default(), None, None));
    editor.act(keymaze::editor::levels::LevelCommand::Add);
    let before = Vec::from_iter(editor.document().levels().cloned());
    for locale in keymaze::translation::Locale::all() {
        editor.act(ViewCommand::Language(Some(locale)));
        assert!(editor.document().levels().eq(&before) && editor.document().undo_label().is_some());
    }
}
