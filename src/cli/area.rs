//! The value of a flag that names an area.

use super::Failure;
use crate::maze::{Area, Grid};

#[derive(Debug, thiserror::Error)]
#[error("{}", tr!("cli-not-an-area"))]
pub struct NotArea;

pub fn area(text: &str) -> Result<Area, NotArea> {
    let edges: Option<Vec<usize>> = text.split(',').map(|edge| edge.trim().parse().ok()).collect();
    edges.and_then(|edges| Area::from_edges(edges.try_into().ok()?)).ok_or(NotArea)
}

/// `level` names the level, for the error.
pub fn check_inside(
    areas: &[Area],
    flag: &'static str,
    grid: &Grid,
    level: &str,
) -> Result<(), Failure> {
    match areas.iter().find(|&area| area.intersection(&grid.area()).as_ref() != Some(area)) {
        Some(area) => Err(Failure::AreaOutside { level: level.into(), flag, area: area.clone() }),
        None => Ok(()),
    }
}
