//! Whatever the RON reader accepts must be written and read back the same, and nothing may panic.
#![no_main]

use keymaze::{Format, read, write};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // The second form takes every input past the check that tells the formats apart.
    for input in [bytes, &[b"(version:1,levels:[(", bytes].concat()] {
        if let Ok(pack) = read(input) {
            let text = write(pack.levels(), Format::Ron).unwrap();
            assert_eq!(read(text.as_bytes()).unwrap().levels(), pack.levels());
        }
    }
});
