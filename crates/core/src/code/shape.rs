use std::ops::RangeInclusive;

use crate::{CodeError, CodeErrorKind, Colour, Size};

/// A size and a number of colours that a game can be played on, from the corner or the centre.
///
/// ```
/// use floodit_core::Shape;
///
/// assert!(Shape::new("20x12".parse()?, 8).is_ok());
/// assert!(Shape::new("65".parse()?, 8).is_err());
/// # Ok::<(), floodit_core::BoardError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shape {
    size: Size,
    colours: usize,
    is_centred: bool,
}

impl Shape {
    /// How long a side can be.
    pub const SIDES: RangeInclusive<usize> = 2..=64;
    /// How many colours there can be.
    pub const COLOURS: RangeInclusive<usize> = 2..=Colour::PLAYABLE;
    /// The shape of Classic and the Daily.
    pub const CLASSIC: Shape = Shape { size: Size::square(14), colours: 6, is_centred: false };
    /// The shape of the BBC Micro's game.
    pub const BBC: Shape = Shape { size: Size::square(15), colours: 6, is_centred: false };

    /// Checks the size against [`Shape::SIDES`] and the colours against [`Shape::COLOURS`].
    pub fn new(size: Size, colours: usize) -> Result<Shape, CodeError> {
        if !Shape::SIDES.contains(&size.width()) || !Shape::SIDES.contains(&size.height()) {
            let why = format!("a game has sides of 2 to 64 cells, not {size}");
            return Err(CodeError::new(CodeErrorKind::Sides, why));
        }
        if !Shape::COLOURS.contains(&colours) {
            let why = format!("a game has 2 to 16 colours, not {colours}");
            return Err(CodeError::new(CodeErrorKind::Colours, why));
        }
        Ok(Shape { size, colours, is_centred: false })
    }

    /// The same shape, flooded from the centre: on an even side, from just past it.
    #[must_use]
    pub fn centred(self) -> Shape {
        Shape { is_centred: true, ..self }
    }

    /// Whether boards are dealt with the origin at the centre, and not at the top left.
    pub fn is_centred(self) -> bool {
        self.is_centred
    }

    /// The board's width and height.
    pub fn size(self) -> Size {
        self.size
    }

    /// How many colours the player can pick from.
    pub fn colours(self) -> usize {
        self.colours
    }

    /// Reads colour symbols run together, refusing any that this shape lacks.
    pub fn read_colours(self, symbols: &str) -> Result<Vec<Colour>, CodeError> {
        let read = |symbol| {
            Colour::from_symbol(symbol).filter(|c| c.index() < self.colours).ok_or_else(|| {
                let known = Colour::spell(&Colour::first(self.colours).collect::<Vec<_>>());
                let symbol = crate::quote(&symbol.to_string());
                let why = format!("{symbol} is not one of the colours {known}");
                CodeError::new(CodeErrorKind::Moves, why)
            })
        };
        symbols.chars().map(read).collect()
    }
}
