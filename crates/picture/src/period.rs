//! Step 2: edges that repeat at one pitch.
//!
//! However a cell is drawn, its edges recur a whole number of cells away. So the distances between
//! all pairs of edges gather at the multiples of the pitch, and the far ones make it exact.

use std::ops::Range;

/// The smallest cell that can be read, in pixels.
pub(crate) const LEAST_PITCH: f32 = 4.5;
/// The most multiples of a pitch that are looked at, until it is among the best.
const MULTIPLES: f32 = 12.0;
/// A smaller share of a picture's edges may recur by chance.
const LEAST_ECHO: f32 = 0.25;

/// Evenly spaced edges.
pub(crate) struct Period {
    pub(crate) pitch: f32,
    /// From the first edge to the last.
    pub(crate) span: Range<f32>,
}

/// The strongest periods among `peaks` that differ in pitch, strongest first.
pub(crate) fn periods(peaks: &[f32], pitches: &Range<f32>, count: usize) -> Vec<Period> {
    let edges = edges(peaks);
    let distances = Distances::new(&edges, peaks.len());
    let mut tried = Vec::new();
    let mut pitch = pitches.start.max(LEAST_PITCH);
    while pitch < pitches.end {
        let multiples = (peaks.len() as f32 / pitch).clamp(1.0, MULTIPLES);
        tried.push((distances.gathering(pitch, multiples as usize), pitch));
        pitch += 0.4 * slack(pitch) / multiples;
    }

    let is_summit = |near: &&[(f32, f32)]| near[1].0 > near[0].0.max(near[2].0).max(0.0);
    let mut summits: Vec<_> = tried.windows(3).filter(is_summit).map(|near| near[1]).collect();
    summits.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut best: Vec<Period> = Vec::new();
    for (_, pitch) in summits {
        if best.len() < count && best.iter().all(|old| (old.pitch / pitch - 1.0).abs() > 0.05) {
            let pitch = distances.refined(pitch);
            best.extend(span(peaks, &edges, pitch).map(|span| Period { pitch, span }));
        }
    }
    best
}

/// The period at which the picture itself repeats, by the share of its edges that `echo` a distance on.
/// A cell that is a disc or has a symbol has edges at parts of that, too.
pub(crate) fn fundamental(
    peaks: &[f32],
    pitches: &Range<f32>,
    echo: impl Fn(f32) -> f32,
) -> Option<Period> {
    let parts = periods(peaks, pitches, 6);
    let ratios = [1.0 / 3.0, 0.5, 1.0, 1.5, 2.0, 3.0, 4.0, 5.0, 6.0];
    let wholes = parts.iter().flat_map(|part| ratios.map(|ratio| ratio * part.pitch));
    let echoes = wholes.filter(|pitch| pitches.contains(pitch)).map(|pitch| (pitch, echo(pitch)));
    // What repeats at one pitch does so at twice that too.
    let score = |&(pitch, echo): &(f32, f32)| echo / pitch.sqrt();
    let best = echoes.max_by(|a, b| score(a).total_cmp(&score(b)));
    let (pitch, _) = best.filter(|&(_, echo)| echo > LEAST_ECHO)?;
    Some(Period { pitch, span: span(peaks, &edges(peaks), pitch)? })
}

fn edges(peaks: &[f32]) -> Vec<(usize, f32)> {
    peaks.iter().copied().enumerate().filter(|&(_, peak)| peak > 0.0).collect()
}

/// How far an edge may lie from where it is due: games round their cells to whole pixels.
fn slack(pitch: f32) -> f32 {
    1.0 + 0.01 * pitch
}

/// For each distance, the weight of the pairs of edges that are nearer than that.
struct Distances(Vec<f64>);

impl Distances {
    fn new(edges: &[(usize, f32)], length: usize) -> Distances {
        let mut totals = vec![0.0; length + 2];
        for (index, &(first, weight)) in edges.iter().enumerate() {
            for &(second, other) in &edges[index + 1..] {
                totals[second - first + 1] += f64::from(weight * other);
            }
        }
        for distance in 1..totals.len() {
            totals[distance] += totals[distance - 1];
        }
        Distances(totals)
    }

    /// The weight of the pairs within `reach` of being `distance` apart.
    fn near(&self, distance: f32, reach: f32) -> f32 {
        let nearer = |distance: f32| {
            let distance = (distance + 0.5).min((self.0.len() - 2) as f32);
            let whole = distance as u32;
            let (whole, part) = (whole as usize, f64::from(distance - whole as f32));
            self.0[whole] + part * (self.0[whole + 1] - self.0[whole])
        };
        (nearer(distance + reach) - nearer(distance - reach)) as f32
    }

    /// The best pitch near `pitch`, by twice as many multiples at each turn.
    fn refined(&self, mut pitch: f32) -> f32 {
        let (mut multiples, most) = (MULTIPLES, self.0.len() as f32 / pitch);
        while multiples < 2.0 * most.max(MULTIPLES / 2.0) {
            let step = 0.15 * slack(pitch) / multiples.min(most);
            let tried = [-2.0, -1.0, 1.0, 2.0, 0.0].map(|steps| pitch + steps * step);
            let tried =
                tried.map(|pitch| (self.gathering(pitch, multiples.min(most) as usize), pitch));
            pitch =
                tried.into_iter().max_by(|a, b| a.0.total_cmp(&b.0)).map_or(pitch, |best| best.1);
            multiples *= 2.0;
        }
        pitch
    }

    /// How many more pairs are a multiple of `pitch` apart than would be by chance.
    fn gathering(&self, pitch: f32, multiples: usize) -> f32 {
        let slack = slack(pitch);
        let excess = |distance: f32| {
            // The narrower look puts the summit in the middle of the wider.
            let near = self.near(distance, slack) + self.near(distance, slack / 2.0);
            near - self.near(distance, pitch / 2.0) * 3.0 * slack / pitch
        };
        (1..=multiples).map(|multiple| excess(multiple as f32 * pitch)).sum()
    }
}

/// From the first to the last of the strong edges that have another a `pitch` away.
fn span(peaks: &[f32], edges: &[(usize, f32)], pitch: f32) -> Option<Range<f32>> {
    let echo = |&(at, peak): &(usize, f32)| {
        let (due, slack) = (at as f32 + pitch, slack(pitch) + 0.5);
        let near =
            peaks.iter().take((due + slack) as usize + 1).skip((due - slack).ceil() as usize);
        peak.min(near.copied().fold(0.0, f32::max))
    };
    let most = edges.iter().map(echo).fold(0.0, f32::max);
    let mut strong = edges.iter().filter(|edge| echo(edge) > 0.25 * most).map(|&(at, _)| at as f32);
    let first = strong.next()?;
    Some(first..strong.next_back().unwrap_or(first) + pitch)
}
