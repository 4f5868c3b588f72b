//! The palettes, judged by colour science.

use floodit_game::{Palette, Rgb};
use palette::{
    FromColor, Lab, LinSrgb, Srgb,
    color_difference::{Ciede2000, Wcag21RelativeContrast},
};

type Matrix = [[f64; 3]; 3];

/// Normal vision, then protanopia, deuteranopia and tritanopia as Machado, Oliveira and Fernandes
/// (2009) simulate them at full severity, in linear RGB.
const VISIONS: [Matrix; 4] = [
    [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]],
    [
        [0.152286, 1.052583, -0.204868],
        [0.114503, 0.786281, 0.099216],
        [-0.003882, -0.048116, 1.051998],
    ],
    [
        [0.367322, 0.860646, -0.227968],
        [0.280085, 0.672501, 0.047413],
        [-0.011820, 0.042940, 0.968881],
    ],
    [
        [1.255528, -0.076749, -0.178779],
        [-0.078411, 0.930809, 0.147602],
        [0.004733, 0.691367, 0.303900],
    ],
];

fn srgb(Rgb(red, green, blue): Rgb) -> Srgb<f64> {
    Srgb::new(red, green, blue).into_format()
}

fn seen(colour: Rgb, vision: Matrix) -> Lab<palette::white_point::D65, f64> {
    let (red, green, blue) = srgb(colour).into_linear::<f64>().into_components();
    let [red, green, blue] =
        vision.map(|[r, g, b]| (r * red + g * green + b * blue).clamp(0.0, 1.0));
    Lab::from_color(LinSrgb::new(red, green, blue))
}

/// The least `distance` between any two of the first `count` colours.
fn least(palette: Palette, count: usize, distance: impl Fn(Rgb, Rgb) -> f64) -> f64 {
    let fills = palette.fills();
    let pairs = (0..count).flat_map(|a| (0..a).map(move |b| (fills[a], fills[b])));
    pairs.map(|(a, b)| distance(a, b)).fold(f64::INFINITY, f64::min)
}

fn distances(palette: Palette, count: usize) -> [f64; 4] {
    VISIONS.map(|vision| least(palette, count, |a, b| seen(a, vision).difference(seen(b, vision))))
}

#[test]
fn eight_default_colours_are_far_apart_for_every_kind_of_vision() {
    let distances = distances(Palette::Default, 8);
    println!("normal, protan, deutan, tritan: {distances:.1?}");
    assert!(distances.iter().all(|&distance| distance >= 18.0), "{distances:?}");
}

#[test]
fn the_soft_colours_are_still_distinct() {
    let distances = distances(Palette::Soft, 6);
    assert!(distances.iter().all(|&distance| distance >= 12.0), "{distances:?}");
}

#[test]
fn the_measure_finds_the_bbc_colours_confusable() {
    assert_eq!(format!("{:.1?}", distances(Palette::Bbc, 6)), "[23.4, 4.1, 8.7, 9.3]");
}

#[test]
fn no_two_default_colours_are_the_same_grey() {
    let lightness = |colour| seen(colour, VISIONS[0]).l;
    assert!(least(Palette::Default, 6, |a, b| (lightness(a) - lightness(b)).abs()) >= 4.5);
}

#[test]
fn symbols_are_legible_on_every_built_in_colour() {
    for fill in [Palette::Default, Palette::Soft, Palette::Bbc].map(Palette::fills).concat() {
        let contrast = srgb(fill).relative_contrast(srgb(fill.ink()));
        assert!(contrast >= 4.5, "{fill} has a contrast of {contrast}");
    }
}
