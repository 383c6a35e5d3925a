//! Multinomial logistic regression over hashed features, by FTRL-Proximal (McMahan et al., 2013),
//! whose L1 penalty leaves most weights at 0, where they cost few bytes.

pub struct Settings {
    pub rows: usize,
    pub rate: f32,
    pub penalty: f32,
    /// Stored weights count log-odds in these units. Coarser ones compress better.
    pub units: f32,
}

#[derive(Clone, Copy)]
struct Weight {
    value: f32,
    sum: f32,
    squares: f32,
}

pub struct Softmax<'a> {
    settings: &'a Settings,
    /// For each row, one for each class.
    weights: Vec<Weight>,
    odds: Vec<f32>,
}

impl<'a> Softmax<'a> {
    pub fn new(classes: usize, settings: &'a Settings) -> Self {
        let weights = vec![Weight { value: 0.0, sum: 0.0, squares: 1.0 }; settings.rows * classes];
        Self { settings, weights, odds: vec![0.0; classes] }
    }

    /// Gives the likeliest class, and then learns from the true one, if that is known.
    pub fn step(&mut self, hashes: &[usize], truth: Option<usize>) -> usize {
        let (&Settings { rows, rate, penalty, .. }, classes) = (self.settings, self.odds.len());
        let places = |class: usize| hashes.iter().map(move |hash| hash % rows * classes + class);
        for (class, odds) in self.odds.iter_mut().enumerate() {
            *odds = libm::expf(places(class).map(|at| self.weights[at].value).sum());
        }
        let total: f32 = self.odds.iter().sum();
        for (class, odds) in self.odds.iter().enumerate() {
            let error = truth.map(|truth| odds / total - f32::from(u8::from(class == truth)));
            let Some(error) = error.filter(|error| error.abs() > 0.002) else { continue };
            for at in places(class) {
                let Weight { value, sum, squares } = &mut self.weights[at];
                let before = squares.sqrt();
                *squares += error * error;
                *sum += error - (squares.sqrt() - before) / rate * *value;
                *value = (sum.clamp(-penalty, penalty) - *sum) * rate / squares.sqrt();
            }
        }
        (0..classes)
            .fold(0, |best, next| if self.odds[next] > self.odds[best] { next } else { best })
    }

    pub fn stored(&self, row: usize, class: usize) -> i8 {
        (self.weights[row * self.odds.len() + class].value * self.settings.units).round() as i8
    }
}
