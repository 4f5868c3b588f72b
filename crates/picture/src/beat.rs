//! Step 2: edges that repeat at one pitch.

use std::{collections::BTreeSet, ops::Range};

/// The smallest cell that can be read, in pixels.
pub(crate) const LEAST_PITCH: f32 = 4.5;
/// A beat is started only from the strongest edges,
const STARTS: usize = 120;
/// and from two that have fewer than this many between them, such as a symbol's.
const BETWEEN: usize = 10;
/// A flood hides edges, so a beat goes on past this many that are missing.
const MOST_MISSED: usize = 8;

/// A run of evenly spaced edges.
#[derive(Clone)]
pub(crate) struct Beat {
    pub(crate) pitch: f32,
    /// From the first edge to the last.
    pub(crate) span: Range<f32>,
    strength: f32,
}

/// The strongest beats among `peaks` that differ in pitch, strongest first.
pub(crate) fn beats(peaks: &[f32], pitches: &Range<f32>, count: usize) -> Vec<Beat> {
    let weights: Vec<f32> = peaks.iter().map(|peak| peak.sqrt()).collect();
    let mut starts: Vec<usize> = (0..peaks.len()).filter(|&at| peaks[at] > 0.0).collect();
    starts.sort_by(|&a, &b| peaks[b].total_cmp(&peaks[a]));
    starts.truncate(STARTS);
    starts.sort_unstable();

    let mut totals = vec![0.0];
    totals.extend(weights.iter().scan(0.0, |total, weight| {
        *total += weight;
        Some(*total)
    }));
    let (mut found, mut followed) = (Vec::new(), BTreeSet::new());
    for (index, &first) in starts.iter().enumerate() {
        for &second in starts[index + 1..].iter().take(BETWEEN) {
            if pitches.contains(&((second - first) as f32)) && !followed.contains(&(first, second))
            {
                let run = Run::follow(&weights, first, second);
                if run.edges.len() >= 5 {
                    let steps = run.edges.windows(2).filter(|pair| pair[1].0 - pair[0].0 == 1);
                    followed.extend(steps.map(|pair| (pair[0].1, pair[1].1)));
                }
                found.extend(run.beat(&weights, &totals));
            }
        }
    }

    found.sort_by(|a, b| b.strength.total_cmp(&a.strength));
    let mut best: Vec<Beat> = Vec::new();
    for beat in found {
        if best.len() < count && best.iter().all(|b| (b.pitch / beat.pitch - 1.0).abs() > 0.02) {
            best.push(beat);
        }
    }
    best
}

/// How far an edge may lie from where it is due: games round their cells to whole pixels.
fn slack(pitch: f32) -> f32 {
    (0.9 + 0.03 * pitch).min(4.0)
}

/// Edges, and the straight line through their places by weighted least squares.
#[derive(Default)]
struct Run {
    /// Each edge's number in the beat, and its place.
    edges: Vec<(i32, usize)>,
    /// The weighted sums of 1, number, number², place and number × place.
    sums: [f64; 5],
}

impl Run {
    fn follow(weights: &[f32], first: usize, second: usize) -> Run {
        let mut run = Run::default();
        run.add(0, first, weights[first]);
        run.add(1, second, weights[second]);
        for (mut number, step) in [(1, 1), (0, -1)] {
            let (mut missed, mut line) = (0, run.line());
            while missed <= MOST_MISSED.min(2 * run.edges.len() - 2) {
                number += step;
                let (due, slack) = (line.0 + line.1 * number as f32, slack(line.1));
                if due < -slack || due > weights.len() as f32 + slack {
                    break;
                }
                let near = (due - slack).ceil() as usize..(due + slack + 1.0) as usize;
                let worth = |at: usize| weights[at] / (2.0 * slack + (at as f32 - due).abs());
                let edge = near
                    .filter(|&at| weights.get(at).is_some_and(|&weight| weight > 0.0))
                    .max_by(|&a, &b| worth(a).total_cmp(&worth(b)));
                missed += 1;
                if let Some(at) = edge {
                    run.add(number, at, weights[at]);
                    (missed, line) = (0, run.line());
                }
                if line.1 < LEAST_PITCH {
                    break;
                }
            }
        }
        run.edges.sort_unstable();
        run
    }

    fn add(&mut self, number: i32, at: usize, weight: f32) {
        self.edges.push((number, at));
        let (number, at) = (f64::from(number), at as f64);
        let terms = [1.0, number, number * number, at, number * at];
        for (sum, term) in self.sums.iter_mut().zip(terms) {
            *sum += f64::from(weight * weight) * term;
        }
    }

    /// The place of edge 0, and the pitch.
    fn line(&self) -> (f32, f32) {
        let [all, numbers, squares, places, products] = self.sums;
        let pitch = (all * products - numbers * places) / (all * squares - numbers * numbers);
        (((places - pitch * numbers) / all) as f32, pitch as f32)
    }

    /// A beat is as strong as its edges, less what any beat would meet by chance thereabouts.
    fn beat(&self, weights: &[f32], totals: &[f32]) -> Option<Beat> {
        let (&(first, from), &(last, to)) = (self.edges.first()?, self.edges.last()?);
        let pitch = self.line().1;
        let met: f32 = self.edges.iter().map(|&(_, at)| weights[at]).sum();
        let chance = (totals[to + 1] - totals[from]) * (2.0 * slack(pitch) / pitch).min(0.5);
        let filled = self.edges.len() as f32 / (last - first + 1) as f32;
        let strength = (met - chance) * filled.sqrt();
        let span = from as f32..to as f32;
        (self.edges.len() >= 3 && pitch >= LEAST_PITCH).then_some(Beat { pitch, span, strength })
    }
}
