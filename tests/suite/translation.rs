//! The Fluent files agree with each other and with the code, and each program speaks the right language.

#[path = "../../build/arguments.rs"]
mod arguments;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::process::Command;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use keymaze::examples::Example;
use keymaze::translation::Locale;

use crate::levels::SAMPLE;
use crate::running::{PROGRAM, feed, in_english, keymaze};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn messages(locale: Locale) -> BTreeMap<&'static str, Pattern<&'static str>> {
    let mut all = BTreeMap::new();
    for entry in fluent_syntax::parser::parse(locale.source()).unwrap().body {
        if let Entry::Message(message) = entry {
            let id = message.id.name;
            assert!(all.insert(id, message.value.unwrap()).is_none(), "{id} is defined twice");
        }
    }
    all
}

/// The text of a message, with `{name}` for an argument, and each of a choice's variants in turn.
fn flattened(pattern: &Pattern<&str>) -> String {
    let piece = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { value } => value.to_string(),
        PatternElement::Placeable { expression: Expression::Select { variants, .. } } => {
            Vec::from_iter(variants.iter().map(|variant| flattened(&variant.value))).join("\n")
        }
        PatternElement::Placeable { expression: Expression::Inline(inline) } => match inline {
            InlineExpression::VariableReference { id } => format!("{{{}}}", id.name),
            other => panic!("the build script and the page cannot read {other:?}"),
        },
    };
    pattern.elements.iter().map(piece).collect()
}

/// A message with no arguments, in the current language.
#[cfg(feature = "gui")]
pub fn text(id: &str) -> String {
    flattened(&messages(Locale::current())[id])
}

fn translations() -> impl Iterator<Item = Locale> {
    Locale::all().filter(|&locale| locale != Locale::ENGLISH)
}

