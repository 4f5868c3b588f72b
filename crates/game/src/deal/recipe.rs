//! The choices that make a Custom game.

use floodit_core::{Code, CodeError, Shape, Size};
use serde::{Deserialize, Serialize};

/// What a Custom game is dealt from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "typescript", ts(as = "RecipeFields"))]
#[serde(try_from = "RecipeFields", into = "RecipeFields")]
pub struct Recipe {
    /// The board's size and colours.
    pub shape: Shape,
    /// How many moves to allow.
    pub limit: Limit,
}

/// How many moves a Custom game allows.
/// Where par is not proved, the shortest solution found stands in for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Limit {
    /// Par + 5.
    Easy,
    /// Par + 2.
    Medium,
    /// Par.
    Hard,
    /// This many.
    Moves(usize),
    /// Any number.
    None,
    /// As many as taking the most cells at each move needs on four boards in five of this shape.
    Gentle,
}

impl Recipe {
    /// The sides of the square boards that a form offers first.
    pub const SIDES: &[usize] = &[8, 14, 21, 28];

    /// The recipe for another game like `code`. A code does not say how its limit was chosen, so
    /// this recipe does where it fits.
    pub(crate) fn like(self, code: &Code) -> Recipe {
        let limit = match code.limit() {
            None => Limit::None,
            Some(_) if code.shape() == self.shape && self.limit != Limit::None => self.limit,
            Some(_) => Limit::Medium,
        };
        Recipe { shape: code.shape(), limit }
    }
}

impl Default for Recipe {
    fn default() -> Recipe {
        Recipe { shape: Shape::CLASSIC, limit: Limit::Medium }
    }
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct RecipeFields {
    size: Size,
    colours: usize,
    limit: Limit,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<bool>", optional))]
    centre: bool,
}

impl TryFrom<RecipeFields> for Recipe {
    type Error = CodeError;

    fn try_from(fields: RecipeFields) -> Result<Recipe, CodeError> {
        let shape = Shape::new(fields.size, fields.colours)?;
        Ok(Recipe {
            shape: if fields.centre { shape.centred() } else { shape },
            limit: fields.limit,
        })
    }
}

impl From<Recipe> for RecipeFields {
    fn from(Recipe { shape, limit }: Recipe) -> RecipeFields {
        RecipeFields {
            size: shape.size(),
            colours: shape.colours(),
            limit,
            centre: shape.is_centred(),
        }
    }
}
