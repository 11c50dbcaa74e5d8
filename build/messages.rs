//! Joins each language's Fluent files into one, and lists the English messages with their arguments,
//! so that `tr!` can check each use while it is compiled.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use fluent_syntax::ast::Entry;

use crate::arguments;

const LANGUAGES: &str = "assets/languages";

pub fn gather() -> io::Result<()> {
    println!("cargo::rerun-if-changed={LANGUAGES}");
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    for folder in fs::read_dir(LANGUAGES)? {
        let folder = folder?;
        if !folder.path().is_dir() {
            continue;
        }
        let text = joined(&folder.path())?;
        if folder.file_name() == "en" {
            fs::write(out.join("signatures.rs"), signatures(&text))?;
        }
        fs::write(out.join(folder.file_name()).with_added_extension("ftl"), text)?;
    }
    Ok(())
}

fn joined(folder: &Path) -> io::Result<String> {
    let mut files = BTreeMap::new();
    for file in fs::read_dir(folder)? {
        let path = file?.path();
        if path.extension().is_none_or(|extension| extension != "ftl") {
            continue;
        }
        // An editor on Windows may add a byte order mark and CRLF.
        let text = fs::read_to_string(&path)?.trim_start_matches('\u{FEFF}').replace('\r', "");
        if let Err((_, errors)) = fluent_syntax::parser::parse(&*text) {
            let line = 1 + text[..errors[0].pos.start].matches('\n').count();
            println!("cargo::error={}:{line}: {}", path.display(), errors[0]);
        }
        files.insert(path, text + "\n");
    }
    Ok(files.into_values().collect())
}

/// A Rust array of each id and the names of its arguments, sorted by id.
fn signatures(english: &str) -> String {
    let resource = fluent_syntax::parser::parse(english).unwrap_or_else(|(resource, _)| resource);
    let mut messages = BTreeMap::new();
    for entry in &resource.body {
        if let Entry::Message(message) = entry {
            let names = message.value.iter().flat_map(arguments::uses).map(|(name, _)| name);
            messages.insert(message.id.name, Vec::from_iter(BTreeSet::from_iter(names)));
        }
    }
    let rows = messages.iter().map(|(id, names)| format!("({id:?}, &{names:?}),\n"));
    format!("[\n{}]", String::from_iter(rows))
}
