//! The shortest win of a draft with lanterns or carp, found as it is edited, and the limit of moves
//! that follows from it.

use bevy::prelude::*;

use super::state::{Editor, change};
use crate::{
    game::{
        ground::{
            background_task::{BackgroundTask, Urgency},
            frame::{FrameSet, Screen},
        },
        kit::{
            builder::{Type, Ui},
            palette::TIGHT,
        },
        services::{art::Icon, text::message::Msg},
    },
    level::{Draft, FewestMoves},
    rules::pieces::Resumable,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<DraftsWin>().add_systems(
        Update,
        start
            .run_if(in_state(Screen::Editor))
            .in_set(FrameSet::React),
    );
}

/// The deal that is searched while the draft has no seed, and has not been tried out.
const FIRST_SEED: u64 = 1;

#[derive(Resource, Default)]
struct DraftsWin {
    /// The board that is being searched, as [`Draft::board_alone`] gives it.
    of: Option<Draft>,
    finding: WinFinding,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum WinFinding {
    #[default]
    Searching,
    Found(FewestMoves),
    /// The panel's verdict says why.
    NotPlayable,
}

/// Marks the task that is at it.
#[derive(Component)]
struct SearchingForWin;

fn seed_of(editor: &Editor) -> u64 {
    (editor.draft.seed.or(editor.tried_seed)).unwrap_or(FIRST_SEED)
}

/// The board whose shortest win the panel shows, if the draft has a goal.
fn board_of(editor: &Editor) -> Option<Draft> {
    (editor.draft.has_goal()).then(|| editor.draft.board_alone(seed_of(editor)))
}

fn start(
    editor: Res<Editor>,
    mut win: ResMut<DraftsWin>,
    tasks: Query<Entity, With<SearchingForWin>>,
    mut commands: Commands,
) {
    let of = board_of(&editor);
    // Trying the level out ends a search that was under way.
    let was_cut_short = of.is_some() && tasks.is_empty() && win.finding == WinFinding::Searching;
    if win.of == of && !was_cut_short {
        return;
    }
    tasks.iter().for_each(|old| commands.entity(old).despawn());
    let finding = match of.as_ref().map(Draft::build) {
        Some(Ok(level)) => {
            let mut search = Resumable::new(async move { level.fewest_moves().await });
            let task = BackgroundTask::in_steps(Urgency::Idle, move || search.advance(), conclude);
            commands.spawn((SearchingForWin, task, DespawnOnExit(Screen::Editor)));
            WinFinding::Searching
        }
        _ => WinFinding::NotPlayable,
    };
    *win = DraftsWin { of, finding };
}

fn conclude(In(fewest): In<Option<FewestMoves>>, mut win: ResMut<DraftsWin>) {
    win.finding = fewest.map_or(WinFinding::NotPlayable, WinFinding::Found);
}

pub fn build(ui: &mut Ui, editor: &Editor) {
    let (win, Some(board)) = (ui.get::<DraftsWin>(), board_of(editor)) else {
        return;
    };
    let finding = match win.of == Some(board) {
        true => win.finding,
        false => WinFinding::Searching,
    };
    let (words, fewest) = match finding {
        WinFinding::Searching => (Msg::ShortestSearching, None),
        WinFinding::NotPlayable => (Msg::ShortestNone, None),
        WinFinding::Found(FewestMoves { moves, is_proven }) => {
            let words = match is_proven {
                true => Msg::ShortestProven {
                    moves: moves.into(),
                },
                false => Msg::ShortestFound {
                    moves: moves.into(),
                },
            };
            (words, Some(moves))
        }
    };
    let seed = seed_of(editor);
    ui.row(TIGHT, |ui| {
        ui.column(0.0, |ui| {
            ui.say(Type::Small, words).accent();
            if !editor.draft.has_fixed_tiles() {
                let seed = seed.to_string().into();
                ui.say(Type::Small, Msg::ShortestOnSeed { seed });
            }
        })
        .grow();
        let count = move |draft: &mut Draft| {
            fewest.inspect(|&fewest| draft.count_moves(fewest, seed));
        };
        ui.tool_button(Icon::Check, Msg::SetMoves, change(count))
            .enabled(fewest.is_some());
    });
}
