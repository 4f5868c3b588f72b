//! Bringing a document of an earlier version up to date, one version at a time.

use std::collections::BTreeMap;

use super::{Fields, Json, Unreadable};

type Step = fn(Fields) -> Result<Fields, Unreadable>;

/// The first takes version 1 to version 2. A new version adds one at the end.
const STEPS: [Step; 1] = [stamp_each_setting];

/// The version that is written.
pub(super) const VERSION: u64 = STEPS.len() as u64 + 1;

/// Takes a document from `version`, which is from 1 to [`VERSION`], to the latest.
pub(super) fn migrate(document: Fields, version: u64) -> Result<Fields, Unreadable> {
    STEPS[version as usize - 1..].iter().try_fold(document, |document, step| step(document))
}

/// The settings of version 1 before the player chose any.
const UNCHOSEN: &str = r##"{"theme":"auto","palette":"auto","symbols":"auto","outline":"auto",
"touchCells":false,"showPar":false,"custom":{"size":"14x14","colours":6,"limit":"medium"},
"own":["#e03f32","#2fa17b","#f8ce42","#2f4fb0","#d37ae4","#abebf5","#181018","#7c7880",
"#f08c1e","#fffff0","#6b4226","#f7b0c0","#101858","#14687a","#bdb4ff","#a8dc5c"]}"##;

/// Version 1 had one stamp for all the settings. It passes to those that the player had changed.
fn stamp_each_setting(mut document: Fields) -> Result<Fields, Unreadable> {
    let stamp: u64 = document.take("settingsStamp")?;
    let settings: Fields = document.take("settings")?;
    let unchosen: Fields = serde_json::from_str(UNCHOSEN).expect("the defaults are JSON");
    let squeezed = |value: &Json| value.text().split_whitespace().collect::<String>();
    let is_chosen =
        |name: &String, value| unchosen.0.get(name).map(squeezed) != Some(squeezed(value));
    let chosen = settings.0.iter().filter(|(name, value)| is_chosen(name, value));
    let stamps: BTreeMap<_, _> = chosen.map(|(name, _)| (name, stamp.max(1))).collect();
    Ok(document.with("settingsStamps", &stamps).with("settings", &settings))
}
