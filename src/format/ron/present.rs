//! Optional fields that are written bare, not as `Some(...)`.

use serde::{Deserialize, Deserializer};

pub fn present<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    field: D,
) -> Result<Option<T>, D::Error> {
    T::deserialize(field).map(Some)
}