/// The languages that this machine has a font for. A long test fails unless that is all of them.
#[cfg(any(feature = "gui", target_os = "linux"))]
pub fn drawable_locales() -> impl Iterator<Item = Locale> {
    Locale::all().filter_map(|locale| keymaze::picture::fonts::drawable(locale).ok())
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

fn text_of_all(folder: &str) -> String {
    let files = files_in(&Path::new(ROOT).join(folder));
    files.iter().map(|path| std::fs::read_to_string(path).unwrap()).collect()
}

#[test]
fn every_folder_is_a_language_and_each_message_is_in_the_file_that_its_id_names() {
    let files = files_in(&Path::new(ROOT).join("assets/languages"));
    let folder_of =
        |path: &PathBuf| path.parent().unwrap().file_name().unwrap().to_str().unwrap().to_owned();
    let codes = BTreeSet::from_iter(Locale::all().map(|locale| locale.code().to_owned()));
    assert_eq!(BTreeSet::from_iter(files.iter().map(folder_of)), codes);
    for path in files {
        let prefix = format!("{}-", path.file_stem().unwrap().display());
        for line in std::fs::read_to_string(&path).unwrap().lines() {
            assert!(!line.starts_with(char::is_alphabetic) || line.starts_with(&prefix), "{line}");
        }
    }
}

#[test]
fn every_language_has_every_message_with_the_same_arguments() {
    let english = messages(Locale::ENGLISH);
    // English also has arguments that only choose a plural or a capital. Other languages may ignore those.
    let names = |pattern, only_shown: bool| {
        let uses = arguments::uses(pattern).into_iter();
        BTreeSet::from_iter(
            uses.filter(|&(_, is_shown)| is_shown || !only_shown).map(|it| it.0.to_owned()),
        )
    };
    let all = Vec::from_iter(translations().map(|locale| (locale.code(), messages(locale))));
    for (code, own) in &all {
        let ids = [own, &english].map(|messages| BTreeSet::from_iter(messages.keys()));
        assert_eq!(Vec::from_iter(ids[0].symmetric_difference(&ids[1])), [&&""; 0], "{code}");
        for (id, pattern) in own {
            assert_eq!(names(pattern, true), names(&english[id], true), "{code}: {id}");
            assert!(names(pattern, false).is_subset(&names(&english[id], false)), "{code}: {id}");
        }
    }
}

#[test]
fn a_translation_keeps_the_flags_and_has_no_english_sentence() {
    let english = messages(Locale::ENGLISH);
    let words = |text: &str| {
        let words = text.split(|symbol: char| !symbol.is_ascii_alphabetic() && symbol != '-');
        BTreeSet::from_iter(words.map(String::from))
    };
    for locale in translations() {
        for (id, pattern) in messages(locale) {
            let [own, original] = [&pattern, &english[id]].map(flattened);
            for flag in words(&original).iter().filter(|word| word.starts_with("--")) {
                assert!(words(&own).contains(flag), "{}: {id} lacks {flag}", locale.code());
            }
            let outside_arguments = String::from_iter(own.split(['{', '}']).step_by(2));
            let is_proper_name = id.starts_with("format-judge-");
            assert!(
                own != original
                    || is_proper_name
                    || !outside_arguments.contains(char::is_alphabetic),
                "{}: {id}",
                locale.code()
            );
        }
    }
}

/// The right particle depends on the word before it, which an argument does not fix. A position always
/// ends in 열.
#[test]
fn no_korean_particle_that_changes_follows_an_argument() {
    let particles = ["이", "가", "은", "는", "을", "를", "과", "와", "으로", "로", "이나", "나"];
    for (id, pattern) in messages(Locale::of_tag("ko").unwrap()) {
        for (name, after) in
            flattened(&pattern).split('{').filter_map(|piece| piece.split_once('}'))
        {
            let next =
                after.trim_start_matches(['`', '\'', '"']).split([' ', '.', ',']).next().unwrap();
            assert!(!particles.contains(&next) || ["at", "from", "to"].contains(&name), "{id}");
        }
    }
}

/// Fluent never chooses `[one]` in a language that has no plural.
#[test]
fn chinese_and_korean_choose_a_sentence_for_one_thing_by_its_number() {
    for (code, wanted) in [("zh", "只隔着 1 堵墙"), ("ko", "벽은 1개뿐입니다")] {
        assert!(!Locale::of_tag(code).unwrap().source().contains("[one]"));
        let (_, out, _) = keymaze(&["check", "-", "--language", code], "1 3 9\n@*^\n");
        assert!(out.contains(wanted), "{out}");
    }
}

#[test]
fn no_message_is_unused() {
    let code = text_of_all("src") + &text_of_all("assets/player");
    let quoted = BTreeSet::from_iter(code.split(['"', '{', '}']));
    let mut ids = messages(Locale::ENGLISH).into_keys();
    assert_eq!(ids.find(|id| !quoted.contains(id)), None);
}

/// The compiler checks the Rust code in the same way.
#[test]
fn the_pages_script_gives_each_message_its_arguments() {
    let (english, script) = (messages(Locale::ENGLISH), text_of_all("assets/player"));
    let calls = Vec::from_iter(script.split("say(\"").skip(1));
    assert!(calls.len() > 50);
    for call in calls {
        let (id, rest) = call.split_once('"').unwrap();
        let values = rest.strip_prefix(", {").map_or("", |rest| rest.split('}').next().unwrap());
        let given =
            Vec::from_iter(values.split(',').map(|value| value.split(':').next().unwrap().trim()));
        for (name, _) in arguments::uses(english.get(id).expect(id)) {
            assert!(given.contains(&name), "{id} needs {name}");
        }
    }
}

#[test]
fn an_example_is_its_file_in_english_and_has_every_name_and_hint_translated() {
    let files =
        ["one-key-to-ten.ron", "puzzles.ron", "sketches.ron", "sample.txt", "ways-to-fail.ron"];
    for (example, file) in Example::ALL.into_iter().zip(files) {
        let stored =
            keymaze::read(&std::fs::read(format!("{ROOT}/levels/{file}")).unwrap()).unwrap();
        assert_eq!(example.levels(), stored.levels());
        for locale in translations() {
            locale.during(|| {
                for (level, original) in example.levels().iter().zip(stored.levels()) {
                    assert!(!level.shown_name().is_ascii(), "{}", original.name());
                    assert_eq!(level.hint().map(str::is_ascii), original.hint().map(|_| false));
                }
            });
        }
    }
}

#[test]
fn what_scripts_read_is_the_same_in_every_language() {
    let failures = format!("{ROOT}/levels/ways-to-fail.ron");
    let commands: [&[&str]; 9] = [
        &["solve"],
        &["solve", "--json", "--explain"],
        &["solve", "--json", "--explain", "--jobs", "2", &failures],
        &["analyze", "--json"],
        &["what-if", "--json", "--tile", "wall"],
        &["generate", "--rows", "7", "--columns", "7", "--keys", "1"],
        &["tune", "-", "--minutes", "14"],
        &["convert", &failures, "-"],
        &["solve", "--dialect", "cerc", &failures],
    ];
    for command in commands {
        let output = |locale: Locale| {
            let (code, out, _) =
                keymaze(&[command, &["--language", locale.code()]].concat(), SAMPLE);
            (code, out)
        };
        assert_eq!(output(Locale::ENGLISH).0, 0, "{command:?}");
        translations().for_each(|locale| assert_eq!(output(locale), output(Locale::ENGLISH)));
    }
    let folder = tempfile::tempdir().unwrap();
    let stored = |locale: Locale| {
        let path = folder.path().join(locale.code()).with_extension("ron");
        keymaze(&["--language", locale.code(), "convert", "-", path.to_str().unwrap()], SAMPLE);
        std::fs::read_to_string(path).unwrap()
    };
    let in_english = stored(Locale::ENGLISH);
    assert!(in_english.contains("\"Level 2\""));
    translations().for_each(|locale| assert_eq!(stored(locale), in_english));
}

#[test]
fn explanations_and_errors_are_in_the_chosen_language_on_every_thread() {
    let many = SAMPLE.repeat(2000);
    let (_, out, _) = keymaze(&["check", "-", "--language=zh"], &many);
    assert_eq!(out.lines().filter(|line| line.contains("最短路线需要 16 分钟")).count(), 2000);
    let (code, _, errors) = keymaze(&["--language", "ko", "solve"], "1 3 9\n@#^\n");
    assert_eq!(code, 2);
    assert!(errors.starts_with("<stdin>:2:2: 오류: `#` 문자는 타일이 아닙니다."), "{errors}");
    let (_, _, errors) = keymaze(&["what-if", "--tile", "墙", "--language", "zh"], "");
    assert!(errors.contains("应为 `floor`"), "{errors}");
    assert_eq!(keymaze(&["solve", "--language", "fr"], SAMPLE).0, 2);
    assert!(keymaze(&["--language", "zh", "--help"], "").1.is_ascii());
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "only Linux takes its language from variables")]
fn the_flag_comes_before_the_variable_and_that_before_the_system() {
    for (system, variable, flags, wanted) in [
        ("zh_CN.UTF-8", None, &[][..], "分钟"),
        ("ko_KR.UTF-8", None, &[], "분"),
        ("fr_FR.UTF-8", None, &[], "minutes"),
        ("C", None, &[], "minutes"),
        ("zh_CN.UTF-8", Some("ko"), &[], "분"),
        ("zh_CN.UTF-8", Some("ko"), &["--language", "en"], "minutes"),
    ] {
        let mut command = Command::new(PROGRAM);
        command.env_clear().env("LANG", system).envs(variable.map(|it| ("KEYMAZE_LANGUAGE", it)));
        let (_, out, _) = feed(command.args(["check", "-"]).args(flags), SAMPLE.as_bytes());
        assert!(out.contains(wanted), "{system}: {out}");
    }
}

