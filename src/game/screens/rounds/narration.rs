//! Says what happens on the player's board, for a screen reader.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    game::{
        board::{
            cursor::{Cursor, NoTwin},
            faces::Faces,
            layout::{Drawing, Grid, Layout},
            selection::Selection,
            tiles::Cell,
        },
        ground::{frame::FrameSet, platform::Reader},
        play::{
            announcements::{Advised, Played},
            countdown::Countdown,
            on_board::Play,
            phase::Phase,
            setup::Setup,
        },
        services::{
            active_profile::ActiveSettings,
            speech::{Say, SpokenCursor},
            text::{levels::cover_name, locale::Locale, message::Msg},
        },
    },
    round::{Outcome, Round},
    rules::{self, Cover, Goal, Slot},
};

pub(super) fn plugin(app: &mut App) {
    let is_heard = |reader: Reader| reader.is_listening();
    app.add_observer(say_outcomes.run_if(is_heard))
        .add_observer(say_advice)
        .add_observer(say_no_twin)
        .add_systems(
            Update,
            (describe_cursor, introduce, warn_of_time)
                .run_if(is_heard)
                .after(Drawing::Layout)
                .in_set(FrameSet::Draw),
        );
}

/// The seconds left at which the countdown is spoken.
const WARNINGS: [u64; 3] = [60, 30, 10];

#[derive(SystemParam)]
struct Describer<'w, 's> {
    board: Single<
        'w,
        's,
        (
            &'static Play,
            &'static Layout,
            &'static Grid,
            &'static Faces,
            &'static Selection,
        ),
        With<Setup>,
    >,
    cells: Query<'w, 's, &'static Cell>,
    settings: Res<'w, ActiveSettings>,
    locale: Res<'w, Locale>,
}

impl Describer<'_, '_> {
    /// What lies on a cell, and where that is on screen. It gives away no more than the picture does.
    fn cell(&self, cell: rules::Cell) -> String {
        let (play, layout, grid, faces, selection) = *self.board;
        let is_selected =
            (selection.0).is_some_and(|it| self.cells.get(it).is_ok_and(|it| it.0 == cell));
        let (board, say) = (play.board(), |message| self.locale.get(&message));
        let mut what = match (board.get(cell), board.cover(cell)) {
            (Slot::Wall, Some(cover)) => vec![say(cover_name(cover))],
            (_, Some(Cover::FaceDown)) if !is_selected => vec![say(Msg::SpokenFaceDown)],
            (Slot::Tile(symbol), cover) => {
                let name = faces.name_of(symbol, grid, &self.settings, &self.locale);
                [name]
                    .into_iter()
                    .chain(cover.map(|it| say(cover_name(it))))
                    .collect()
            }
            (Slot::Wall, None) => vec![say(Msg::SpokenWall)],
            (Slot::Empty, _) => vec![say(Msg::SpokenEmpty)],
        };
        what.extend(is_selected.then(|| say(Msg::SpokenSelected)));
        let place = layout.on_screen(cell) + 1;
        say(Msg::SpokenPlace {
            what: what.join(&say(Msg::ListComma)).into(),
            row: place.y.into(),
            column: place.x.into(),
        })
    }
}

fn describe_cursor(
    cursor: Single<&Cursor, With<Setup>>,
    describer: Describer,
    phase: If<Res<State<Phase>>>,
    mut spoken: ResMut<SpokenCursor>,
) {
    let words = (*phase.get() == Phase::Running).then(|| describer.cell(cursor.0));
    spoken.set_if_neq(SpokenCursor(words));
}

