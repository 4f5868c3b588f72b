//! A reason as scripts get it, which is always in English. Players' words are in the game.

use floodit_core::{Colour, Size};

use super::Reason;
use crate::reason_kind::ReasonKind;

impl Reason {
    /// One sentence without its stop, on a board of this `size` whose colours have these labels.
    pub fn text(&self, size: Size, label: impl Fn(Colour) -> String) -> String {
        let Reason { count, rival_count: theirs, .. } = *self;
        let (colour, played) = (label(self.colour), label(self.rival));
        let cells = if count == 1 { "1 cell".into() } else { format!("{count} cells") };
        let next: Vec<_> = self.follow_up.iter().map(|&colour| label(colour)).collect();
        let next = next.join(" then ");
        match self.kind {
            ReasonKind::Idle => format!("{played} takes nothing, and {colour} takes {cells}"),
            ReasonKind::Clear => format!("{colour} takes all that is left of it: {cells}"),
            ReasonKind::Setup => {
                let theirs = match theirs {
                    0 => "no colour".into(),
                    1 => "only 1 colour".into(),
                    _ => format!("only {theirs} colours"),
                };
                format!("after {colour}, {next} can be finished off, and after {played} {theirs}")
            }
            ReasonKind::Opens => {
                format!("{colour} brings {cells} into touch, and {played} only {theirs}")
            }
            ReasonKind::Pair => format!(
                "{colour} then {next} bring {cells} into touch, and {played} with its best next \
                 move only {theirs}"
            ),
            ReasonKind::Far => {
                let (row, column) = size.row_and_column(self.cells[0]);
                format!(
                    "{colour} brings the farthest cell ({row},{column}) from {theirs} moves away \
                     to {count}, and {played} does not"
                )
            }
            ReasonKind::Nearer => {
                format!("{colour} brings {cells} a step nearer, and {played} only {theirs}")
            }
        }
    }
}
