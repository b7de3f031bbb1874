//! The positions proven lost, in bounded memory.

/// A position's 128-bit hash: wide enough that two never meet by chance. Zero marks a free place.
pub(super) type PositionHash = u128;

/// Shards grow one at a time, so that no step of a search has to move many hashes.
const SHARDS: usize = 256;
const SMALLEST_SHARD: usize = 16;
/// Makes 32 MiB in all.
const LARGEST_SHARD: usize = 8192;
/// A hash lives in one bucket of a cache line's size.
const BUCKET: usize = 4;

/// When full it drops old positions. Those are then searched again, so no verdict is wrong.
#[derive(Default)]
pub(super) struct DeadEnds {
    shards: Vec<Shard>,
}

#[derive(Clone, Default)]
struct Shard {
    hashes: Vec<PositionHash>,
    inserted: usize,
}

fn shard_of(hash: PositionHash) -> usize {
    (hash >> 64) as usize % SHARDS
}

impl DeadEnds {
    pub(super) fn contains(&self, hash: PositionHash) -> bool {
        let shard = self
            .shards
            .get(shard_of(hash))
            .filter(|shard| !shard.hashes.is_empty());
        hash != 0 && shard.is_some_and(|shard| shard.hashes[shard.bucket(hash)].contains(&hash))
    }

    pub(super) fn insert(&mut self, hash: PositionHash) {
        self.shards.resize_with(SHARDS, Shard::default);
        let shard = &mut self.shards[shard_of(hash)];
        if shard.hashes.len() < LARGEST_SHARD && 3 * shard.inserted >= shard.hashes.len() {
            let larger = vec![0; SMALLEST_SHARD.max(2 * shard.hashes.len())];
            let kept = std::mem::replace(&mut shard.hashes, larger);
            kept.into_iter()
                .rev()
                .filter(|&hash| hash != 0)
                .for_each(|hash| shard.put(hash));
        }
        shard.put(hash);
        shard.inserted = shard.inserted.saturating_add(1);
    }
}

impl Shard {
    fn bucket(&self, hash: PositionHash) -> std::ops::Range<usize> {
        let start = hash as usize & (self.hashes.len() - BUCKET);
        start..start + BUCKET
    }

    /// A full bucket loses its oldest hash.
    fn put(&mut self, hash: PositionHash) {
        let bucket = self.bucket(hash);
        self.hashes
            .copy_within(bucket.start..bucket.end - 1, bucket.start + 1);
        self.hashes[bucket.start] = hash;
    }
}