#[test]
fn a_diagnostic_is_worded_when_it_is_shown() {
    let error = keymaze::read(b"1 3 9\n@#^\n").unwrap_err();
    assert_eq!(error.message(), "`#` is not a valid tile; walls are `*`");
    Locale::of_tag("zh-Hans-CN").unwrap().during(|| {
        assert_eq!(error.to_string(), "2:2: `#` 不是有效的地图字符；墙要写成 `*`");
    });
}

#[test]
fn the_page_is_in_the_chosen_language() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("page.html");
    let arguments = ["publish", "-", path.to_str().unwrap(), "--language", "ko"];
    assert_eq!(keymaze(&arguments, "1 2 9\n@^\n").0, 0);
    let page = std::fs::read_to_string(path).unwrap();
    for part in [
        "<html lang=\"ko\">",
        "\"name\":\"레벨 1\"",
        "<kbd>H</kbd> 힌트.",
        "벽으로는 들어갈 수 없습니다.",
    ] {
        assert!(page.contains(part), "{part}");
    }
    assert!(!page.contains("You cannot walk"));
}

/// The SVG picture of the sample in a language, and any warning.
fn picture(locale: Locale, command: &mut Command) -> (String, String) {
    let folder = tempfile::tempdir().unwrap();
    command.args(["render", "-", "a.svg", "--search", "--caption", "--language", locale.code()]);
    let (code, _, warning) = feed(command.current_dir(&folder), SAMPLE.as_bytes());
    assert_eq!(code, 0);
    (std::fs::read_to_string(folder.path().join("a.svg")).unwrap(), warning)
}

#[test]
#[ignore = "it needs the fonts that .ci/install installs"]
#[cfg(target_os = "linux")]
fn every_language_has_its_own_font_and_pictures_use_it() {
    use keymaze::picture::fonts::{Font, REGULAR};
    assert_eq!(drawable_locales().count(), Locale::COUNT);
    let [chinese, korean] = ["zh", "ko"].map(|code| Locale::of_tag(code).unwrap());
    let faces = [chinese, korean].map(|locale| Font::for_language(locale, REGULAR).unwrap().index);
    assert_ne!(faces[0], faces[1], "Noto Sans CJK holds a font for each language in one file");
    let (svg, warning) = picture(chinese, &mut in_english(PROGRAM));
    assert!(svg.contains("<title>第 16 分钟，t = 17</title>") && svg.contains("第 1 关 · t = 17"));
    assert_eq!(warning, "");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "only Linux finds its fonts through fontconfig")]
fn with_no_font_a_picture_is_in_english_and_the_package_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let settings = folder.path().join("fonts.conf");
    std::fs::write(&settings, "<fontconfig></fontconfig>").unwrap();
    let with_no_fonts =
        |locale| picture(locale, in_english(PROGRAM).env("FONTCONFIG_FILE", &settings));
    let (english, warning) = with_no_fonts(Locale::ENGLISH);
    assert_eq!(warning, "");
    for locale in translations() {
        let (svg, warning) = with_no_fonts(locale);
        assert!(svg == english && warning.contains("fonts-noto-cjk"), "{warning}");
    }
}
