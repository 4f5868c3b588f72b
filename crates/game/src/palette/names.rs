//! Naming colours as a player would: by hue, and two of a kind as dark and light.

use std::ops::Range;

use oklab::Oklab;

use super::{Palette, Rgb};

/// The colours that go by one name, as a box in Oklch.
pub(crate) struct Kind {
    /// In degrees.
    hue: Range<f32>,
    lightness: Range<f32>,
    chroma: Range<f32>,
}

const fn kind(hue: Range<f32>, lightness: Range<f32>, chroma: Range<f32>) -> Kind {
    Kind { hue, lightness, chroma }
}

/// Each name's id in the catalogue. The first sixteen are in the order of the built-in palettes.
/// Where boxes overlap, the earlier name is the plainer.
pub(crate) const NAMES: [(&str, Kind); 19] = [
    ("colour-red", kind(15.0..35.0, 0.3..0.72, 0.1..0.4)),
    ("colour-green", kind(114.0..172.0, 0.25..1.0, 0.035..0.4)),
    ("colour-yellow", kind(83.0..112.0, 0.65..1.0, 0.07..0.4)),
    ("colour-blue", kind(220.0..277.0, 0.2..0.95, 0.04..0.4)),
    ("colour-magenta", kind(322.0..340.0, 0.6..0.75, 0.24..0.4)),
    ("colour-cyan", kind(176.0..218.0, 0.7..1.0, 0.035..0.4)),
    ("colour-black", kind(0.0..360.0, 0.0..0.3, 0.0..0.03)),
    ("colour-grey", kind(0.0..360.0, 0.33..0.9, 0.0..0.025)),
    ("colour-orange", kind(36.0..82.0, 0.58..0.86, 0.11..0.4)),
    ("colour-white", kind(0.0..360.0, 0.93..1.0, 0.0..0.025)),
    ("colour-brown", kind(28.0..90.0, 0.25..0.62, 0.03..0.13)),
    ("colour-pink", kind(333.0..373.0, 0.56..0.95, 0.035..0.4)),
    ("colour-navy", kind(255.0..275.0, 0.2..0.3, 0.04..0.4)),
    ("colour-teal", kind(176.0..218.0, 0.3..0.7, 0.035..0.4)),
    ("colour-lilac", kind(285.0..320.0, 0.86..0.95, 0.035..0.4)),
    ("colour-lime", kind(116.0..130.0, 0.8..1.0, 0.12..0.4)),
    ("colour-purple", kind(279.0..333.0, 0.2..0.86, 0.04..0.3)),
    ("colour-peach", kind(35.0..72.0, 0.78..0.95, 0.04..0.11)),
    ("colour-beige", kind(72.0..105.0, 0.7..0.97, 0.025..0.07)),
];

/// The names that up to three colours can share, from the darkest to the lightest.
const SHADES: [[&str; 3]; 9] = [
    ["colour-dark-red", "colour-red", "colour-light-red"],
    ["colour-dark-green", "colour-green", "colour-light-green"],
    ["colour-dark-yellow", "colour-yellow", "colour-light-yellow"],
    ["colour-dark-blue", "colour-blue", "colour-light-blue"],
    ["colour-dark-grey", "colour-grey", "colour-light-grey"],
    ["colour-dark-orange", "colour-orange", "colour-light-orange"],
    ["colour-dark-brown", "colour-brown", "colour-light-brown"],
    ["colour-dark-pink", "colour-pink", "colour-light-pink"],
    ["colour-dark-purple", "colour-purple", "colour-light-purple"],
];

/// A colour takes a free name that it misfits by less than this, sooner than share its own.
const SHARING: f32 = 0.4;
/// Below this distance, two cells are easily taken for each other.
const ALIKE: f32 = 0.06;

fn oklab(Rgb(r, g, b): Rgb) -> Oklab {
    oklab::Rgb { r, g, b }.into()
}

impl Kind {
    /// How far `fill` is outside the box, where 1 is plainly another colour.
    fn misfit(&self, fill: Rgb) -> f32 {
        let Oklab { l, a, b } = oklab(fill);
        let outside = |range: &Range<f32>, at: f32| (range.start - at).max(at - range.end).max(0.0);
        let middle = self.hue.start.midpoint(self.hue.end);
        let turn = (b.atan2(a).to_degrees() - middle + 180.0).rem_euclid(360.0) - 180.0;
        outside(&self.hue, middle + turn) / 15.0
            + outside(&self.lightness, l) / 0.1
            + outside(&self.chroma, a.hypot(b)) / (0.02 + 0.05 * a.hypot(b))
    }
}

/// The id of a name for each of `fills`, with none used twice. The list ends if the names run out.
pub(crate) fn nearest_names(fills: &[Rgb]) -> Vec<&'static str> {
    if Palette::Default.fills().starts_with(fills) {
        return NAMES[..fills.len()].iter().map(|&(id, _)| id).collect();
    }
    let fills = &fills[..fills.len().min(NAMES.len() + 2 * SHADES.len())];
    let misfits: Vec<_> =
        fills.iter().map(|&fill| NAMES.map(|(_, kind)| kind.misfit(fill))).collect();
    let shades = |name: usize| SHADES.iter().find(|shades| shades[1] == NAMES[name].0);

    // The best fit is settled first. Of two that fit, the one less like anything else has the name.
    let mut holders = NAMES.map(|_| Vec::new());
    let mut unnamed: Vec<usize> = (0..fills.len()).collect();
    loop {
        let has_room =
            |&name: &usize| holders[name].len() < shades(name).map_or(1, |all| all.len());
        let cost = |&(fill, name): &(usize, usize)| {
            let others = (0..NAMES.len()).filter(|&other| other != name);
            let next_best = others.map(|other| misfits[fill][other]).fold(2.0, f32::min);
            misfits[fill][name] - 0.01 * next_best
                + if holders[name].is_empty() { 0.0 } else { SHARING }
        };
        let open = (0..NAMES.len()).filter(has_room);
        let pairs = open.flat_map(|name| unnamed.iter().map(move |&fill| (fill, name)));
        let Some((fill, name)) = pairs.min_by(|a, b| cost(a).total_cmp(&cost(b))) else { break };
        holders[name].push(fill);
        unnamed.retain(|&other| other != fill);
    }

    let mut ids = vec![""; fills.len()];
    for (name, mut holders) in holders.into_iter().enumerate() {
        holders.sort_by(|&a, &b| oklab(fills[a]).l.total_cmp(&oklab(fills[b]).l));
        match (shades(name), &holders[..]) {
            (Some(&[dark, _, light]), &[a, b]) => [ids[a], ids[b]] = [dark, light],
            (Some(&shades), &[a, b, c]) => [ids[a], ids[b], ids[c]] = shades,
            _ => holders.iter().for_each(|&only| ids[only] = NAMES[name].0),
        }
    }
    ids
}

/// The places of the first two of `fills` that are hard to tell apart.
pub(crate) fn alike(fills: &[Rgb]) -> Option<(usize, usize)> {
    let distance = |a: Oklab, b: Oklab| ((a.l - b.l) * 0.75).hypot(a.a - b.a).hypot(a.b - b.b);
    let mut pairs =
        (0..fills.len()).flat_map(|second| (0..second).map(move |first| (first, second)));
    pairs.find(|&(first, second)| distance(oklab(fills[first]), oklab(fills[second])) < ALIKE)
}
