//! The limits that apply to both reading and writing.

pub const MAX_BYTES: usize = 64 << 20;
pub const MAX_LEVELS: usize = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Bytes,
    Levels,
    Rows,
    Columns,
    Cells,
    Deadline,
    Nesting,
}

impl std::fmt::Display for Limit {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(match self {
            Self::Bytes => tr!("format-limit-bytes"),
            Self::Levels => tr!("format-limit-levels"),
            Self::Rows => tr!("format-limit-rows"),
            Self::Columns => tr!("format-limit-columns"),
            Self::Cells => tr!("format-limit-cells"),
            Self::Deadline => tr!("format-limit-deadline"),
            Self::Nesting => tr!("format-limit-nesting"),
        })
    }
}
