//! What the documents of earlier versions meant.

use std::collections::BTreeMap;

use floodit_core::Colour;

use super::document::Document;
use crate::{
    attempt::Attempt,
    json::{Fields, Json},
    record::Record,
};

/// The settings of version 1 before the player chose any.
const UNCHOSEN: &str = r##"{"theme":"auto","palette":"auto","symbols":"auto","outline":"auto",
"touchCells":false,"showPar":false,"custom":{"size":"14x14","colours":6,"limit":"medium"},
"own":["#e03f32","#2fa17b","#f8ce42","#2f4fb0","#d37ae4","#abebf5","#181018","#7c7880",
"#f08c1e","#fffff0","#6b4226","#f7b0c0","#101858","#14687a","#bdb4ff","#a8dc5c"]}"##;

/// Version 1 had one stamp for all the settings. It passes to those that the player had changed.
pub(super) fn stamp_each_setting(document: &mut Document) {
    let stamp = document.unknown.remove("settingsStamp").and_then(|it| it.as_u64()).unwrap_or(0);
    let unchosen: Fields = serde_json::from_str(UNCHOSEN).expect("the defaults are JSON");
    let chosen = document.choices.iter().filter(|&(name, value)| unchosen.get(name) != Some(value));
    document.choice_stamps.extend(chosen.map(|(name, _)| (name.clone(), stamp.max(1))));
}

/// Up to version 2, a game that could not be won stayed unfinished, or was dropped by Restart. Each
/// is a loss, unless it only retraces one of the `finished` games.
pub(super) fn count_losses(unfinished: &mut [Attempt], finished: &[(Record, Option<Json>)]) {
    let line = |it: &Attempt| format!("{}:{}", it.code(), Colour::spell(it.moves()));
    let mut places = BTreeMap::new();
    places.extend(finished.iter().map(|(game, _)| line(&game.attempt)).zip(0_u64..));
    let places = Vec::from_iter(&places);
    for attempt in unfinished {
        let was_dropped = std::mem::replace(&mut attempt.dropped, true);
        // In this order, the game that shares most moves with it is on one side of it or the other.
        let own = line(attempt);
        let after = places.partition_point(|&(line, _)| *line < own);
        let mut nearest = places[after.saturating_sub(1)..].iter().take(2);
        let is_retraced =
            |&(_, &at): &(_, &u64)| attempt.retraces(&finished[at as usize].0.attempt);
        attempt.dropped = !attempt.start.moves().is_empty() && nearest.any(is_retraced)
            || was_dropped && !attempt.is_unwinnable(&attempt.position_after(usize::MAX));
    }
}
