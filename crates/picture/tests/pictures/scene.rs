//! Draws a seeded screenshot of a game that nobody has written.

use floodit_core::{Board, Colour, Position, Size};
use image::{RgbImage, codecs::jpeg::JpegEncoder};
use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

pub(crate) type Fill = [f32; 3];

pub(crate) struct Dice(ChaCha8Rng);

impl Dice {
    pub(crate) fn new(seed: u64) -> Dice {
        Dice(ChaCha8Rng::seed_from_u64(seed))
    }

    pub(crate) fn below(&mut self, end: usize) -> usize {
        self.0.next_u32() as usize % end
    }

    pub(crate) fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.below(10_000) as f32 / 10_000.0
    }

    fn one_in(&mut self, times: usize) -> bool {
        self.below(times) == 0
    }

    pub(crate) fn fill(&mut self) -> Fill {
        [(); 3].map(|()| self.below(256) as f32)
    }

    /// A colour that a player could tell from each of `others`.
    fn fill_unlike(&mut self, others: &[Fill]) -> Fill {
        loop {
            let fill = self.fill();
            let apart = |other: &Fill| {
                let [red, green, blue] = [0, 1, 2].map(|at| (fill[at] - other[at]).powi(2));
                (0.3 * red + 0.55 * green + 0.15 * blue).sqrt() > 42.0
            };
            if others.iter().all(apart) {
                return fill;
            }
        }
    }
}

#[derive(Clone, Copy, Debug)]
enum Style {
    Flat,
    Lines,
    Gaps,
    Rounded,
    Discs,
    Bevelled,
    Shaded,
    /// A line only between cells that differ.
    Outlined,
}

/// How far a greedy player has got.
#[derive(Clone, Copy, Debug)]
enum Stage {
    Flooded(f32),
    MovesLeft(usize),
}

#[derive(Clone, Copy, Debug)]
enum Light {
    Even,
    /// Darker towards one side.
    Slope,
    /// Whiter around one point.
    Glow,
    /// Darker towards the corners.
    Vignette,
    /// Blotches and grain, as of paper.
    Texture,
    /// A shadow on the last row.
    DarkRow,
}

#[derive(Debug)]
pub(crate) struct Scene {
    style: Style,
    light: Light,
    has_symbols: bool,
    /// The size of a cell in pixels.
    cell: (f32, f32),
    /// The share of a cell's side that is gap.
    gap: f32,
    jpeg_quality: Option<u8>,
    is_blurred: bool,
}

pub(crate) struct Shot {
    pub(crate) scene: Scene,
    pub(crate) image: RgbImage,
    pub(crate) board: Board,
    pub(crate) fills: Vec<Fill>,
    /// The board's left, top, width and height.
    pub(crate) bounds: [f32; 4],
}

pub(crate) struct Canvas(pub(crate) RgbImage);

impl Canvas {
    pub(crate) fn new(width: f32, height: f32, paint: impl Fn(f32, f32) -> Fill) -> Canvas {
        let mut canvas = Canvas(RgbImage::new(width as u32, height as u32));
        canvas.paint([0.0, 0.0, width, height], |x, y| Some(paint(x, y)));
        canvas
    }

    /// Paints a rectangle. `paint` is given places in it, from 0 to 1 each way.
    pub(crate) fn paint(&mut self, area: [f32; 4], paint: impl Fn(f32, f32) -> Option<Fill>) {
        let [left, top, width, height] = area;
        let (columns, rows) = (self.0.width() as usize, self.0.height() as usize);
        let bytes: &mut [u8] = &mut self.0;
        for y in top.round() as usize..((top + height).round() as usize).min(rows) {
            for x in left.round() as usize..((left + width).round() as usize).min(columns) {
                let (u, v) = ((x as f32 + 0.5 - left) / width, (y as f32 + 0.5 - top) / height);
                if let Some(fill) = paint(u.clamp(0.0, 0.99999), v.clamp(0.0, 0.99999)) {
                    bytes[(y * columns + x) * 3..][..3].copy_from_slice(&fill.map(|c| c as u8));
                }
            }
        }
    }

