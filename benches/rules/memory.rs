//! The most that a solver holds on the heap, in searches that do not end.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use lianliankan::rules::{Board, Gravity, Rules, Solver};

use crate::boards::{chance, rectangle, shuffled};
use crate::report;

/// Enough for the table of dead ends to reach its full size, in the searches that fail fastest.
const STEPS: u32 = 3_000_000;

static HELD: AtomicUsize = AtomicUsize::new(0);
static PEAK: AtomicUsize = AtomicUsize::new(0);

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

// The benchmark has one thread, so plain loads and stores count exactly, and cost the timed
// sections far less than atomic sums would.
// SAFETY: both calls are passed on to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let held = HELD.load(Relaxed).wrapping_add(layout.size());
        HELD.store(held, Relaxed);
        PEAK.store(PEAK.load(Relaxed).max(held), Relaxed);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        HELD.store(HELD.load(Relaxed).wrapping_sub(layout.size()), Relaxed);
        unsafe { System.dealloc(pointer, layout) }
    }
}

pub fn run() {
    for (rows, columns, kinds, gravity) in [
        (8, 18, 12, Gravity::Down),
        (58, 60, 1, Gravity::Down),
        (58, 60, 34, Gravity::Inward),
        (58, 60, 1, Gravity::Off),
    ] {
        let rules = Rules {
            gravity,
            around_edge: false,
        };
        // The last row cannot be cleared, which the search learns only by trying all else.
        let mut layout = shuffled(&rectangle(rows, columns), kinds, &mut chance(1)).to_rows();
        layout.extend([
            "#".repeat(columns),
            format!("YZYZ{}", "#".repeat(columns - 4)),
        ]);
        let board = Board::from_rows(&layout).unwrap();
        let before = HELD.load(Relaxed);
        PEAK.store(before, Relaxed);
        let verdict = Solver::new(&board, rules).advance(STEPS);
        let megabytes = (PEAK.load(Relaxed) - before) as f64 / 1e6;
        let state = if verdict.is_some() {
            "decided early"
        } else {
            "still searching"
        };
        report(
            &format!(
                "solver memory, {}×{columns}, {} kinds, {}",
                rows + 2,
                kinds + 2,
                gravity.name()
            ),
            "under 64 MB",
            megabytes < 64.0,
            &format!("{megabytes:.1} MB ({state})"),
        );
    }
}
