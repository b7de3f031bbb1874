//! What a run carries from stage to stage.

use serde::{Deserialize, Serialize};

use super::action::Help;
use crate::level::{Level, RunStock};

/// What a run brings into a stage from those before it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Run {
    pub seed: u64,
    /// Stages cleared, so the first stage is 0.
    pub stage: u32,
    pub score: u64,
    pub time_ms: u64,
    pub help: Help,
    /// `None` for the endless run, which makes up its stages.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub course: Option<Box<Course>>,
}

/// The stages of a pack's run. It has them all, so it goes on even if the pack has changed or gone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Course {
    /// The pack's id.
    pub pack: String,
    pub name: String,
    /// Made from the stages and the first stock. The run's top ten is kept under it.
    pub fingerprint: u64,
    pub stages: Vec<Level>,
    /// What the present stage starts with.
    pub stock: RunStock,
}

impl Run {
    /// The id of its pack, unless it is the endless run.
    pub fn pack(&self) -> Option<&str> {
        Some(&self.course.as_ref()?.pack)
    }
}
