//! What is on screen, as a text that a page keeps, so that a reload comes back to it.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::menu::{Menu, Menus, OpenMenu};
use crate::{
    game::{
        ground::{
            frame::{FrameSet, Screen},
            platform,
        },
        play::{
            on_board::Play,
            origin::Origin,
            records::Recorded,
            room::{Room, Ticket},
            saving::SavedAs,
            setup::Setup,
            start::begin,
        },
        screens::{
            editor::state::{Editor, OpenEditor},
            learning::lessons::{AfterLesson, after_lessons, start_lesson},
            race::setup::NextRace,
            rounds::{
                choice::{Onward, Resume},
                interruptions::pause_play,
            },
        },
        services::active_profile::ActiveProfile,
    },
    profile::RoundId,
    round::Snapshot,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Bookmarked>()
        .add_systems(Update, note.run_if(has_moved).in_set(FrameSet::Draw));
}

/// The text that the page was last given.
#[derive(Resource, Default)]
pub struct Bookmarked(pub String);

#[derive(Serialize, Deserialize)]
struct Whereabouts {
    activity: Activity,
    /// What is open on top of that.
    menus: Vec<Menu>,
    /// What the player last chose for a race.
    next_race: Option<NextRace>,
}

#[derive(Serialize, Deserialize)]
enum Activity {
    Title,
    Round(RoundId),
    /// The board of a finished round, whose level came as a file or a code and is kept nowhere else.
    Again(Box<Snapshot>),
    Lesson(String),
    /// The lessons that come before a round.
    Learning(Box<Onward>),
    Editor(Box<OpenEditor>),
    Room(Ticket),
}

fn has_moved(
    menus: Res<Menus>,
    next_race: Res<NextRace>,
    editor: Option<Res<Editor>>,
    changed: Query<(), Or<(Added<Recorded>, Changed<Room>)>>,
) -> bool {
    menus.is_changed()
        || next_race.is_changed()
        || editor.is_some_and(|it| it.is_changed())
        || !changed.is_empty()
}

fn note(
    menus: Res<Menus>,
    board: Option<Single<(&Setup, &Play, Option<&SavedAs>, Option<&Recorded>)>>,
    after_lesson: Res<AfterLesson>,
    next_race: Res<NextRace>,
    editor: Option<Res<Editor>>,
    room: Option<Single<&Room>>,
    screen: Res<State<Screen>>,
    mut bookmarked: ResMut<Bookmarked>,
) {
    if **screen == Screen::Loading {
        return;
    }
    let lasting = menus
        .0
        .iter()
        .map(|(menu, _)| menu)
        .filter(|it| serde_json::to_value(it).is_ok());
    let mut open: Vec<Menu> = lasting.cloned().collect();
    let activity = match (board.map(|it| *it), editor) {
        _ if let Some(room) = room => Activity::Room(room.ticket.clone()),
        _ if let Some(Menu::Farewell(_, Some(ticket))) = menus.top() => {
            Activity::Room(ticket.clone())
        }
        (Some((_, _, Some(SavedAs(id)), None)), _) => Activity::Round(*id),
        (Some((setup, play, _, Some(_))), _)
            if is_only_here(setup)
                && let Some(again) = play.again() =>
        {
            Activity::Again(Box::new(again.snapshot(0)))
        }
        (Some((setup, _, _, Some(Recorded(summary)))), _) => {
            // The round is over and no longer kept, so the way leads on from it.
            open.splice(0..0, Menu::way_to(&setup.mode));
            summary.next_stage.map_or(Activity::Title, Activity::Round)
        }
        (_, Some(editor)) => Activity::Editor(Box::new(editor.reopening())),
        (Some((setup, ..)), _) => match (setup.lesson(), &after_lesson.0) {
            (Some(_), Some(onward)) => Activity::Learning(Box::new(onward.clone())),
            (Some(stem), None) => Activity::Lesson(stem.to_owned()),
            (None, _) => Activity::Title,
        },
        (None, None) => Activity::Title,
    };
    bookmarked.0 = serde_json::to_string(&Whereabouts {
        activity,
        menus: open,
        next_race: Some(next_race.clone()),
    })
    .unwrap_or_default();
    platform::announce_whereabouts(&bookmarked.0, !matches!(menus.top(), Some(Menu::Title)));
}

/// The game makes a daily and a level of the road again by itself.
fn is_only_here(setup: &Setup) -> bool {
    matches!(setup.origin, Origin::Given(_))
        && Menu::way_to(&setup.mode)
            .iter()
            .all(|it| matches!(it, Menu::Race))
}

/// From the title. A text that another version wrote may mean nothing now, and leaves it at that.
pub fn go_back_to(
    In(text): In<String>,
    mut profile: ResMut<ActiveProfile>,
    mut commands: Commands,
) {
    let Ok(Whereabouts {
        activity,
        menus,
        next_race,
    }) = serde_json::from_str(&text)
    else {
        return;
    };
    if let Some(next_race) = next_race {
        commands.insert_resource(next_race);
    }
    match activity {
        Activity::Title => {}
        Activity::Round(id) => commands.trigger(Resume(id)),
        Activity::Again(snapshot) => {
            if let Ok(round) = snapshot.reopen() {
                let origin = Origin::Given(snapshot.level);
                commands.run_system_cached_with(begin, (Ok(round), origin, None));
                commands.run_system_cached(pause_play);
            }
        }
        Activity::Learning(onward) => return after_lessons(*onward).perform(&mut commands),
        Activity::Room(ticket) => return commands.trigger(ticket),
        Activity::Lesson(stem) => return start_lesson(&stem).perform(&mut commands),
        Activity::Editor(mut editor) => {
            // Another tab may have gone on with the same draft, and then both versions are kept.
            let has_diverged = (profile.drafts().iter())
                .any(|it| Some(it.id) == editor.kept && it.draft != editor.draft);
            if has_diverged {
                editor.kept = Some(profile.new_draft_id());
            }
            commands.trigger(*editor);
        }
    }
    menus
        .into_iter()
        .for_each(|menu| commands.trigger(OpenMenu(menu)));
}
