//! Hints, rewinds and the moves of a level's own props, which are searched for beside the frames.

use std::time::Duration;

use bevy::{platform::time::Instant, prelude::*};

use super::{
    announcements::{Advised, Declined, Played},
    countdown::Countdown,
    on_board::Play,
    phase::Phase,
    racing::UseProp,
    setup::Setup,
};
use crate::{
    game::{
        board::{
            cursor::Cursor,
            highlights::{Highlights, Reason},
            layout::{Layout, Zoom},
            selection::Selection,
            tiles::Cell,
        },
        ground::background_task::{BackgroundTask, Urgency},
        services::sound::Sound,
    },
    round::{Advice, Adviser, Denied, Prop, Request},
    rules::Move,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start_search)
        .add_observer(aim_prop)
        .add_observer(rewind)
        .add_observer(point)
        .add_observer(|played: On<Played>, mut commands: Commands| {
            if played.has_changed_the_board() {
                commands.run_system_cached(drop_search);
            }
        });
    for phase in [Phase::Paused, Phase::Lost] {
        app.add_systems(OnEnter(phase), drop_search);
    }
}

/// How long the player is kept waiting for a sure answer.
const PATIENCE: Duration = Duration::from_secs(2);
/// About a fifth of a millisecond of search.
const STEPS: u32 = 200;

/// Starts a search on the player's board.
#[derive(Event, Clone, Copy, PartialEq)]
pub enum AskAdvice {
    Hint,
    /// The way back from a board with no move left.
    WayBack,
    /// The safe move that a prop in the hand needs.
    Prop(Prop),
}

/// Marks the task that is searching.
#[derive(Component)]
pub struct HintSearch;

/// Goes back to the position `target`, and shows the move that spoiled it, if that is known.
#[derive(Event, Clone, Copy)]
pub struct Rewind {
    pub target: usize,
    pub spoiler: Option<Move>,
}

/// A hint found that the board cannot be won, and this way back.
#[derive(Event)]
pub struct Spoiled(pub Rewind);

fn aim_prop(
    slot: On<UseProp>,
    board: Single<(Entity, &mut Play), With<Setup>>,
    mut commands: Commands,
) {
    let (board, mut play) = board.into_inner();
    if let Some(prop) = play.bypass_change_detection().0.choose_prop(slot.0) {
        commands.run_system_cached(drop_search);
        commands.trigger(AskAdvice::Prop(prop));
    } else if let Some(coming) = play.next_prop() {
        commands.trigger(Declined {
            board,
            request: Request::Prop(coming),
            reason: Denied::NoneLeft,
        });
    }
}

fn start_search(
    seek: On<AskAdvice>,
    board: Single<(Entity, &Play), With<Setup>>,
    searches: Query<(), With<HintSearch>>,
    mut commands: Commands,
) {
    let ((board, play), seek) = (*board, *seek);
    if seek == AskAdvice::Hint
        && let Err(reason) = play.check_hint()
    {
        return commands.trigger(Declined {
            board,
            request: Request::Hint,
            reason,
        });
    }
    // Asking again must not start the same search over.
    if searches.is_empty()
        && let Some(mut adviser) = Adviser::new(play)
    {
        let began = Instant::now();
        let step = move || {
            let advice = adviser.advance(STEPS);
            let advice = advice.or_else(|| (began.elapsed() > PATIENCE).then(|| adviser.give_up()));
            Some((board, seek, advice?))
        };
        commands.spawn((
            ChildOf(board),
            HintSearch,
            BackgroundTask::in_steps(Urgency::Prompt, step, advise),
        ));
    }
}

/// Nothing was paid for it yet, so nothing is lost.
fn drop_search(searches: Query<Entity, With<HintSearch>>, mut commands: Commands) {
    searches
        .iter()
        .for_each(|search| commands.entity(search).try_despawn());
}

pub fn advise(
    In((board, seek, advice)): In<(Entity, AskAdvice, Advice)>,
    mut boards: Query<&mut Play>,
    countdown: Res<Countdown>,
    mut commands: Commands,
) {
    let Ok(mut play) = boards.get_mut(board) else {
        return;
    };
    if let AskAdvice::Prop(prop) = seek {
        let request = Request::Prop(prop);
        let answer = match advice {
            Advice::Safe(_) => play.request(request, &countdown),
            Advice::Unsure(_) | Advice::Lost { .. } => Err(Denied::NoSafeMove),
        };
        match answer {
            Ok(outcomes) => commands.trigger(Played { board, outcomes }),
            Err(reason) => {
                return commands.trigger(Declined {
                    board,
                    request,
                    reason,
                });
            }
        }
        if prop != Prop::Compass {
            return;
        }
    }
    // Only an answer that can be trusted is paid for.
    if seek == AskAdvice::Hint && !matches!(advice, Advice::Unsure(_)) {
        let Ok(outcomes) = play.request(Request::Hint, &countdown) else {
            return;
        };
        commands.trigger(Played { board, outcomes });
    }
    let (pair, reason) = match advice {
        Advice::Safe(pair) => (Some(pair), Reason::Safe),
        Advice::Unsure(pair) => (Some(pair), Reason::Unsure),
        Advice::Lost { target, spoiler } => {
            let way_back = Rewind { target, spoiler };
            return match seek {
                AskAdvice::Hint | AskAdvice::Prop(_) => commands.trigger(Spoiled(way_back)),
                AskAdvice::WayBack => commands.trigger(way_back),
            };
        }
    };
    commands.trigger(Advised {
        board,
        pair,
        reason,
    });
}

fn rewind(
    rewind: On<Rewind>,
    board: Single<(Entity, &mut Play), With<Setup>>,
    countdown: Res<Countdown>,
    mut commands: Commands,
) {
    let (board, mut play) = board.into_inner();
    let request = Request::Rewind(rewind.target);
    match play.request(request, &countdown) {
        Ok(outcomes) => {
            commands.trigger(Played { board, outcomes });
            commands.trigger(Advised {
                board,
                pair: rewind.spoiler,
                reason: Reason::Spoiler,
            });
        }
        Err(reason) => commands.trigger(Declined {
            board,
            request,
            reason,
        }),
    }
}

fn point(
    advised: On<Advised>,
    mut boards: Query<(
        &mut Highlights,
        &mut Selection,
        &mut Cursor,
        &mut Zoom,
        &Layout,
        &Children,
    )>,
    tiles: Query<(Entity, &Cell)>,
    mut commands: Commands,
) {
    let Some(Move { from, to }) = advised.pair else {
        return;
    };
    let Ok((mut highlights, mut selection, mut cursor, mut zoom, layout, children)) =
        boards.get_mut(advised.board)
    else {
        return;
    };
    let [first, second] = [from, to].map(|wanted| {
        Some(
            tiles
                .iter_many(children)
                .find(|(_, cell)| cell.0 == wanted)?
                .0,
        )
    });
    let pointed = first.zip(second).map(|pair| (pair.into(), advised.reason));
    *highlights = Highlights {
        pointed,
        ..default()
    };
    // A tile left selected would pair up with the first of these that is clicked.
    selection.0 = None;
    cursor.0 = from;
    zoom.reveal([from, to], layout);
    debug!(
        "pointing {:?} {},{} {},{}",
        advised.reason, from.row, from.column, to.row, to.column
    );
    commands.write_message(Sound::Hint);
}
