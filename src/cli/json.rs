//! JSON for the standard output.

/// With its line end.
pub fn json_line(value: &impl serde::Serialize) -> String {
    escape_controls(&serde_json::to_string(value).expect("plain fields serialise")) + "\n"
}

/// JSON allows these raw, but a terminal obeys some and others split lines.
fn escape_controls(json: &str) -> String {
    let mut escaped = String::with_capacity(json.len());
    for symbol in json.chars() {
        match symbol {
            '\u{7F}'..='\u{9F}' | '\u{2028}'..='\u{202E}' => {
                escaped += &format!("\\u{:04x}", u32::from(symbol))
            }
            _ => escaped.push(symbol),
        }
    }
    escaped
}
