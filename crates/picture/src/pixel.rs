//! Colours as the screen gave them, and two measures of how far apart they are.

/// Red, green and blue in sRGB.
pub(crate) type Pixel = [u8; 3];

/// Pixels within this [`contrast`] are one colour, but for noise.
pub(crate) const NOISE: u32 = 12;

/// A quick measure for single pixels, on the scale of 0 to 255 for greys. Hue counts for less than
/// brightness, because JPEG keeps it less well.
pub(crate) fn contrast(a: Pixel, b: Pixel) -> u32 {
    let [red, green, blue] = [0, 1, 2].map(|at| i32::from(a[at]) - i32::from(b[at]));
    let grey = (2 * red + 5 * green + blue) / 8;
    grey.unsigned_abs() + (red.abs_diff(grey) + blue.abs_diff(grey)) / 3
}

pub(crate) fn alike(a: Pixel, b: Pixel) -> bool {
    contrast(a, b) <= NOISE
}

/// Whether they are [`alike`], or the darker is the other in a light shadow.
pub(crate) fn alike_but_for_shadow(a: Pixel, b: Pixel) -> bool {
    let sum = |pixel: Pixel| pixel.map(u32::from).iter().sum::<u32>();
    let (dark, light) = if sum(a) < sum(b) { (a, b) } else { (b, a) };
    let shaded = || light.map(|channel| (u32::from(channel) * sum(dark) / sum(light)) as u8);
    alike(a, b) || 6 * sum(dark) > 5 * sum(light) && contrast(shaded(), dark) <= NOISE / 3
}

pub(crate) fn mean(pixels: &[Pixel]) -> Pixel {
    let sum = |at: usize| pixels.iter().map(|pixel| usize::from(pixel[at])).sum::<usize>();
    [0, 1, 2].map(|at| (sum(at) / pixels.len()) as u8)
}

/// Each channel's median, which a symbol or a pointer over part of the pixels leaves alone.
pub(crate) fn median(pixels: impl Iterator<Item = Pixel>) -> Pixel {
    let mut pixels: Vec<_> = pixels.collect();
    if pixels.is_empty() {
        return Pixel::default();
    }
    let middle = pixels.len() / 2;
    [0, 1, 2].map(|at| pixels.select_nth_unstable_by_key(middle, |pixel| pixel[at]).1[at])
}

/// A colour in CIELAB, where distance is close to what people see: 2 is just noticeable.
#[derive(Clone, Copy)]
pub(crate) struct Lab([f32; 3]);

impl Lab {
    pub(crate) fn new(pixel: Pixel) -> Lab {
        let [red, green, blue] = pixel.map(|channel| match f32::from(channel) / 255.0 {
            dark @ ..=0.04045 => dark / 12.92,
            value => ((value + 0.055) / 1.055).powf(2.4),
        });
        let [x, y, z] = [
            0.4339 * red + 0.3762 * green + 0.1899 * blue,
            0.2126 * red + 0.7152 * green + 0.0722 * blue,
            0.0178 * red + 0.1095 * green + 0.8727 * blue,
        ]
        .map(|light| if light > 0.008856 { light.cbrt() } else { 7.787 * light + 16.0 / 116.0 });
        Lab([116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z)])
    }

    pub(crate) fn distance(self, other: Lab) -> f32 {
        self.0.iter().zip(other.0).map(|(a, b)| (a - b) * (a - b)).sum::<f32>().sqrt()
    }

    /// How far the colour is from grey.
    pub(crate) fn chroma(self) -> f32 {
        self.0[1].hypot(self.0[2])
    }
}
