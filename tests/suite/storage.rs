//! The gate that every write passes, as the command line meets it.

use std::fs;
use std::process::{Command, Stdio};

use keymaze::control::Control;
use keymaze::storage::{self, Consent, Edit, Loss, NotWritten, Origin};

use crate::levels::SAMPLE;
use crate::running::{PROGRAM, feed};

const LEVEL: &str = "3 3 9\n@.^\n...\n...\n";
const PACK: &str = r#"// About the pack.
(version: 3, title: "T", levels: [
    // About the vault.
    (name: "Vault", deadline: 9, rows: ["@.^", "...", "..."], hint: "Look.", goal: (slack: 1)),
    (name: "Hall", deadline: 9, rows: ["@.^", "...", "..."]),
])"#;

struct Folder(tempfile::TempDir);

impl Folder {
    fn with(files: &[(&str, &[u8])]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        files.iter().for_each(|(name, bytes)| fs::write(folder.path().join(name), bytes).unwrap());
        Self(folder)
    }

    fn path(&self, name: &str) -> std::path::PathBuf {
        self.0.path().join(name)
    }

    fn text(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = crate::running::in_english(PROGRAM);
        command.args(arguments.split(' ')).current_dir(&self.0);
        command
    }

    /// Returns what was said on standard error.
    #[track_caller]
    fn succeeds(&self, arguments: &str) -> String {
        let (code, _, errors) = feed(&mut self.command(arguments), b"");
        assert_eq!(code, 0, "{arguments}: {errors}");
        errors
    }

    #[track_caller]
    fn refuses(&self, arguments: &str, name: &str, because: &str) {
        let before = fs::read(self.path(name)).unwrap();
        let (code, _, errors) = feed(&mut self.command(arguments), b"");
        assert!(code == 2 && errors.contains(because), "{arguments}: {errors}");
        assert_eq!(fs::read(self.path(name)).unwrap(), before, "{arguments}");
    }
}

#[test]
fn every_command_says_what_another_file_holds_and_replaces_it_only_by_force() {
    let post = format!("My notes\n{SAMPLE}");
    let held: [(&[u8], _); 8] = [
        (PACK.as_bytes(), "holds 2 levels, which"),
        (b"1 4\n*yYX\n\n0 0\n", "holds 1 level, which"),
        (post.as_bytes(), "holds 2 levels and other text"),
        (&PACK.as_bytes()[..70], "looks like levels but has an error"),
        (b"int main() {}", "holds other text"),
        (b"PK\x03\x04\0\0word", "holds other data"),
        (b"<!DOCTYPE html><p>Mine", "a web page that keymaze does not recognise"),
        (b"\x89PNG\r\n", "a PNG picture that keymaze does not recognise"),
    ];
    let commands = [
        "convert a.txt {}",
        "generate --output {}",
        "tune a.txt --minutes 4 --output {}",
        "complete room.txt --keys 1 --output {}",
        "publish a.txt {}",
        "render a.txt {}",
    ];
    let room = "5 5 99\n..*..\n..*..\n.....\n..*..\n..*..\n";
    for (index, (old, holds)) in held.into_iter().enumerate() {
        for command in commands.map(|command| command.replace("{}", "out.svg")) {
            let folder = Folder::with(&[
                ("a.txt", LEVEL.as_bytes()),
                ("room.txt", room.as_bytes()),
                ("out.svg", old),
            ]);
            folder.refuses(&command, "out.svg", holds);
            if index == 0 {
                folder.succeeds(&format!("{command} --force"));
                assert_ne!(fs::read(folder.path("out.svg")).unwrap(), old);
                // The same bytes lose nothing.
                folder.succeeds(&command);
            }
        }
    }
}

#[test]
fn an_empty_file_is_replaced_and_a_read_only_one_never() {
    let folder = Folder::with(&[("a.txt", SAMPLE.as_bytes()), ("empty", b""), ("locked", b"mine")]);
    folder.succeeds("convert a.txt empty");
    assert_eq!(folder.text("empty"), SAMPLE);
    let mut permissions = folder.path("locked").metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(folder.path("locked"), permissions).unwrap();
    folder.refuses("convert a.txt locked", "locked", "read-only");
    folder.refuses("convert a.txt locked --force", "locked", "read-only");
}

#[test]
fn a_page_or_picture_is_made_again_until_someone_changes_it() {
    let folder = Folder::with(&[("a.ron", PACK.as_bytes())]);
    for (command, name, other_way) in [
        ("publish", "a.html", "--answers"),
        ("render", "a.svg", "--dark"),
        ("render", "a.png", "--dark"),
        ("render", "a.gif", "--dark"),
    ] {
        let command = format!("{command} a.ron {name}");
        folder.succeeds(&command);
        folder.succeeds(&format!("{command} {other_way}"));
        folder.refuses(&format!("convert a.ron {name}"), name, "that keymaze made");
        let mut bytes = fs::read(folder.path(name)).unwrap();
        bytes[100] ^= 1;
        fs::write(folder.path(name), bytes).unwrap();
        folder.refuses(&command, name, "does not recognise");
    }
    folder.succeeds("render a.ron b.svg");
    folder.refuses("publish a.ron b.svg", "b.svg", "an SVG picture that keymaze made");
    folder.refuses("publish a.ron a.ron", "a.ron", "2 levels");
}

