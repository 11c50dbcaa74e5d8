//! Gives the programs their icon on Windows.

use std::path::PathBuf;
use std::{env, fs, io};

const ICON: &str = "assets/keymaze.png";

pub fn embed() {
    println!("cargo::rerun-if-changed={ICON}");
    // A missing resource compiler must not keep anyone from building.
    if env::var_os("CARGO_CFG_WINDOWS").is_some()
        && let Err(error) = embed_icon()
    {
        println!("cargo::warning=the programs will have no icon: {error}");
    }
}

fn embed_icon() -> io::Result<()> {
    let png = fs::read(ICON)?;
    // An .ico file that holds one PNG of 256 by 256 pixels, at 32 bits each.
    let header = [0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 1, 0, 32, 0];
    let [length, offset] =
        [png.len(), header.len() + 8].map(|number| (number as u32).to_le_bytes());
    let path = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default()).join("keymaze.ico");
    fs::write(&path, [&header[..], &length, &offset, &png].concat())?;
    winresource::WindowsResource::new().set_icon(&path.to_string_lossy()).compile()
}
