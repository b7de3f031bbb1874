//! What a platform's `Socket` tells.

pub enum Heard {
    Text(String),
    /// It never opened, or it is open no longer. Nothing follows.
    Closed,
}
