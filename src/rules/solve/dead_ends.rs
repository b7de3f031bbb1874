//! The positions proven lost, in bounded memory.

/// A position's 128-bit hash: wide enough that two never meet by chance. Zero marks a free place.
pub(super) type Key = u128;

/// Shards grow one at a time, so that no step of a search has to move many keys.
const SHARDS: usize = 256;
const SMALLEST_SHARD: usize = 16;
/// Makes 32 MiB in all.
const LARGEST_SHARD: usize = 8192;
/// A key lives in one bucket of a cache line's size.
const BUCKET: usize = 4;

/// May forget, which costs time but never truth.
#[derive(Default)]
pub(super) struct DeadEnds {
    shards: Vec<Shard>,
}

#[derive(Clone, Default)]
struct Shard {
    keys: Vec<Key>,
    inserted: usize,
}

fn shard_of(key: Key) -> usize {
    (key >> 64) as usize % SHARDS
}

impl DeadEnds {
    pub(super) fn contains(&self, key: Key) -> bool {
        let shard = self
            .shards
            .get(shard_of(key))
            .filter(|shard| !shard.keys.is_empty());
        key != 0 && shard.is_some_and(|shard| shard.keys[shard.bucket(key)].contains(&key))
    }

    pub(super) fn insert(&mut self, key: Key) {
        self.shards.resize_with(SHARDS, Shard::default);
        let shard = &mut self.shards[shard_of(key)];
        if shard.keys.len() < LARGEST_SHARD && 3 * shard.inserted >= shard.keys.len() {
            let larger = vec![0; SMALLEST_SHARD.max(2 * shard.keys.len())];
            let kept = std::mem::replace(&mut shard.keys, larger);
            kept.into_iter()
                .rev()
                .filter(|&key| key != 0)
                .for_each(|key| shard.put(key));
        }
        shard.put(key);
        shard.inserted = shard.inserted.saturating_add(1);
    }
}

impl Shard {
    fn bucket(&self, key: Key) -> std::ops::Range<usize> {
        let start = key as usize & (self.keys.len() - BUCKET);
        start..start + BUCKET
    }

    /// A full bucket loses its oldest key.
    fn put(&mut self, key: Key) {
        let bucket = self.bucket(key);
        self.keys
            .copy_within(bucket.start..bucket.end - 1, bucket.start + 1);
        self.keys[bucket.start] = key;
    }
}
