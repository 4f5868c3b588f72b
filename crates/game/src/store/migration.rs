//! What the documents of earlier versions meant.

use super::choices::Stamps;
use crate::{attempt::Attempt, json::Fields, record::Record};

/// The settings of version 1 before the player chose any.
const UNCHOSEN: &str = r##"{"theme":"auto","palette":"auto","symbols":"auto","outline":"auto",
"touchCells":false,"showPar":false,"custom":{"size":"14x14","colours":6,"limit":"medium"},
"own":["#e03f32","#2fa17b","#f8ce42","#2f4fb0","#d37ae4","#abebf5","#181018","#7c7880",
"#f08c1e","#fffff0","#6b4226","#f7b0c0","#101858","#14687a","#bdb4ff","#a8dc5c"]}"##;

/// Version 1 had one stamp for all the settings, among the `other` fields. It passes to those that
/// the player had changed.
pub(super) fn stamp_each_setting(settings: &Fields, other: &mut Fields) -> Stamps {
    let stamp = other.remove("settingsStamp").and_then(|stamp| stamp.as_u64()).unwrap_or(0);
    let unchosen: Fields = serde_json::from_str(UNCHOSEN).expect("the defaults are JSON");
    let chosen = settings.iter().filter(|&(name, value)| unchosen.get(name) != Some(value));
    chosen.map(|(name, _)| (name.clone(), stamp.max(1))).collect()
}

/// Up to version 2, a game that could not be won stayed unfinished, or was dropped by Restart. Each
/// is a loss, unless it only retraces one of the `finished` games.
pub(super) fn count_loss<'a>(
    attempt: &mut Attempt,
    mut finished: impl Iterator<Item = &'a Record>,
) {
    if attempt.aided
        && !attempt.start.moves().is_empty()
        && finished.any(|game| attempt.retraces(&game.attempt))
    {
        attempt.dropped = true;
    } else if attempt.is_unwinnable(&attempt.position_after(usize::MAX)) {
        attempt.dropped = false;
    }
}
