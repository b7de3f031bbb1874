//! A level that has been read without complaint.

use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::deal::{Dealing, DealtLayout};
use super::drafts::draft::{Draft, Time, milliseconds};
use super::errors::source::{BoardSpans, Source, Writer};
use super::{LevelError, LevelWarning, TileSet, plain_grid, read};
use crate::rules::pieces::at_once;
use crate::rules::{Board, Deal, Dealer, Goal, Rater, Reshuffle, Rules, Symbol};

/// A level within every limit of the format. Whether it can be won shows on [`Level::deal`].
/// Clones share one copy.
#[derive(Clone)]
pub struct Level(Arc<LevelParts>);

struct LevelParts {
    draft: Draft,
    source: Source,
    spans: BoardSpans,
    dealing: OnceLock<Result<Dealing, LevelError>>,
    shape: Board,
    fixed: bool,
}

impl Level {
    /// Reads a level file's bytes. This is quick, for it leaves dealing until it is asked for.
    pub fn parse(file_name: &str, bytes: &[u8]) -> Result<Self, LevelError> {
        Self::of_source(read::source(file_name, bytes)?)
            .map_err(|error| plain_grid::point_to_import(error, bytes))
    }

    pub(super) fn of_source(source: Source) -> Result<Self, LevelError> {
        let mut flaws = Vec::new();
        let read = read::draft(&source, &mut flaws);
        let first_flaw = flaws.into_iter().next();
        let (draft, spans) = first_flaw
            .map_or(read, Err)
            .map_err(|fault| source.explain(fault))?;
        let mut shape = draft.unsettled_board();
        shape.settle(draft.gravity);
        let fixed = draft.has_fixed_tiles();
        Ok(Self(Arc::new(LevelParts {
            draft,
            source,
            spans,
            dealing: OnceLock::new(),
            shape,
            fixed,
        })))
    }

    /// What is likely a mistake in its file.
    pub fn warnings(&self) -> Vec<LevelWarning> {
        let LevelParts { source, draft, .. } = &*self.0;
        let faults = read::warnings::find(source, draft).into_iter();
        let found = faults.map(|fault| LevelWarning(source.explain(fault)));
        source.warnings.iter().cloned().chain(found).collect()
    }

    /// Whether it is from a draft, a code or a saved round, rather than from a file or a grid.
    pub(crate) fn is_made_by_game(&self) -> bool {
        self.0.source.writer == Writer::Game
    }

    /// As a level file, with its name written out and with its author's comments.
    pub fn to_ron(&self) -> String {
        self.0.draft.to_ron_over(self.0.source.text.as_bytes())
    }

    pub fn name(&self) -> &str {
        &self.0.draft.name
    }

    pub(crate) fn author(&self) -> Option<&str> {
        Some(self.0.draft.author.as_str()).filter(|author| !author.is_empty())
    }

    pub fn rules(&self) -> Rules {
        self.0.draft.rules()
    }

    /// The first board, settled. Its symbols mean something only in a fixed puzzle.
    pub fn shape(&self) -> &Board {
        &self.0.shape
    }

    pub fn is_fixed(&self) -> bool {
        self.0.fixed
    }

    /// Whether a board of it is ever reshuffled, outside a race.
    pub(crate) fn is_reshuffled(&self) -> bool {
        !self.is_fixed() && self.moves().is_none()
    }

    pub fn goal(&self) -> Goal {
        Goal::of(self.shape())
    }

    /// The most matches that may be made. `None` when they are not counted.
    pub fn moves(&self) -> Option<u32> {
        self.0.draft.moves
    }

    /// The matches for two and three stars, in a level that counts them.
    pub fn par_moves(&self) -> Option<u32> {
        let moves = self.moves()?;
        Some(self.0.draft.par_moves.map_or(moves, |par| par.min(moves)))
    }

    pub(crate) fn has_props(&self) -> bool {
        self.0.draft.props
    }

