//! The shape of the source, as docs/development.md gives it.

use std::collections::BTreeSet;
use std::path::Path;

/// Each file's module path and text.
fn modules(folder: &Path, parent: &[String]) -> Vec<(Vec<String>, String)> {
    let mut found = Vec::new();
    for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let module = if name == "mod" { parent.to_vec() } else { [parent, &[name]].concat() };
        if path.is_dir() {
            found.extend(modules(&path, &module));
        } else {
            let text = std::fs::read_to_string(path).unwrap();
            found.push((module, text.split("#[cfg(test)]\nmod tests {").next().unwrap().into()));
        }
    }
    found
}

fn source() -> Vec<(Vec<String>, String)> {
    modules(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[])
}

/// The paths that a module names from `crate` or `super`, with one level of braces opened.
fn imports(module: &[String], text: &str) -> Vec<Vec<String>> {
    let mut paths = Vec::new();
    for (root, base) in [("crate::", &[][..]), ("super::", &module[..module.len() - 1])] {
        for rest in text.split(root).skip(1) {
            let end = rest
                .find(|symbol: char| !symbol.is_alphanumeric() && !"_:".contains(symbol))
                .unwrap();
            let list =
                rest[end..].strip_prefix('{').map_or("", |list| list.split('}').next().unwrap());
            for last in list.split(',') {
                let path = format!("{}{}", &rest[..end], last.trim());
                paths
                    .push(base.iter().cloned().chain(path.split("::").map(String::from)).collect());
            }
        }
    }
    paths
}

/// From the top down. A module may import only those in later rows.
const LAYERS: [&[&str]; 13] = [
    &["main", "bin", "lib"],
    &["ui", "cli"],
    &["editor"],
    &["contest"],
    &["design", "publish"],
    &["explain"],
    &["goal"],
    &["measure", "picture", "storage", "examples"],
    &["trace"],
    &["solve", "format"],
    &["maze"],
    &["control", "interrupt", "random", "words"],
    &["translation"],
];

#[test]
fn imports_point_down_the_layers() {
    let layer = |name: &str| LAYERS.iter().position(|layer| layer.contains(&name));
    let mut checked = 0;
    for (module, text) in source() {
        let own = layer(&module[0]).unwrap_or_else(|| panic!("{} is in no layer", module[0]));
        for path in imports(&module, &text).iter().filter(|path| path[0] != module[0]) {
            // A path that names no layer is an item that `lib.rs` exports.
            let Some(other) = layer(&path[0]) else { continue };
            assert!(own < other, "{} imports {}", module.join("::"), path.join("::"));
            checked += 1;
        }
    }
    assert!(checked > 100, "the imports were not read");
}

#[test]
fn the_editors_shared_parts_know_no_feature() {
    let features = ["levels", "design", "contest", "export", "help"];
    let core_features = ["design", "contest", "publish", "picture", "goal"];
    for (module, text) in source() {
        if module[0] != "editor"
            || !["feedback", "files", "work"].contains(&module.get(1).map_or("", |part| part))
        {
            continue;
        }
        for path in imports(&module, &text) {
            let is_feature = match &path[..] {
                [top, part, ..] if top == "editor" => features.contains(&&**part),
                _ => core_features.contains(&&*path[0]),
            };
            assert!(!is_feature, "{} imports {}", module.join("::"), path.join("::"));
        }
    }
}

#[test]
fn each_test_file_is_named_after_the_module_that_it_tests() {
    let known = BTreeSet::from_iter(source().into_iter().map(|(module, _)| module));
    for (module, _) in modules(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/suite"), &[]) {
        let is_within = |known: &Vec<String>| {
            known[0] == module[0] && known.contains(&module[module.len() - 1])
        };
        assert!(
            module == ["structure"] || module == ["manual"] || known.iter().any(is_within),
            "{}",
            module.join("/")
        );
    }
}

#[test]
fn no_modules_import_each_other_in_a_circle() {
    // An import counts between the two modules that are siblings where the paths part.
    let mut edges = BTreeSet::new();
    for (module, text) in source() {
        for path in imports(&module, &text) {
            if let Some(fork) = module.iter().zip(&path).position(|(own, other)| own != other) {
                edges.insert((module[..=fork].join("::"), path[..=fork].join("::")));
            }
        }
    }
    assert!(edges.contains(&("solve".into(), "maze".into())), "the imports were not read");
    while let Some(leaf) = edges.iter().find(|(_, to)| edges.iter().all(|(from, _)| from != to)) {
        edges.remove(&leaf.clone());
    }
    assert_eq!(edges, BTreeSet::new());
}

#[test]
fn each_library_and_each_power_stays_in_its_place() {
    for (needle, places) in [
        ("clap", &["cli"][..]),
        ("egui", &["ui"]),
        ("rfd", &["ui"]),
        ("crate::editor", &["editor", "ui"]),
        // Apart from these, only scratch and lock files are written.
        ("fs::write", &["storage", "contest::program::build"]),
        ("fs::rename", &["storage"]),
        ("fs::copy", &["storage"]),
        ("File::create", &["storage"]),
        ("File::options", &["storage", "editor::files::recovery_file"]),
        ("replace_own", &["storage", "editor::files::recovery_file", "editor::files::profile"]),
        ("thread::spawn", &["editor::work"]),
        ("impl Editor ", &["editor", "editor::queries", "editor::routing"]),
    ] {
        let is_exact = needle.starts_with("impl");
        for (module, _) in source().iter().filter(|(_, text)| text.contains(needle)) {
            let module = module.join("::");
            let is_there =
                |place: &&str| if is_exact { module == *place } else { module.starts_with(place) };
            assert!(places.iter().any(is_there), "{needle} in {module}");
        }
    }
}
