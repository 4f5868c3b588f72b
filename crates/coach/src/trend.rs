//! Telling a change in results from luck.

/// With fewer results than this in each half, their spread is itself mostly luck.
const FEWEST: usize = 10;
/// The standard errors by which the halves must differ. It is strict, since a player looks again
/// after every game.
const CLEAR: f64 = 3.5;

/// The means of the earlier and the later half of `results`, such as each game's moves over par, if
/// they differ by more than noise. It takes at least twenty, and goes by Welch's t-test.
pub fn trend(results: &[usize]) -> Option<[f64; 2]> {
    let (earlier, later) = results.split_at(results.len() / 2);
    if earlier.len() < FEWEST {
        return None;
    }
    let [(before, first), (lately, second)] = [earlier, later].map(mean_and_its_variance);
    ((before - lately).abs() > CLEAR * (first + second).sqrt()).then_some([before, lately])
}

fn mean_and_its_variance(results: &[usize]) -> (f64, f64) {
    let (count, values) = (results.len() as f64, results.iter().map(|&result| result as f64));
    let mean = values.clone().sum::<f64>() / count;
    (mean, values.map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0) / count)
}
