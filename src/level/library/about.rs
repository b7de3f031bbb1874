//! What a pack or a chapter says of itself.

/// The landscapes, in the order of their files in `assets/backdrops/`.
pub(crate) const BACKDROPS: [&str; 10] = [
    "Lanterns", "Bamboo", "Plum", "River", "Autumn", "Snow", "Lake", "Port", "Gate", "Peaks",
];

/// A text that is not given is empty.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct About {
    pub name: String,
    pub author: String,
    /// A place in [`BACKDROPS`].
    pub backdrop: usize,
    /// The set of pictures for those of its levels that name none.
    pub pictures: String,
}
