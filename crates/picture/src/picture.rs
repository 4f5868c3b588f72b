use std::borrow::Cow;

use crate::{
    PictureError,
    pixel::{Pixel, mean},
};

/// What shows through a transparent pixel: a grey that is unlikely to be a board's colour.
const BACKDROP: u32 = 0xd8;

/// The pixels to read a board from.
#[derive(Clone, Debug)]
pub struct Picture {
    width: usize,
    height: usize,
    /// How many of the original's pixels lie along the side of one of these.
    scale: f32,
    pixels: Vec<Pixel>,
}

/// One of a picture's two directions. Each step is written once, and run both ways.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Way {
    Across,
    Down,
}

impl Way {
    pub(crate) fn other(self) -> Way {
        if self == Way::Across { Way::Down } else { Way::Across }
    }

    /// As x and y, the place that is `along` this way and `aside` along the other.
    pub(crate) fn place<T>(self, along: T, aside: T) -> (T, T) {
        if self == Way::Across { (along, aside) } else { (aside, along) }
    }
}

impl Picture {
    /// The most pixels that a picture can have.
    pub const MOST_PIXELS: usize = 40_000_000;

    /// Refuses a picture that is too large. Ask before decoding it.
    pub fn check_size(width: usize, height: usize) -> Result<(), PictureError> {
        if width.max(1).saturating_mul(height.max(1)) > Picture::MOST_PIXELS {
            return Err(PictureError::TooLarge { width, height });
        }
        Ok(())
    }

    /// A picture from its rows, top first, with bytes of red, green, blue and alpha for a pixel.
    pub fn from_rgba(width: usize, height: usize, bytes: &[u8]) -> Result<Picture, PictureError> {
        Picture::new(width, height, bytes, |[red, green, blue, alpha]| {
            let alpha = u32::from(alpha);
            let blend = |channel| (u32::from(channel) * alpha + BACKDROP * (255 - alpha)) / 255;
            [red, green, blue].map(|channel| blend(channel) as u8)
        })
    }

    /// A picture from its rows, top first, with bytes of red, green and blue for a pixel.
    pub fn from_rgb(width: usize, height: usize, bytes: &[u8]) -> Result<Picture, PictureError> {
        Picture::new(width, height, bytes, |pixel| pixel)
    }

    fn new<const BYTES: usize>(
        width: usize,
        height: usize,
        bytes: &[u8],
        opaque: impl Fn([u8; BYTES]) -> Pixel,
    ) -> Result<Picture, PictureError> {
        Picture::check_size(width, height)?;
        if bytes.len() != width * height * BYTES {
            return Err(PictureError::Bytes { width, height, found: bytes.len() });
        }
        let pixels = bytes.as_chunks().0.iter().copied().map(opaque).collect();
        Ok(Picture { width, height, scale: 1.0, pixels })
    }

    /// The picture with each square of `factor` pixels a side made one.
    pub(crate) fn shrunk(&self, factor: usize) -> Cow<'_, Picture> {
        if factor == 1 {
            return Cow::Borrowed(self);
        }
        let (width, height) = (self.width / factor, self.height / factor);
        let (mut pixels, mut sums) = (Vec::with_capacity(width * height), vec![[0; 3]; width]);
        for rows in self.pixels.chunks_exact(self.width * factor) {
            sums.fill([0; 3]);
            for row in rows.chunks_exact(self.width) {
                for (sum, block) in sums.iter_mut().zip(row.chunks_exact(factor)) {
                    for pixel in block {
                        *sum = [0, 1, 2].map(|at| sum[at] + u32::from(pixel[at]));
                    }
                }
            }
            pixels.extend(sums.iter().map(|sum| sum.map(|s| (s / (factor * factor) as u32) as u8)));
        }
        Cow::Owned(Picture { width, height, scale: factor as f32, pixels })
    }

    /// The picture smoothly enlarged to twice each side.
    pub(crate) fn doubled(&self) -> Picture {
        let (width, height) = (2 * self.width, 2 * self.height);
        let blend = |at: usize| {
            let (x, y) = ((at % width) as f32 / 2.0, (at / width) as f32 / 2.0);
            let corners = [(0.25, 0.25), (0.25, 0.25), (-0.25, -0.25), (0.75, 0.75)];
            mean(&corners.map(|(right, down)| self.nearest((x + right, y + down))))
        };
        Picture { width, height, scale: 0.5, pixels: (0..width * height).map(blend).collect() }
    }

    pub(crate) fn scale(&self) -> f32 {
        self.scale
    }

    pub(crate) fn length(&self, way: Way) -> usize {
        way.place(self.width, self.height).0
    }

    pub(crate) fn pixel(&self, (x, y): (usize, usize)) -> Pixel {
        self.pixels[y * self.width + x]
    }

    /// The pixel that covers this point, if any does.
    pub(crate) fn at(&self, (x, y): (f32, f32)) -> Option<Pixel> {
        let is_inside = x >= 0.0 && y >= 0.0 && x < self.width as f32 && y < self.height as f32;
        is_inside.then(|| self.nearest((x, y)))
    }

    pub(crate) fn nearest(&self, (x, y): (f32, f32)) -> Pixel {
        self.pixel(((x as usize).min(self.width - 1), (y as usize).min(self.height - 1)))
    }
}
