//! Finding a deal that is about as hard as its plan asks.

use super::plan::{Plan, Task};
use super::trial::Trial;
use crate::level::Draft;
use crate::level::made::{Chance, Family, Pull, Recipe};
use crate::rules::{Board, Cover, Dealer};

/// A deal that is within so many hundredths of its difficulty ends the search.
const NEAR_ENOUGH: u32 = 25;
/// What each flaw of a deal counts for, in the same hundredths.
const FLAW: u32 = 150;
/// Nobody plans further ahead than this.
const MOST_COUNTED_MOVES: u32 = 14;
const SEEDS: u32 = 1_000_000;

/// The heat is the one dial of the search: more of it brings more kinds, covers and goals.
const FULL_HEAT: u32 = 14;
/// About what one more step of heat adds to the difficulty.
const DIFFICULTY_PER_HEAT: i32 = 30;

pub(super) struct Candidate {
    /// It has its seed, and no clock yet.
    pub draft: Draft,
    pub board: Board,
    pub trial: Trial,
}

/// The nearest of a few deals. `None` only if the dealer refuses the bare shape.
pub(super) async fn search(plan: Plan, chance: &mut Chance) -> Option<Candidate> {
    let mut covers = vec![Cover::Ice, Cover::Crate, Cover::Lock, Cover::FaceDown];
    if matches!(plan.task, Task::Moves | Task::Puzzle | Task::Sprint) {
        // What is to be thought through, or seen at a glance, has to be in plain view.
        covers.pop();
    }
    chance.shuffle(&mut covers);
    let mut heat = (plan.difficulty.saturating_sub(300) / 40).min(FULL_HEAT);
    let mut best: Option<(u32, Candidate)> = None;
    for _ in 0..tries(plan.task) {
        let recipe = recipe(plan, heat, &covers, chance);
        let draft = recipe.draft(plan.shape, chance).await;
        let Some(candidate) = Candidate::deal(draft, chance).await else {
            continue;
        };
        let difficulty = candidate.difficulty(plan.task);
        let miss = difficulty.abs_diff(plan.difficulty) + FLAW * candidate.flaws(plan.task);
        if best.as_ref().is_none_or(|(least, _)| miss < *least) {
            best = Some((miss, candidate));
        }
        if miss <= NEAR_ENOUGH {
            break;
        }
        let steps = (plan.difficulty as i32 - difficulty as i32) / DIFFICULTY_PER_HEAT;
        heat = heat
            .saturating_add_signed(steps.clamp(-3, 3))
            .min(FULL_HEAT);
    }
    best.map(|(_, candidate)| candidate)
}

/// A puzzle needs a rare deal, and its small board is quick to try.
fn tries(task: Task) -> u32 {
    match task {
        Task::Puzzle => 64,
        _ => 32,
    }
}

fn recipe<'a>(plan: Plan, heat: u32, covers: &'a [Cover], chance: &mut Chance) -> Recipe<'a> {
    let is_closed = chance.below(3 * FULL_HEAT) < heat;
    let pull = if chance.one_in(4) {
        Pull::Off
    } else {
        Pull::Any
    };
    let sorts = chance.below(2 + heat / 5) as usize;
    let spice = chance.below(heat + 2) as usize;
    let heat = heat as usize;
    let usual = Recipe {
        pull,
        around_edge: !is_closed,
        variety: 22 + heat * 2 / 3 + spice,
        covers: &covers[..sorts],
        covered: 8 + 3 * sorts + heat * 2 / 3,
        ..Recipe::PLAIN
    };
    let at_most_one_cover = Recipe {
        covers: &covers[..sorts.min(1)],
        covered: 8 + heat * 2 / 3,
        ..usual
    };
    match plan.task {
        Task::Clear => usual,
        Task::Lanterns => Recipe {
            lanterns: 4 + heat / 6 * 2,
            variety: usual.variety + 3,
            // With more covers, the lanterns would be hard to pick out.
            ..at_most_one_cover
        },
        Task::Carp => Recipe {
            pull: Pull::Straight,
            carp: 2 + (heat + 3) / 9 * 2,
            variety: usual.variety + 2,
            ..usual
        },
        Task::Moves if plan.shape.family == Family::Grounded => Recipe {
            pull: Pull::Straight,
            carp: 2,
            variety: 15 + spice,
            ..at_most_one_cover
        },
        Task::Moves => Recipe {
            lanterns: 3 + heat / 7,
            ..at_most_one_cover
        },
        // Few kinds leave a choice of partners, and with it the wrong one.
        Task::Puzzle => Recipe {
            pull: Pull::Any,
            around_edge: chance.one_in(4),
            variety: 18 + chance.below(12) as usize,
            ..at_most_one_cover
        },
        Task::Sprint => at_most_one_cover,
        // Props are earned by combos, which need fewer kinds.
        Task::Props => Recipe {
            variety: 18 + heat / 2 + spice,
            ..usual
        },
    }
}

impl Candidate {
    async fn deal(mut draft: Draft, chance: &mut Chance) -> Option<Self> {
        let seed = u64::from(chance.below(SEEDS));
        draft.seed = Some(seed);
        let (shape, rules) = (draft.unsettled_board(), draft.rules());
        let dealer = Dealer::new_in_pieces(&shape, draft.kinds?, rules)
            .await
            .ok()?;
        let board = dealer.deal_in_pieces(seed).await.board;
        let trial = Trial::of(&board, rules).await;
        Some(Self {
            draft,
            board,
            trial,
        })
    }

    fn difficulty(&self, task: Task) -> u32 {
        let limit = self.trial.fewest_matches().filter(|_| task == Task::Moves);
        self.trial.difficulty(limit.unwrap_or(u32::MAX))
    }

    /// How many things would make it dull or unkind, whatever its difficulty.
    fn flaws(&self, task: Task) -> u32 {
        let (dead_ends, fewest) = (self.trial.dead_ends(u32::MAX), self.trial.fewest_matches());
        let flaws = [
            self.trial.opening_moves < 3,
            self.trial.opening_moves < 2,
            fewest.is_none(),
            fewest.is_some_and(|matches| matches < 5),
            match task {
                Task::Puzzle => dead_ends < 30,
                // Counting is no riddle where most games are as short as the best.
                Task::Moves => self.trial.dead_ends(fewest.unwrap_or(0) + 1) < 70,
                Task::Sprint => dead_ends > 20,
                _ => dead_ends > 45,
            },
        ];
        let counted = fewest.filter(|_| task == Task::Moves).unwrap_or(0);
        let overlong = counted.saturating_sub(MOST_COUNTED_MOVES).div_ceil(4);
        flaws.into_iter().map(u32::from).sum::<u32>() + overlong
    }
}
