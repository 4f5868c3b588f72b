//! Telling a change in results from luck.

/// With fewer results than this in each half, their spread is itself mostly luck.
const FEWEST: usize = 10;
/// The standard errors by which the halves must differ. It is strict, since a player looks again
/// after every game.
const CLEAR: f64 = 3.5;

/// A change between the earlier and the later half of a series that is more than noise.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trend {
    /// The mean of the earlier half.
    pub before: f64,
    /// The mean of the later half.
    pub lately: f64,
}

impl Trend {
    /// The trend in `results`, oldest first, such as each game's moves over par. It takes at least
    /// twenty, and goes by Welch's t-test.
    pub fn find(results: &[usize]) -> Option<Trend> {
        let (earlier, later) = results.split_at(results.len() / 2);
        if earlier.len() < FEWEST {
            return None;
        }
        let [(before, first), (lately, second)] = [earlier, later].map(mean_and_its_variance);
        ((before - lately).abs() > CLEAR * (first + second).sqrt())
            .then_some(Trend { before, lately })
    }
}

fn mean_and_its_variance(results: &[usize]) -> (f64, f64) {
    let (count, values) = (results.len() as f64, results.iter().map(|&result| result as f64));
    let mean = values.clone().sum::<f64>() / count;
    (mean, values.map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0) / count)
}