    /// Strokes in a row, evenly spaced as letters are.
    pub(crate) fn write(
        &mut self,
        dice: &mut Dice,
        [left, top, width, height]: [f32; 4],
        ink: Fill,
    ) {
        for letter in 0..(width / height / 0.7) as usize {
            let strokes = dice.below(1 << 15) * usize::from(!dice.one_in(6));
            let area = [left + letter as f32 * 0.7 * height, top, 0.55 * height, height];
            let is_inked = |u, v| strokes >> ((v * 5.0) as usize * 3 + (u * 3.0) as usize) & 1 == 1;
            self.paint(area, |u: f32, v: f32| is_inked(u, v).then_some(ink));
        }
    }

    /// Softens every edge, as scaling does.
    fn blur(&mut self) {
        let row = self.0.width() as usize * 3;
        for step in [3, row] {
            let sharp = self.0.to_vec();
            for (at, byte) in self.0.iter_mut().enumerate().take(sharp.len() - step).skip(step) {
                let sum = [at - step, at, at, at + step].map(|at| u16::from(sharp[at]));
                *byte = (sum.iter().sum::<u16>() / 4) as u8;
            }
        }
    }
}

fn mixed(a: Fill, b: Fill, share: f32) -> Fill {
    [0, 1, 2].map(|at| a[at] + (b[at] - a[at]) * share)
}

fn played(dice: &mut Dice, size: Size, colours: usize, stage: Stage) -> Board {
    let cells = (0..size.cells()).map(|_| Colour::new(dice.below(colours)).unwrap()).collect();
    let mut board = Board::new(size, cells).unwrap();
    if dice.one_in(6) {
        board = board.with_origin(size.height() / 2, size.width() / 2).unwrap();
    }
    let mut game = vec![Position::new(board)];
    while let Some(position) = game.last().filter(|last| last.flooded() < size.cells()) {
        let after = Colour::first(colours).map(|colour| {
            let mut next = position.clone();
            next.play(colour);
            next
        });
        game.extend(after.max_by_key(Position::flooded));
    }
    let later = match stage {
        Stage::MovesLeft(moves) => moves,
        Stage::Flooded(share) => {
            game.iter().filter(|at| at.flooded() as f32 > share * size.cells() as f32).count()
        }
    };
    game[game.len().saturating_sub(later + 1)].board()
}

impl Light {
    /// How it changes the colour at `u` across and `v` down a board of so many `rows`.
    fn effect(self, dice: &mut Dice, rows: usize) -> impl Fn(Fill, f32, f32) -> Fill + use<> {
        let [x, y, strength] =
            [(0.0, 1.0), (0.0, 1.0), (0.5, 1.0)].map(|(a, b)| dice.between(a, b));
        move |fill, u, v| {
            let (towards, share) = match self {
                Light::Even => return fill,
                Light::Slope => (0.0, 0.35 * (x * u + (1.0 - x) * v)),
                Light::Glow => (255.0, 0.35 * (-6.0 * (u - x).hypot(v - y).powi(2)).exp()),
                Light::Vignette => (0.0, 0.7 * (u - 0.5).hypot(v - 0.5).powi(2)),
                Light::Texture => {
                    let blotch = (19.0 * u + 9.0 * x).sin() * (15.0 * v + 7.0 * u + 9.0 * y).sin();
                    let grain = ((9871.0 * u + 7919.0 * v).sin() * 4375.5).fract();
                    (0.0, 0.1 + 0.07 * blotch + 0.03 * grain)
                }
                Light::DarkRow => (0.0, if (1.0 - v) * (rows as f32) < 1.0 { 0.16 } else { 0.0 }),
            };
            mixed(fill, [towards; 3], strength * share)
        }
    }
}

impl Scene {
    pub(crate) fn is_evenly_lit(&self) -> bool {
        matches!(self.light, Light::Even)
    }

