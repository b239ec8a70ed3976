//! A value that changes with time.

use serde::{Deserialize, Serialize};

use crate::lab::problem::{Result, require};

/// `[seconds, value]` knots in order of time: linear between them, and constant before the first and after the last.
/// Two knots at one time make a step.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Series {
    knots: Vec<[f64; 2]>,
}

impl Series {
    /// A series through knots that a user gave.
    pub fn new(knots: Vec<[f64; 2]>) -> Result<Self> {
        require!(!knots.is_empty(), "lab-series-empty");
        for knot in &knots {
            require!(
                knot.iter().all(|it| it.abs() < 1e12),
                "lab-series-not-finite",
                knot = format!("{knot:?}")
            );
        }
        for pair in knots.windows(2) {
            let (earlier, later) = (pair[0][0], pair[1][0]);
            require!(
                earlier <= later,
                "lab-series-backwards",
                earlier = earlier.to_string(),
                later = later.to_string()
            );
        }
        Ok(Self { knots })
    }

    /// A value that never changes.
    pub fn constant(value: f64) -> Self {
        Self { knots: vec![[0.0, value]] }
    }

    /// Its knots.
    pub fn knots(&self) -> &[[f64; 2]] {
        &self.knots
    }

    /// The times of its first knot and its last.
    pub fn span_s(&self) -> [f64; 2] {
        [self.knots.first(), self.knots.last()].map(|knot| knot.map_or(0.0, |knot| knot[0]))
    }

    /// The value at a time.
    pub fn at(&self, time_s: f64) -> f64 {
        self.between(self.knots_until(time_s), time_s)
    }

    /// The exact area under the series between two times.
    pub fn integral(&self, from_s: f64, to_s: f64) -> f64 {
        let corners = self.corners(from_s, to_s);
        corners.clone().zip(corners.skip(1)).map(|([t0, v0], [t1, v1])| (t1 - t0) * (v0 + v1) / 2.0).sum()
    }

    /// The least and the greatest value between two times.
    pub fn range(&self, from_s: f64, to_s: f64) -> [f64; 2] {
        let widen = |[low, high]: [f64; 2], [_, value]: [f64; 2]| [low.min(value), high.max(value)];
        self.corners(from_s, to_s).fold([f64::INFINITY, f64::NEG_INFINITY], widen)
    }

    /// The least and the greatest value at any time.
    pub fn bounds(&self) -> [f64; 2] {
        self.range(f64::MIN, f64::MAX)
    }

    /// The time of the first knot after `time_s`.
    pub fn next_knot(&self, time_s: f64) -> Option<f64> {
        self.knots.get(self.knots_until(time_s)).map(|knot| knot[0])
    }

    /// The graph between two times: its two ends and the knots between them.
    fn corners(&self, from_s: f64, to_s: f64) -> impl Iterator<Item = [f64; 2]> + Clone {
        let inside = &self.knots[self.knots_until(from_s)..self.knots_until(to_s)];
        [[from_s, self.at(from_s)]].into_iter().chain(inside.iter().copied()).chain([[to_s, self.at(to_s)]])
    }

    fn knots_until(&self, time_s: f64) -> usize {
        self.knots.partition_point(|knot| knot[0] <= time_s)
    }

    fn between(&self, next: usize, time_s: f64) -> f64 {
        match (next.checked_sub(1).map(|last| self.knots[last]), self.knots.get(next)) {
            (Some([t0, v0]), Some(&[t1, v1])) => v0 + (v1 - v0) * (time_s - t0) / (t1 - t0),
            (Some([_, value]), None) | (None, Some(&[_, value])) => value,
            (None, None) => 0.0,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn linear_between_knots_and_constant_outside() {
        let series = Series::new(vec![[10.0, 2.0], [20.0, 4.0], [20.0, 1.0]]).unwrap();
        assert_eq!([0.0, 10.0, 15.0, 20.0, 99.0].map(|time| series.at(time)), [2.0, 2.0, 3.0, 1.0, 1.0]);
        assert_eq!(series.integral(0.0, 30.0), 20.0 + 30.0 + 10.0);
        assert_eq!(
            series.integral(0.0, 15.0) + series.integral(15.0, 20.0) + series.integral(20.0, 30.0),
            60.0
        );
        assert_eq!(series.range(12.5, 30.0), [1.0, 4.0]);
        assert_eq!(series.bounds(), [1.0, 4.0]);
    }
}