    /// Refuses a level that rivals and rooms do not know how to play. A challenge takes any.
    pub(crate) fn check_for_race(&self) -> Result<(), LevelError> {
        match self.0.draft.has_goals_or_props() {
            true => Err(LevelError::not_for_races(self.name())),
            false => Ok(()),
        }
    }

    /// Refuses a level that has only one board, since each stage of a run is a fresh deal.
    pub(crate) fn check_for_run(&self) -> Result<(), LevelError> {
        match self.is_reshuffled() {
            true => Ok(()),
            false => Err(LevelError::not_for_runs(&self.0.source.file)),
        }
    }

    /// How many different symbols the first board really has.
    pub fn kinds(&self) -> usize {
        if self.is_fixed() {
            let census = self.shape().census();
            return census.iter().filter(|&&tiles| tiles > 0).count();
        }
        let tiles = self.shape().tile_count();
        let wanted = self.0.draft.kinds.unwrap_or(tiles / 4);
        wanted.min(tiles / 2).clamp(1, Symbol::COUNT)
    }

    /// `None` when untimed.
    pub fn countdown_ms(&self) -> Option<u64> {
        let pairs = self.shape().tile_count().div_ceil(2) as u64;
        match self.0.draft.time {
            Time::Untimed => None,
            Time::Seconds(seconds) => Some(milliseconds(seconds)),
            Time::PerPair(seconds) => Some(milliseconds(seconds) * pairs),
        }
    }

    /// The time given back for each match.
    pub(crate) fn bonus_ms(&self) -> u64 {
        milliseconds(self.0.draft.bonus_seconds)
    }

    /// The par that the author set. `None` leaves it to the size of the board and the countdown.
    pub(crate) fn own_par_ms(&self) -> Option<u64> {
        (self.0.draft.par_seconds).map(|seconds| u64::from(seconds) * 1000)
    }

    pub fn seed(&self) -> Option<u64> {
        self.0.draft.seed
    }

    /// The seed that is dealt when `asked` is asked for. The `moves` of a level are known to be
    /// enough only on its own board, so there nothing overrides its own seed.
    pub fn seed_for(&self, asked: u64) -> u64 {
        self.moves().and(self.seed()).unwrap_or(asked)
    }

    /// `None` leaves the choice to the player.
    pub(crate) fn tiles(&self) -> Option<TileSet> {
        self.0.draft.tiles
    }

    /// The name of a set of the player's own pictures: one folder's name, never a path.
    pub(crate) fn pictures(&self) -> Option<&str> {
        Some(self.0.draft.pictures.as_str()).filter(|name| !name.is_empty())
    }

    pub(crate) fn reshuffle(&self) -> Reshuffle {
        self.0.draft.reshuffle
    }

    /// `None` when unlimited.
    pub(crate) fn reshuffles(&self) -> Option<u32> {
        self.0.draft.reshuffles
    }

    /// `None` when unlimited.
    pub(crate) fn hints(&self) -> Option<u32> {
        self.0.draft.hints
    }

    /// The fields as the file has them, to edit.
    pub(crate) fn draft(&self) -> Draft {
        self.0.draft.clone()
    }

    pub(super) fn fields(&self) -> &Draft {
        &self.0.draft
    }

    /// The first board for `seed`, with a solution. If one seed can be dealt, all can.
    pub fn deal(&self, seed: u64) -> Result<Deal, LevelError> {
        self.dealing()?;
        at_once(self.deal_in_pieces(seed))
    }

    pub(super) async fn deal_in_pieces(&self, seed: u64) -> Result<Deal, LevelError> {
        Ok(match self.dealing_in_pieces().await? {
            Dealing::Dealt(dealer) => dealer.deal_in_pieces(seed).await,
            Dealing::Fixed(deal) => deal.clone(),
        })
    }

