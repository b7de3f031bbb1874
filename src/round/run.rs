//! What an arcade run carries from stage to stage.

use serde::{Deserialize, Serialize};

use super::action::Help;

/// What a run brings into a stage from those before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Run {
    pub seed: u64,
    /// Stages cleared, so the first stage is 0.
    pub stage: u32,
    pub score: u64,
    pub time_ms: u64,
    pub help: Help,
}
