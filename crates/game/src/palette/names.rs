//! Naming colours by how they look.

use oklab::Oklab;

use super::Rgb;

/// Each name's id in the catalogue, and some colours that go by it. The first sixteen are in the
/// order of the built-in palettes.
pub(crate) const NAMES: [(&str, &[u32]); 24] = [
    ("colour-red", &[0xe03f32, 0xff0000, 0xc02030, 0xf06058]),
    ("colour-green", &[0x2fa17b, 0x00ff00, 0x008000, 0x4caf50, 0x709a20, 0x30d060]),
    ("colour-yellow", &[0xf8ce42, 0xffff00, 0xf3f070, 0xe0c800, 0xffffb0]),
    ("colour-blue", &[0x2f4fb0, 0x0000ff, 0x2196f3, 0x3060ff, 0x4080c0]),
    ("colour-magenta", &[0xd37ae4, 0xff00ff, 0xd0208c]),
    ("colour-cyan", &[0xabebf5, 0x00ffff, 0x00bcd4, 0x40e0d0]),
    ("colour-black", &[0x181018, 0x000000, 0x282828]),
    ("colour-grey", &[0x5a565a, 0x808080, 0x607d8b]),
    ("colour-orange", &[0xf08c1e, 0xff6a10, 0xffa500, 0xd07020]),
    ("colour-white", &[0xfffff0, 0xf0f0f0]),
    ("colour-brown", &[0x6b4226, 0x965a30, 0x804d4d]),
    ("colour-pink", &[0xf7b0c0, 0xff69b4, 0xff99ff, 0xed70a1, 0xf04880]),
    ("colour-navy", &[0x101858, 0x000090, 0x2c3e50]),
    ("colour-teal", &[0x14687a, 0x009090]),
    ("colour-lilac", &[0xbdb4ff, 0xb090d8]),
    ("colour-lime", &[0xa8dc5c, 0xb0f020]),
    ("colour-purple", &[0x800080, 0x9c27b0, 0x7030d0, 0x605ca8, 0x9b59b6]),
    ("colour-maroon", &[0x800010]),
    ("colour-olive", &[0x747420]),
    ("colour-beige", &[0xe8d4a8, 0xc8a878]),
    ("colour-silver", &[0xbcbcc0]),
    ("colour-sky", &[0x70c4f8, 0xb8dcff]),
    ("colour-mint", &[0xb0f4b8]),
    ("colour-forest", &[0x144a20]),
];

/// Below this distance, two cells are easily taken for each other.
const ALIKE: f32 = 0.06;

fn distance(a: Rgb, b: Rgb) -> f32 {
    let [a, b] = [a, b].map(|Rgb(r, g, b)| Oklab::from(oklab::Rgb { r, g, b }));
    // A name reaches further in lightness than in hue.
    (((a.l - b.l) * 0.75).powi(2) + (a.a - b.a).powi(2) + (a.b - b.b).powi(2)).sqrt()
}

/// The id of a name for each of `fills`. The closest match of all is settled first, and so on.
pub(crate) fn nearest_names(fills: &[Rgb]) -> Vec<&'static str> {
    let fills = &fills[..fills.len().min(NAMES.len())];
    let gaps = |&fill: &Rgb| {
        let gap = |&value: &u32| distance(fill, Rgb::from_value(value));
        NAMES.map(|(_, values)| values.iter().map(gap).fold(f32::MAX, f32::min))
    };
    let gaps: Vec<_> = fills.iter().map(gaps).collect();
    let mut names = vec![""; fills.len()];
    loop {
        let unnamed = (0..fills.len()).filter(|&fill| names[fill].is_empty());
        let pairs = unnamed.flat_map(|fill| (0..NAMES.len()).map(move |name| (fill, name)));
        let open = pairs.filter(|&(_, name)| !names.contains(&NAMES[name].0));
        match open.min_by(|a, b| gaps[a.0][a.1].total_cmp(&gaps[b.0][b.1])) {
            Some((fill, name)) => names[fill] = NAMES[name].0,
            None => return names,
        }
    }
}

/// The places of the first two of `fills` that are hard to tell apart.
pub(crate) fn alike(fills: &[Rgb]) -> Option<(usize, usize)> {
    let mut pairs =
        (0..fills.len()).flat_map(|second| (0..second).map(move |first| (first, second)));
    pairs.find(|&(first, second)| distance(fills[first], fills[second]) < ALIKE)
}
