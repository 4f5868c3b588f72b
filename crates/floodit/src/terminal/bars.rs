//! The chart of results against par, in text.

use floodit_game::records::Bar;

/// `bar` as blocks and a space, where `most` games would be `width` long. Aided games are shaded.
pub(crate) fn blocks(bar: &Bar, most: usize, width: usize) -> String {
    let length = |games: usize| (games * width).div_ceil(most.max(1));
    let (all, unaided) = (length(bar.games), length(bar.games - bar.aided));
    let space = if all > 0 { " " } else { "" };
    format!("{}{}{space}", "▇".repeat(unaided), "░".repeat(all - unaided))
}
