//! What to put on a shape, and making a board of that which can be dealt.

use super::{Chance, Shape, marks};
use crate::level::Draft;
use crate::rules::pieces::pause;
use crate::rules::{Cover, Dealer, Gravity, Symbol};

/// So many patterns of covers are tried, before the board goes without any.
const PATTERNS_TRIED: usize = 4;

/// Which gravity a board gets, of those that leave its shape as it is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pull {
    Off,
    /// Any, or `Off` if the shape bears none.
    Any,
    /// One that carp can follow to an edge.
    Straight,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Recipe<'a> {
    pub pull: Pull,
    pub around_edge: bool,
    /// Whether the walls inside the shape become gaps, which makes dead ends rare. It needs [`Pull::Off`].
    pub is_airy: bool,
    /// The kinds for every hundred tiles, so at most 50.
    pub variety: usize,
    pub lanterns: usize,
    /// An even number, since they take the place of tiles.
    pub carp: usize,
    /// Locks come with their keys.
    pub covers: &'a [Cover],
    /// How many of every hundred tiles are covered, by all sorts together.
    pub covered: usize,
}

impl Recipe<'_> {
    /// The bare shape, with four tiles of each kind.
    pub const PLAIN: Self = Self {
        pull: Pull::Off,
        around_edge: true,
        is_airy: false,
        variety: 25,
        lanterns: 0,
        carp: 0,
        covers: &[],
        covered: 0,
    };

    /// A draft with no clock and no seed, which the dealer accepts.
    pub async fn draft(&self, shape: &Shape, chance: &mut Chance) -> Draft {
        let mut bare = shape.draft();
        bare.around_edge = self.around_edge;
        if self.is_airy {
            marks::open_inner_walls(&mut bare);
        }
        bare.gravity = self.gravity(shape, chance);
        let mut draft = self.with_covers(bare, chance).await;
        let tiles = draft.unsettled_board().tile_count();
        draft.kinds = Some((tiles * self.variety / 100).min(Symbol::COUNT));
        draft
    }

    fn gravity(&self, shape: &Shape, chance: &mut Chance) -> Gravity {
        let mut gravities = shape.gravities();
        gravities.retain(|&gravity| match self.pull {
            Pull::Off => false,
            Pull::Any => true,
            Pull::Straight => marks::downstream(gravity).is_some(),
        });
        chance.pick(&gravities).unwrap_or(Gravity::Off)
    }

    async fn with_covers(&self, mut bare: Draft, chance: &mut Chance) -> Draft {
        for _ in 0..PATTERNS_TRIED {
            pause().await;
            let mut draft = self.with_goal(bare.clone(), chance);
            let tiles = draft.unsettled_board().tile_count();
            for &cover in self.covers {
                let count = tiles * self.covered / 100 / self.covers.len();
                marks::lay_covers(&mut draft, cover, count, chance);
            }
            let board = draft.unsettled_board();
            if (Dealer::new_in_pieces(&board, 1, draft.rules()).await).is_ok() {
                return draft;
            }
        }
        bare.around_edge = true;
        self.with_goal(bare, chance)
    }

    fn with_goal(&self, mut draft: Draft, chance: &mut Chance) -> Draft {
        marks::lay_carp(&mut draft, self.carp, chance);
        marks::lay_lanterns(&mut draft, self.lanterns, chance);
        draft
    }
}
