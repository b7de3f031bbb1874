//! The campaign keeps to the design in `docs/campaign.md`.

use std::path::Path;
use std::sync::LazyLock;

use lianliankan::level::{self, Level};
use lianliankan::rules::{Board, Cover, Gravity, Move, Rating, Rules, Slot, Solver, Verdict};

const CHAPTER: usize = 6;
/// One chapter for each, after the six without covers.
const COVERS: [Cover; 4] = [Cover::Ice, Cover::Crate, Cover::Lock, Cover::FaceDown];
const PLAIN_LEVELS: usize = 6 * CHAPTER;
/// As many as `rate` plays, so that the figures are the ones it prints.
const GAMES: u32 = 200;

struct Stage {
    stem: String,
    text: String,
    level: Level,
    rating: Rating,
}

static CAMPAIGN: LazyLock<Vec<Stage>> = LazyLock::new(|| {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("levels/campaign");
    let files = level::level_files(&folder).into_iter();
    files.map(|file| Stage::read(&file.unwrap())).collect()
});

#[derive(Clone, Copy, Debug, PartialEq)]
enum Twist {
    Walls,
    ClosedEdge,
    Sliding(Gravity),
    Covered(Cover),
}

impl Stage {
    fn read(path: &Path) -> Self {
        let level = Level::read(path).unwrap();
        let mut rater = level.rater(GAMES).unwrap();
        Self {
            stem: path.file_stem().unwrap().to_str().unwrap().to_owned(),
            text: std::fs::read_to_string(path).unwrap(),
            rating: (0..).find_map(|_| rater.advance(100_000)).unwrap(),
            level,
        }
    }

    fn has(&self, twist: Twist) -> bool {
        let (shape, rules) = (self.level.shape(), self.level.rules());
        match twist {
            Twist::Walls => shape.cells().any(|(_, slot)| slot == Slot::Wall),
            Twist::ClosedEdge => !rules.around_edge,
            Twist::Sliding(gravity) => rules.gravity == gravity,
            Twist::Covered(wanted) => shape.covers().any(|(_, cover)| cover == wanted),
        }
    }

    /// The rows of the file's grids, as written.
    fn drawn_rows(&self) -> Vec<&str> {
        let lines = self.text.lines();
        lines
            .filter_map(|line| line.trim().strip_prefix('"')?.strip_suffix("\","))
            .collect()
    }
}

fn after(board: &Board, rules: Rules, pair: Move) -> Board {
    let mut board = board.clone();
    board.play(rules, pair).unwrap();
    board
}

/// A puzzle's side-by-side twins.
fn bait(puzzle: &Level) -> Move {
    let mut moves = puzzle.shape().moves(puzzle.rules()).into_iter();
    let bait = moves
        .find(|Move { from, to }| from.row.abs_diff(to.row) + from.column.abs_diff(to.column) == 1);
    bait.unwrap_or_else(|| panic!("{} has no bait", puzzle.name()))
}

#[test]
fn there_are_ten_chapters_of_named_seeded_levels_that_fit_a_phone() {
    assert_eq!(CAMPAIGN.len(), 10 * CHAPTER);
    for (number, stage) in (1..).zip(CAMPAIGN.iter()) {
        let Stage { stem, level, .. } = stage;
        assert!(stem.starts_with(&format!("{number:02}-")), "{stem}");
        assert_ne!(level.name(), stem);
        assert!(level.seed().is_some(), "{stem}");
        let shape = level.shape();
        let (rows, columns) = if number <= PLAIN_LEVELS {
            (10, 16)
        } else {
            (14, 10)
        };
        assert!(shape.rows() <= rows && shape.columns() <= columns, "{stem}");
    }
}

#[test]
fn gravity_leaves_each_shape_as_it_was_drawn() {
    let outline = |row: &str| {
        row.replace('%', "#")
            .replace(|cell| cell != '.' && cell != '#', "?")
    };
    for stage in CAMPAIGN.iter() {
        let settled = stage.level.shape().to_rows();
        let layout = &stage.drawn_rows()[..settled.len()];
        assert_eq!(
            layout.iter().copied().map(outline).collect::<Vec<_>>(),
            settled.iter().map(|row| outline(row)).collect::<Vec<_>>(),
            "{}",
            stage.stem
        );
    }
}

#[test]
fn each_cover_has_a_chapter_that_starts_with_it_alone_and_goes_on_to_mix_it() {
    let (plain, covered) = CAMPAIGN.split_at(PLAIN_LEVELS);
    assert!(plain.iter().all(|stage| !stage.level.shape().has_covers()));
    for (number, chapter) in covered.chunks(CHAPTER).enumerate() {
        let (earlier, own) = (&COVERS[..number], COVERS[number]);
        let has_any = |stage: &Stage, covers: &[Cover]| {
            covers.iter().any(|&cover| stage.has(Twist::Covered(cover)))
        };
        let slides = |stage: &Stage| !stage.has(Twist::Sliding(Gravity::Off));
        for stage in chapter {
            assert!(has_any(stage, &[own]), "{}", stage.stem);
            assert!(!has_any(stage, &COVERS[number + 1..]), "{}", stage.stem);
        }
        assert!(
            !slides(&chapter[0]) && !has_any(&chapter[0], earlier),
            "{own:?}"
        );
        assert!(chapter.iter().any(slides), "{own:?}");
        for &cover in earlier {
            assert!(
                chapter.iter().any(|stage| has_any(stage, &[cover])),
                "{own:?}, {cover:?}"
            );
        }
    }
}

