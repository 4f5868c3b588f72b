//! Drills: short positions to finish in exactly par.

mod choice;
mod deal;
mod habit;
mod level;
mod log;
mod standing;

pub(crate) use level::Level;
pub(crate) use log::{Log, Outcome};
pub(crate) use standing::Standing;
