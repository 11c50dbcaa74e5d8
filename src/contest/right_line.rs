//! Lines of code that a student can compare with their own, in each language.

use super::program::Language;
use crate::format::Dialect;
use crate::maze::Tile;

/// The job that a line does in a right solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum RightLine {
    Deadline,
    PickUp,
    OwnKeys,
    Door,
    Wall,
    Exit,
    Mark,
    Bounds,
    Directions,
    TakeOldest,
    ReadUntilEnd,
    Reset,
    /// This one is not part of a solution: it is for `trace`.
    PrintState,
}

impl RightLine {
    pub fn text(self, language: Language, dialect: Dialect) -> String {
        let comment = if language == Language::Python { "#" } else { "//" };
        let above = match self {
            Self::PickUp | Self::Door => tr!("hint-comment-letter"),
            Self::OwnKeys => tr!("hint-comment-own-keys"),
            Self::Reset => tr!("hint-comment-reset"),
            _ => "",
        };
        let code = self
            .code(language)
            .replace("WALL", &dialect.shown(Tile::Wall).to_string())
            .replace("EXIT", &dialect.shown(Tile::Exit).to_string());
        if above.is_empty() { code } else { format!("{comment} {above}\n{code}") }
    }

    #[rustfmt::skip]
    fn code(self, language: Language) -> &'static str {
        use Language::{C, Cpp, Java, JavaScript, Python, Rust};
        match (self, language) {
            (Self::Deadline, Python) => "if minutes >= t: return -1",
            (Self::Deadline, Rust) => "if minutes >= t { return -1; }",
            (Self::Deadline, _) => "if (minutes >= t) return -1;",

            (Self::PickUp, Python) => "new_keys = keys | (1 << k)",
            (Self::PickUp, Rust) => "new_keys = keys | (1 << k);",
            (Self::PickUp, _) => "newKeys = keys | (1 << k);",

            (Self::OwnKeys, Python) => "new_keys = keys",
            (Self::OwnKeys, Rust) => "let mut new_keys = keys;",
            (Self::OwnKeys, JavaScript) => "let newKeys = keys;",
            (Self::OwnKeys, _) => "int newKeys = keys;",

            (Self::Door, Python) => "if not keys & (1 << k): continue",
            (Self::Door, Rust) => "if keys & (1 << k) == 0 { continue; }",
            (Self::Door, _) => "if ((keys & (1 << k)) == 0) continue;",

            (Self::Wall, Python) => "if tile == 'WALL': continue",
            (Self::Wall, Rust) => "if tile == b'WALL' { continue; }",
            (Self::Wall, _) => "if (tile == 'WALL') continue;",

            (Self::Exit, Python) => "if tile == 'EXIT': return minutes",
            (Self::Exit, Rust) => "if tile == b'EXIT' { return minutes; }",
            (Self::Exit, _) => "if (tile == 'EXIT') return minutes;",

            (Self::Mark, Python) => "if seen[r][c][new_keys]: continue\nseen[r][c][new_keys] = True",
            (Self::Mark, Rust) => "if seen[r][c][new_keys] { continue; }\nseen[r][c][new_keys] = true;",
            (Self::Mark, C) => "if (seen[r][c][newKeys]) continue;\nseen[r][c][newKeys] = 1;",
            (Self::Mark, _) => "if (seen[r][c][newKeys]) continue;\nseen[r][c][newKeys] = true;",

            (Self::Bounds, Python) => "if not 0 <= r < rows: continue\nif not 0 <= c < columns: continue",
            (Self::Bounds, Rust) => "if r < 0 || r >= rows { continue; }\nif c < 0 || c >= columns { continue; }",
            (Self::Bounds, _) => "if (r < 0 || r >= rows) continue;\nif (c < 0 || c >= columns) continue;",

            (Self::Directions, Python) => "dr = [-1, 1, 0, 0]\ndc = [0, 0, -1, 1]",
            (Self::Directions, Rust | JavaScript) => "let dr = [-1, 1, 0, 0];\nlet dc = [0, 0, -1, 1];",
            (Self::Directions, _) => "int dr[] = {-1, 1, 0, 0};\nint dc[] = {0, 0, -1, 1};",

            (Self::TakeOldest, C) => "struct State now = queue[head++];",
            (Self::TakeOldest, Cpp) => "State now = q.front(); q.pop();",
            (Self::TakeOldest, Java) => "State now = queue.poll();",
            (Self::TakeOldest, JavaScript) => "const now = queue[head++];",
            (Self::TakeOldest, Python) => "now = queue.popleft()",
            (Self::TakeOldest, Rust) => "while let Some(now) = queue.pop_front() {",

            (Self::ReadUntilEnd, C) => r#"while (scanf("%d%d%d", &n, &m, &t) == 3) {"#,
            (Self::ReadUntilEnd, Cpp) => "while (std::cin >> n >> m >> t) {",
            (Self::ReadUntilEnd, Java) => "while (scanner.hasNextInt()) {",
            (Self::ReadUntilEnd, JavaScript) => "while (next < words.length) {",
            (Self::ReadUntilEnd, Python) => "words = sys.stdin.read().split()\nwhile position < len(words):",
            (Self::ReadUntilEnd, Rust) => "while let Some(rows) = words.next() {",

            (Self::Reset, C) => "memset(seen, 0, sizeof seen);\nhead = tail = 0;",
            (Self::Reset, Cpp) => "memset(seen, 0, sizeof seen);\nwhile (!q.empty()) q.pop();",
            (Self::Reset, Java) => "seen = new boolean[n][m][1024];\nqueue.clear();",
            (Self::Reset, JavaScript) => "seen = new Set();\nqueue = [];",
            (Self::Reset, Python) => "seen = set()\nqueue = deque()",
            (Self::Reset, Rust) => "seen.clear();\nqueue.clear();",

            (Self::PrintState, C | Cpp) => r#"fprintf(stderr, "state %d %d %d %d\n", row, column, keys, minutes);"#,
            (Self::PrintState, Java) => r#"System.err.println("state " + row + " " + column + " " + keys + " " + minutes);"#,
            (Self::PrintState, JavaScript) => "console.error(`state ${row} ${column} ${keys} ${minutes}`);",
            (Self::PrintState, Python) => r#"print("state", row, column, keys, minutes, file=__import__("sys").stderr)"#,
            (Self::PrintState, Rust) => r#"eprintln!("state {} {} {} {}", row, column, keys, minutes);"#,
        }
    }
}
