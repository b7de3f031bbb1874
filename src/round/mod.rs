//! The round layer.
