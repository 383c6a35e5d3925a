use std::time::Instant;

/// Reports training's steps on standard error, with the time since it began.
pub struct Progress(Instant);

impl Progress {
    /// Starts the clock.
    pub fn start() -> Self {
        Self(Instant::now())
    }

    /// Reports one step.
    pub fn step(&self, step: &str) {
        eprintln!("{:4} s  {step}", self.0.elapsed().as_secs());
    }

    pub(super) fn count(&self, what: &str, done: usize, total: usize) {
        if done > 0 && done.is_multiple_of(200) {
            self.step(&format!("  {what} {} of {total}", done));
        }
    }
}