    /// The colour at `u` across and `v` down a cell, or nothing where the backdrop shows.
    fn tile(&self, u: f32, v: f32, colour: usize, fill: Fill, line: Fill) -> Option<Fill> {
        let (x, y) = ((u - 0.5).abs(), (v - 0.5).abs());
        let (square, round, edge) = (x.max(y), x.hypot(y), 0.5 - self.gap / 2.0);
        let is_symbol = match colour % 5 {
            0 => round < 0.17,
            1 => (0.16..0.24).contains(&round),
            2 => x + y < 0.24,
            3 => square < 0.25 && x.min(y) < 0.05,
            _ => v < 0.7 && x < (v - 0.27) / 2.0,
        };
        if self.has_symbols && is_symbol {
            return Some([if fill[1] > 140.0 { 0.0 } else { 255.0 }; 3]);
        }
        let corner = (x - 0.25).max(0.0).hypot((y - 0.25).max(0.0));
        match self.style {
            Style::Lines if u * self.cell.0 < 1.0 || v * self.cell.1 < 1.0 => Some(line),
            Style::Gaps | Style::Shaded if square > edge => None,
            Style::Rounded if corner > edge - 0.25 => None,
            Style::Discs if round > edge => None,
            Style::Bevelled if square > 0.37 => {
                Some(mixed(fill, [if u + v < 1.0 { 255.0 } else { 0.0 }; 3], 0.4))
            }
            Style::Shaded => {
                Some(mixed(mixed(fill, [255.0; 3], 0.15), mixed(fill, [0.0; 3], 0.1), v))
            }
            _ => Some(fill),
        }
    }
}