fn introduce(
    board: Single<(Entity, &Layout, &Setup, &Play)>,
    phase: If<Res<State<Phase>>>,
    locale: Res<Locale>,
    mut sayings: MessageWriter<Say>,
    mut introduced: Local<Option<Entity>>,
) {
    let (board, layout, setup, play) = *board;
    if *phase.get() == Phase::Running && introduced.replace(board) != Some(board) {
        let size = if layout.is_turned {
            layout.cells.yx()
        } else {
            layout.cells
        }
        .as_uvec2();
        sayings.write(Say(locale.get(&match setup.mode.is_race() {
            true => Msg::SpokenGo,
            false => Msg::SpokenBoard {
                rows: size.y.into(),
                columns: size.x.into(),
            },
        })));
        sayings.write_batch(what_is_left(play, &locale));
    }
}

fn warn_of_time(
    play: Single<&Play, With<Setup>>,
    countdown: Res<Countdown>,
    locale: Res<Locale>,
    mut sayings: MessageWriter<Say>,
    mut before: Local<u64>,
) {
    let seconds = (countdown.left_ms(&play)).map_or(0, |left| left.div_ceil(1000));
    let is_passed = |mark: &u64| (seconds..*before).contains(mark);
    if countdown.is_running() && seconds > 0 && WARNINGS.iter().any(is_passed) {
        let seconds = seconds.into();
        sayings.write(Say(locale.get(&Msg::SpokenSecondsLeft { seconds })));
    }
    *before = seconds;
}

fn say_outcomes(
    played: On<Played>,
    boards: Query<&Play, With<Setup>>,
    locale: Res<Locale>,
    mut sayings: MessageWriter<Say>,
) {
    let Ok(play) = boards.get(played.board) else {
        return;
    };
    let is_match = matches!(played.outcomes.first(), Some(Outcome::Removed { .. }));
    let messages = played.outcomes.iter().filter_map(|outcome| match outcome {
        Outcome::Removed { .. } => Some(match play.goal() {
            Goal::Clear { .. } => Msg::SpokenMatched {
                pairs: play.to_do().into(),
            },
            Goal::Free { .. } => Msg::SpokenMatch,
        }),
        Outcome::Uncovered(covers) => {
            let count = covers.iter().filter(|(_, cover)| !cover.is_goal()).count();
            (count > 0).then(|| Msg::SpokenUncovered {
                count: count.into(),
            })
        }
        Outcome::Moved(_) if is_match => Some(Msg::SpokenMoved),
        Outcome::Reshuffled => Some(Msg::SpokenReshuffled),
        Outcome::Undone => Some(Msg::SpokenUndone),
        _ => None,
    });
    sayings.write_batch(messages.map(|it| Say(locale.get(&it))));
    for outcome in &played.outcomes {
        let news = match outcome {
            Outcome::Uncovered(covers) if covers.iter().any(|it| it.1 == Cover::Lantern) => {
                Msg::SpokenLantern
            }
            Outcome::CameHome(_) => Msg::SpokenCarp,
            _ => continue,
        };
        sayings.write(Say(locale.get(&news)));
    }
    if played.has_changed_the_board() && !play.is_won() {
        sayings.write_batch(what_is_left(play, &locale));
    }
}

/// What the counters of a goal and of the moves show.
fn what_is_left(round: &Round, locale: &Locale) -> impl Iterator<Item = Say> + use<> {
    let goals = (round.board().has_goal_marks()).then(|| locale.goals_to_go(round.board()));
    let moves =
        (round.moves_left()).map(|it| locale.get(&Msg::SpokenMovesLeft { moves: it.into() }));
    goals.into_iter().chain(moves).map(Say)
}

fn say_advice(advised: On<Advised>, describer: Describer, mut sayings: MessageWriter<Say>) {
    if let Some(pair) = advised.pair {
        let [first, second] = [pair.from, pair.to].map(|it| describer.cell(it).into());
        sayings.write(Say(describer
            .locale
            .get(&Msg::SpokenPair { first, second })));
    }
}

fn say_no_twin(_: On<NoTwin>, locale: Res<Locale>, mut sayings: MessageWriter<Say>) {
    sayings.write(Say(locale.get(&Msg::SpokenNoTwin)));
}