#[test]
fn a_pack_that_is_edited_in_place_keeps_its_format_and_all_else() {
    let folder = Folder::with(&[("pack.txt", PACK.as_bytes()), ("text.ron", LEVEL.as_bytes())]);
    fs::hard_link(folder.path("pack.txt"), folder.path("link.md")).unwrap();
    for (output, minutes) in [("pack.txt", 4), ("./link.md", 6)] {
        folder.succeeds(&format!("tune pack.txt --minutes {minutes} --output {output}"));
        let text = folder.text("pack.txt");
        for kept in [
            "// About the pack.\n(",
            "// About the vault.\n        (",
            "Vault",
            "Look.",
            "slack: 1",
            "\"T\"",
        ] {
            assert!(text.contains(kept), "{kept} in {text}");
        }
        let pack = keymaze::read(text.as_bytes()).unwrap();
        assert_eq!(keymaze::solve(&pack.levels()[0]).answer(), Some(minutes));
    }
    folder.succeeds("convert text.ron text.ron");
    assert_eq!(folder.text("text.ron"), LEVEL);
    fs::write(folder.path("counted"), format!("1\r\n{LEVEL}0 0 0")).unwrap();
    folder.succeeds("convert counted counted");
    assert_eq!(folder.text("counted"), format!("1\n{LEVEL}\n0 0 0\n"));
}

#[test]
fn an_edit_in_place_that_would_drop_anything_is_refused_by_any_name() {
    let unknown_encoding = [b"// caf\xE9\n", PACK.as_bytes()].concat();
    let forms = ["My post\n{}", "{}\n2\n", "```\n{}```\n", "{}0 0 0\n{}", "1 3 9\n@.^ // go\n{}"];
    let texts = forms.map(|form| form.replace("{}", LEVEL).into_bytes());
    let noted_row = LEVEL.replace("@.^", "@.^ // first").into_bytes();
    for text in texts.iter().chain([&unknown_encoding, &noted_row]) {
        let folder = Folder::with(&[("post.txt", text)]);
        fs::hard_link(folder.path("post.txt"), folder.path("link.txt")).unwrap();
        for output in ["post.txt", "link.txt"] {
            folder.refuses(&format!("convert post.txt {output}"), "post.txt", "other text besides");
        }
    }
    let folder = Folder::with(&[("a.txt", LEVEL.as_bytes())]);
    folder.refuses("convert a.txt a.txt --to cerc", "a.txt", "each level's t");
    folder.succeeds("convert a.txt a.txt --to cerc --force");
    folder.succeeds("convert a.txt a.txt --from cerc");
}

#[test]
fn of_several_writers_that_read_one_version_only_one_succeeds() {
    for _ in 0..20 {
        let folder = Folder::with(&[("a.txt", LEVEL.as_bytes())]);
        let path = folder.path("a.txt");
        let origin = Origin::of(&path, LEVEL.as_bytes(), &keymaze::read(LEVEL.as_bytes()).unwrap());
        let start = std::sync::Barrier::new(4);
        let write = |text: String| {
            let edit = Some(Edit { origin: &origin, style: origin.style });
            start.wait();
            match storage::write(
                &path,
                text.as_bytes(),
                edit,
                Consent::Nothing,
                &Control::default(),
            ) {
                Ok(()) => Some(text),
                Err(NotWritten::WouldLose(why)) if matches!(why.loss, Loss::Changes(_)) => None,
                Err(other) => panic!("{other}"),
            }
        };
        let written = std::thread::scope(|scope| {
            let writers =
                ["5", "6", "7", "8"].map(|t| scope.spawn(|| write(LEVEL.replace('9', t))));
            Vec::from_iter(writers.into_iter().filter_map(|writer| writer.join().unwrap()))
        });
        assert_eq!(written, [folder.text("a.txt")]);
    }
}

#[test]
fn two_tunings_of_one_file_never_both_succeed_with_one_of_them_lost() {
    let folder = Folder::with(&[("p.ron", PACK.as_bytes())]);
    let tunings = [1, 2].map(|level| {
        let arguments = format!("tune p.ron --level {level} --minutes 4 --output p.ron");
        folder.command(&arguments).stderr(Stdio::null()).spawn().unwrap()
    });
    let codes = tunings.map(|mut tuning| tuning.wait().unwrap().code().unwrap());
    let pack = keymaze::read(folder.text("p.ron").as_bytes()).unwrap();
    let is_tuned = |level| keymaze::solve(level).answer() == Some(4);
    assert!(pack.levels().iter().map(is_tuned).eq(codes.map(|code| code == 0)), "{codes:?}");
    assert!(codes.contains(&0));
}

#[test]
fn a_backup_from_a_save_that_was_cut_short_is_offered_and_kept() {
    let folder =
        Folder::with(&[("a.txt", LEVEL.as_bytes()), ("a.txt.keymaze-old", SAMPLE.as_bytes())]);
    assert!(folder.succeeds("solve a.txt").contains("is in a.txt.keymaze-old"));
    folder.refuses("tune a.txt --minutes 4 --output a.txt", "a.txt.keymaze-old", "has a backup");
    fs::copy(folder.path("a.txt.keymaze-old"), folder.path("a.txt")).unwrap();
    assert_eq!(folder.succeeds("convert a.txt a.txt"), "");
    assert!(!folder.path("a.txt.keymaze-old").exists());
}