impl Shot {
    pub(crate) fn new(seed: u64) -> Shot {
        use Style::*;
        let dice = &mut Dice::new(seed);
        let width =
            [5 + dice.below(10), 10 + dice.below(10), 14, 18 + dice.below(15)][dice.below(4)];
        let height = if dice.one_in(4) { 6 + dice.below(20) } else { width };
        let size = Size::new(width, height).unwrap();
        let colours = if size.cells() > 100 && dice.one_in(8) {
            9 + dice.below(4)
        } else {
            3 + dice.below(6)
        };
        let stage = match dice.one_in(3) {
            true => Stage::MovesLeft([3, 5, 7][dice.below(3)]),
            false => Stage::Flooded([0.0, 0.25, 0.5, 0.7][dice.below(4)]),
        };
        let board = played(dice, size, colours, stage);
        let uneven = [Light::Slope, Light::Glow, Light::Vignette, Light::Texture, Light::DarkRow];

        let styles = [Flat, Flat, Lines, Gaps, Rounded, Discs, Bevelled, Shaded, Outlined];
        let side =
            (dice.between(200.0, 480.0) / width.max(height) as f32).max(dice.between(10.0, 14.0));
        let stretch = if dice.one_in(4) { dice.between(0.85, 1.2) } else { 1.0 };
        let scene = Scene {
            style: styles[dice.below(styles.len())],
            light: if dice.one_in(4) { uneven[dice.below(uneven.len())] } else { Light::Even },
            has_symbols: side >= 16.0 && dice.one_in(3),
            cell: (side, side * stretch),
            gap: dice.between(0.05, 0.2),
            jpeg_quality: dice.one_in(3).then(|| 55 + dice.below(40) as u8),
            is_blurred: dice.one_in(3),
        };

        let backdrop = [[255.0; 3], [18.0; 3], dice.fill()][dice.below(3)];
        let mut fills = vec![backdrop];
        for _ in 0..colours {
            fills.push(dice.fill_unlike(&fills));
        }
        fills.remove(0);
        // Some games have a colour that is also their backdrop's. Nobody could tell where a late
        // flood of it ends, so none is drawn.
        if matches!(scene.style, Flat | Lines | Bevelled) && width == height && dice.one_in(8) {
            let colour = dice.below(colours);
            let cells = board.cells().iter().filter(|cell| cell.index() == colour).count();
            if matches!(stage, Stage::Flooded(_)) || 2 * cells < size.cells() {
                fills[colour] = backdrop;
            }
        }

        let (across, down) = (width as f32 * scene.cell.0, height as f32 * scene.cell.1);
        let is_cut_out = dice.one_in(8);
        let mut margin = |most: f32| if is_cut_out { 0.0 } else { dice.between(2.0, most) };
        let (left, top, right, bottom) =
            (margin(120.0), margin(140.0), margin(120.0), margin(200.0));
        let (whole_width, whole_height) = (left + across + right, top + down + bottom);
        let fade = if dice.one_in(5) { 0.3 } else { 0.0 };
        let mut canvas =
            Canvas::new(whole_width, whole_height, |_, v| mixed(backdrop, [128.0; 3], fade * v));

        let ink = [if backdrop[1] > 128.0 { 20.0 } else { 240.0 }; 3];
        if top > 60.0 {
            let bar = if dice.one_in(3) { fills[0] } else { dice.fill() };
            canvas.paint([0.0, 0.0, whole_width, 22.0], |_, _| Some(bar));
            canvas.write(dice, [6.0, 5.0, whole_width * 0.6, 11.0], ink);
            canvas.write(dice, [left, top - 28.0, across * 0.7, 20.0], ink);
        }
        let (button, space) = (across / colours as f32, dice.between(4.0, 40.0));
        if bottom > space + button.min(70.0) {
            let is_round = dice.one_in(2);
            for (at, &fill) in fills.iter().enumerate() {
                let area = [
                    left + (at as f32 + 0.08) * button,
                    top + down + space,
                    0.84 * button,
                    button.min(70.0) * 0.84,
                ];
                canvas.paint(area, |u, v| {
                    (!is_round || (u - 0.5).hypot(v - 0.5) < 0.5).then_some(fill)
                });
            }
        }
        if right > 70.0 {
            for line in 0..dice.below(12) {
                let area = [left + across + 12.0, top + 16.0 * line as f32, right - 16.0, 10.0];
                canvas.write(dice, area, ink);
            }
        }
        if !is_cut_out && dice.one_in(4) {
            let frame = [left - 2.0, top - 2.0, across + 4.0, down + 4.0];
            let is_rim = |at: f32, length: f32| at.min(1.0 - at) * length < 2.0;
            canvas.paint(frame, |u, v| (is_rim(u, frame[2]) || is_rim(v, frame[3])).then_some(ink));
        }

        let (bounds, line) = ([left, top, across, down], [[0.0; 3], [255.0; 3]][dice.below(2)]);
        let lit = scene.light.effect(dice, height);
        canvas.paint(bounds, |u, v| {
            let colour_at = |u: f32, v: f32| {
                let cell = size.cell((v * height as f32) as usize, (u * width as f32) as usize);
                cell.map(|cell| board.cells()[cell].index())
            };
            let colour = colour_at(u, v)?;
            let near = [(-1.0, 0.0), (1.0, 0.0), (0.0, -1.0), (0.0, 1.0)];
            let differs =
                |(x, y): (f32, f32)| colour_at(u + x / across, v + y / down) != Some(colour);
            if matches!(scene.style, Outlined) && near.into_iter().any(differs) {
                return Some(line);
            }
            let (x, y) = ((u * width as f32).fract(), (v * height as f32).fract());
            scene.tile(x, y, colour, fills[colour], line).map(|fill| lit(fill, u, v))
        });

        if scene.is_blurred {
            canvas.blur();
        }
        let mut image = canvas.0;
        if let Some(quality) = scene.jpeg_quality {
            let mut file = Vec::new();
            let (width, height) = image.dimensions();
            let mut encoder = JpegEncoder::new_with_quality(&mut file, quality);
            encoder.encode(&image, width, height, image::ExtendedColorType::Rgb8).unwrap();
            image = image::load_from_memory(&file).unwrap().into_rgb8();
        }
        Shot { scene, image, board, fills, bounds }
    }
}