#[test]
fn every_level_can_be_cleared() {
    for Stage { stem, level, .. } in CAMPAIGN.iter() {
        let deal = level.deal(level.seed().unwrap()).unwrap();
        let play = |board, pair| after(&board, level.rules(), pair);
        let end = deal.solution.into_iter().fold(deal.board, play);
        assert!(end.is_cleared(), "{stem}");
    }
}

#[test]
fn twists_arrive_one_at_a_time_and_gently_before_they_are_tested() {
    let sliding = Gravity::ALL.into_iter().filter(|&g| g != Gravity::Off);
    let twists = [Twist::Walls, Twist::ClosedEdge]
        .into_iter()
        .chain(COVERS.map(Twist::Covered));
    let mut shown_in = Vec::new();
    for twist in twists.chain(sliding.map(Twist::Sliding)) {
        let mut stages = CAMPAIGN.iter().filter(|stage| stage.has(twist));
        let Some(Stage { stem, rating, .. }) = stages.next() else {
            panic!("{twist:?} never appears");
        };
        assert!(!shown_in.contains(&stem), "{stem} has two new twists");
        shown_in.push(stem);
        assert!(rating.dead_end_rate <= 0.15, "{stem} is not gentle");
        assert!(
            stages.any(|later| later.rating.difficulty > rating.difficulty),
            "{twist:?} is never tested"
        );
    }
}

#[test]
fn each_chapter_has_a_puzzle_whose_plainest_move_loses() {
    for chapter in CAMPAIGN.chunks(CHAPTER) {
        let puzzles: Vec<_> = chapter.iter().filter(|s| s.level.is_fixed()).collect();
        let [Stage { stem, level, .. }] = puzzles[..] else {
            panic!("{} puzzles from {} on", puzzles.len(), chapter[0].stem);
        };
        assert_eq!(level.countdown_ms(), None, "{stem}");
        let (board, rules) = (level.shape(), level.rules());
        let trapped = after(board, rules, bait(level));
        assert!(trapped.has_move(rules), "{stem} shows its trap at once");
        let verdict = Solver::new(&trapped, rules).advance(1_000_000);
        assert!(matches!(verdict, Some(Verdict::Unsolvable)), "{stem}");
    }
}

#[test]
fn the_trap_of_a_covered_puzzle_is_its_cover() {
    let puzzles = CAMPAIGN[PLAIN_LEVELS..]
        .iter()
        .filter(|stage| stage.level.is_fixed());
    for (Stage { stem, level, .. }, own) in puzzles.zip(COVERS) {
        let (board, rules, bait) = (level.shape(), level.rules(), bait(level));
        if own == Cover::FaceDown {
            let mut hidden = board.covers().map(|(cell, _)| board.symbol(cell));
            assert!(
                hidden.any(|symbol| symbol == board.symbol(bait.from)),
                "{stem}"
            );
            continue;
        }
        let trapped = after(board, rules, bait);
        let mut rows = trapped.to_rows();
        for (cell, _) in trapped.covers().filter(|&(_, cover)| cover == Cover::Crate) {
            let column = cell.column as usize;
            rows[cell.row as usize].replace_range(column..=column, ".");
        }
        let bare = format!("(gravity: {:?}, layout: {rows:?})", rules.gravity);
        let bare = Level::parse(stem, bare.as_bytes()).unwrap();
        assert!(bare.deal(0).is_ok(), "{stem}");
    }
}

#[test]
fn difficulty_climbs_without_spikes() {
    let difficulties: Vec<f64> = CAMPAIGN.iter().map(|s| s.rating.difficulty).collect();
    assert!(difficulties[0] < 2.0);
    let mut hardest = difficulties[0];
    for (stage, &difficulty) in CAMPAIGN.iter().zip(&difficulties) {
        assert!(difficulty <= hardest + 0.75, "{} is a spike", stage.stem);
        assert!(difficulty >= hardest - 1.5, "{} is a slump", stage.stem);
        hardest = hardest.max(difficulty);
    }
    assert_eq!(difficulties.last(), Some(&hardest));
    let chapters = difficulties.chunks(CHAPTER);
    let totals: Vec<f64> = chapters.map(|chapter| chapter.iter().sum()).collect();
    assert!(totals.is_sorted(), "{totals:?}");
}

#[test]
fn countdowns_follow_the_rating_and_leave_par_within_reach() {
    for stage in CAMPAIGN.iter().filter(|stage| !stage.level.is_fixed()) {
        let seconds = stage.level.countdown_ms().unwrap() as f64 / 1000.0;
        let pairs = stage.level.shape().tile_count() as f64 / 2.0;
        let wanted = pairs * (2.5 + stage.rating.difficulty);
        assert!((seconds - wanted).abs() <= 15.0, "{}: {wanted}", stage.stem);
        let par = seconds * 2.0 / 3.0;
        assert!(par >= 1.25 * stage.rating.seconds, "{}", stage.stem);
    }
}
