//! What is on screen, as a text that a page keeps, so that a reload comes back to it.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    choice::Resume,
    editor::state::{Editor, OpenEditor},
    lessons::start_lesson,
    menu::{Menu, Menus, OpenMenu},
};
use crate::{
    game::{
        ground::{
            frame::{FrameSet, Screen},
            platform,
        },
        play::{
            records::Recorded,
            room::{Room, Ticket},
            saving::SavedAs,
            setup::Setup,
        },
        services::store::Store,
    },
    profile::RoundId,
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
}

#[derive(Serialize, Deserialize)]
enum Activity {
    Title,
    Round(RoundId),
    Lesson(String),
    Editor(Box<OpenEditor>),
    Room(Ticket),
}

fn has_moved(
    menus: Res<Menus>,
    editor: Option<Res<Editor>>,
    changed: Query<(), Or<(Added<Recorded>, Changed<Room>)>>,
) -> bool {
    menus.is_changed() || editor.is_some_and(|it| it.is_changed()) || !changed.is_empty()
}

fn note(
    menus: Res<Menus>,
    board: Option<Single<(&Setup, Option<&SavedAs>, Option<&Recorded>)>>,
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
        (Some((_, Some(SavedAs(id)), None)), _) => Activity::Round(*id),
        (Some((setup, _, Some(Recorded(summary)))), _) => {
            // The round is over and no longer kept, so the way leads on from it.
            open.splice(0..0, Menu::home_of(&setup.mode));
            summary.next_stage.map_or(Activity::Title, Activity::Round)
        }
        (_, Some(editor)) => Activity::Editor(Box::new(editor.reopening())),
        (Some((setup, ..)), _) => setup
            .lesson()
            .map_or(Activity::Title, |stem| Activity::Lesson(stem.to_owned())),
        (None, None) => Activity::Title,
    };
    bookmarked.0 = serde_json::to_string(&Whereabouts {
        activity,
        menus: open,
    })
    .unwrap_or_default();
    platform::announce_whereabouts(&bookmarked.0, !matches!(menus.top(), Some(Menu::Title)));
}

/// From the title. A text that another version wrote may mean nothing now, and leaves it at that.
pub fn go_back_to(In(text): In<String>, mut store: ResMut<Store>, mut commands: Commands) {
    let Ok(Whereabouts { activity, menus }) = serde_json::from_str(&text) else {
        return;
    };
    match activity {
        Activity::Title => {}
        Activity::Round(id) => commands.trigger(Resume(id)),
        Activity::Room(ticket) => return commands.trigger(ticket),
        Activity::Lesson(stem) => return start_lesson(&stem).perform(&mut commands),
        Activity::Editor(mut editor) => {
            // Another tab may have gone on with the same draft, and then both versions are kept.
            let has_diverged = (store.drafts().iter())
                .any(|it| Some(it.id) == editor.kept && it.draft != editor.draft);
            if has_diverged {
                editor.kept = Some(store.new_draft_id());
            }
            commands.trigger(*editor);
        }
    }
    menus
        .into_iter()
        .for_each(|menu| commands.trigger(OpenMenu(menu)));
}