    /// The board of [`Self::deal`], even of a fixed puzzle that cannot be won, or of a level whose
    /// `moves` are too few.
    pub fn first_board(&self, seed: u64) -> Result<Board, LevelError> {
        if self.is_fixed() {
            return Ok(self.shape().clone());
        }
        let dealer = at_once(self.layout().dealer());
        let dealer = dealer.map_err(|fault| self.0.source.explain(fault))?;
        Ok(dealer.deal(self.seed_for(seed)).board)
    }

    /// Finds out whether it can be dealt, without dealing it.
    pub(crate) fn check(&self) -> Result<(), LevelError> {
        self.dealing().map(drop)
    }

    /// What [`check`](Self::check) has found, if it has been asked.
    pub(crate) fn checked(&self) -> Option<Result<(), &LevelError>> {
        Some(self.0.dealing.get()?.as_ref().map(drop))
    }

    /// Prepares `games` simulated games: on fresh deals, or on the one board if there is only one.
    pub fn rater(&self, games: u32) -> Result<Rater, LevelError> {
        at_once(self.rater_in_pieces(games))
    }

    pub(super) async fn rater_in_pieces(&self, games: u32) -> Result<Rater, LevelError> {
        let rules = self.rules();
        let rater = match (self.dealing_in_pieces().await?, self.seed()) {
            (Dealing::Dealt(dealer), None) => Rater::new(Dealer::clone(dealer), rules, games),
            (Dealing::Dealt(dealer), Some(seed)) => {
                Rater::new(dealer.deal_in_pieces(seed).await, rules, games)
            }
            (Dealing::Fixed(deal), _) => Rater::new(deal.clone(), rules, games),
        };
        Ok(rater.within(self.moves().map(|moves| moves as usize)))
    }

    fn dealing(&self) -> Result<&Dealing, LevelError> {
        let dealing = self.0.dealing.get_or_init(|| at_once(self.find_dealing()));
        dealing.as_ref().map_err(LevelError::clone)
    }

    /// Holds no lock between pieces, so the level can be dealt meanwhile.
    async fn dealing_in_pieces(&self) -> Result<&Dealing, LevelError> {
        if self.0.dealing.get().is_none() {
            let found = self.find_dealing().await;
            self.0.dealing.get_or_init(|| found);
        }
        self.dealing()
    }

    async fn find_dealing(&self) -> Result<Dealing, LevelError> {
        let dealing = self.layout().dealing().await;
        dealing.map_err(|fault| self.0.source.explain(fault))
    }

    fn layout(&self) -> DealtLayout<'_> {
        DealtLayout {
            board: self.0.draft.unsettled_board(),
            rules: self.rules(),
            is_fixed: self.is_fixed(),
            kinds: self.kinds(),
            moves: self.moves(),
            seed: self.seed(),
            text: &self.0.source.text,
            spans: &self.0.spans,
        }
    }
}

impl Draft {
    /// Reads back its own text, so a draft is held to exactly what a file is.
    pub fn build(&self) -> Result<Level, LevelError> {
        let name = Some(self.name.trim()).filter(|it| !it.is_empty());
        Level::of_source(made_up(name.unwrap_or("untitled"), self.to_ron()))
    }

    /// The fields of a level file, even one that cannot be played yet.
    pub fn read(file_name: &str, bytes: &[u8]) -> Option<Self> {
        let source = read::source(file_name, bytes).ok()?;
        Some(read::draft(&source, &mut Vec::new()).ok()?.0)
    }
}

fn made_up(file: &str, text: String) -> Source {
    Source {
        writer: Writer::Game,
        ..Source::new(file, text)
    }
}

/// Levels are equal when their fields are, however those were spelt.
impl PartialEq for Level {
    fn eq(&self, other: &Self) -> bool {
        self.0.draft == other.0.draft
    }
}

impl std::fmt::Debug for Level {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.0.draft.to_ron())
    }
}

/// As the text of a level file, the one form that every later version has to read.
impl Serialize for Level {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.0.draft.to_ron())
    }
}

impl<'de> Deserialize<'de> for Level {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        Self::of_source(made_up("saved", text)).map_err(|error| de::Error::custom(error.cause))
    }
}
