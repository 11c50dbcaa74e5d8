//! The lenient reader, its fast path and its strict twin must agree, and none may panic.
#![no_main]

use keymaze::format::{Dialect, read_bare_rows, read_in, validate, write_in};
use keymaze::{Format, Level, read, write};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = read_bare_rows(&String::from_utf8_lossy(bytes));
    for dialect in [Dialect::Baekjoon, Dialect::Cerc] {
        let levels = read_in(dialect, bytes).map(|pack| pack.into_levels());
        let written = levels.ok().and_then(|levels| write_in(dialect, &levels).ok());
        assert_eq!(
            validate(bytes, dialect).is_empty(),
            written.is_some_and(|text| text.as_bytes() == bytes)
        );
    }
    let is_valid = validate(bytes, Dialect::Hdu).is_empty();
    let Ok(pack) = read(bytes) else { return assert!(!is_valid) };
    let text = write(pack.levels(), Format::Judge).unwrap();
    assert_eq!(
        is_valid,
        text.as_bytes() == bytes && pack.levels().iter().all(Level::is_judge_legal)
    );
    // The leading blank turns the fast path away.
    let (fast, lenient) =
        (read(text.as_bytes()).unwrap(), read(format!(" {text}").as_bytes()).unwrap());
    assert_eq!(fast.levels(), lenient.levels());
    assert_eq!(write(fast.levels(), Format::Judge).unwrap(), text);
});
