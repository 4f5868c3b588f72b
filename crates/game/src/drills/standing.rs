use floodit_coach::Level;
use floodit_core::Code;
use serde::{Deserialize, Serialize};

/// How far the player has climbed, in steps from the foot of the first level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Standing(usize);

impl Standing {
    pub(crate) const STEPS_PER_LEVEL: usize = 3;
    const TOP: usize = Standing::STEPS_PER_LEVEL * *Code::DRILL_LEVELS.end();

    fn height(self) -> usize {
        self.0.min(Standing::TOP)
    }

    pub(crate) fn level(self) -> Level {
        Level::nearest(self.height() / Standing::STEPS_PER_LEVEL + 1)
    }

    /// The steps taken within the level. Only the last level shows them all.
    pub(crate) fn steps(self) -> usize {
        self.height() - (self.level().number - 1) * Standing::STEPS_PER_LEVEL
    }

    /// A step up or down. Finishing an easier drill proves nothing, and nor does missing a harder.
    pub(super) fn after(self, is_clean: bool, level: Option<usize>) -> Standing {
        let own = self.level().number;
        match level {
            Some(level) if is_clean && level >= own => {
                Standing(Standing::TOP.min(self.height() + 1))
            }
            Some(level) if !is_clean && level <= own => Standing(self.height().saturating_sub(1)),
            _ => self,
        }
    }
}
