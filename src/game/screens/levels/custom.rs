//! A board of any size and rules, for free play or a race.

use bevy::prelude::*;

use super::{
    cards::cover_button,
    form::{self, HoldsDraft},
};
use crate::{
    game::{
        ground::frame::FrameSet,
        kit::{
            action::Action,
            builder::{Type, Ui},
            palette::{GAP, TIGHT},
        },
        play::origin::Origin,
        screens::menus::menu::{CloseMenu, FreeMode, Menu, OpenMenu},
        services::{active_profile::ActiveSettings, art::Icon, text::message::Msg},
    },
    level::{Draft, Level, LevelError},
    profile::CustomBoard,
    rules::Cover,
};

pub(super) fn plugin(app: &mut App) {
    let kept = app
        .world()
        .resource::<ActiveSettings>()
        .custom_board
        .clone();
    let board = kept.unwrap_or_else(|| CustomBoard {
        draft: form::plain_draft(app.world().resource()),
        covers: default(),
    });
    app.insert_resource(Custom(board)).add_systems(
        Update,
        remember
            .run_if(resource_changed::<Custom>)
            .in_set(FrameSet::Settle),
    );
}

/// The covers that can be asked for. Locks bring their keys.
const COVERS: [Cover; 4] = [Cover::Ice, Cover::Crate, Cover::Lock, Cover::FaceDown];

#[derive(Resource, Deref, DerefMut)]
struct Custom(CustomBoard);

fn remember(custom: Res<Custom>, mut settings: ResMut<ActiveSettings>, mut has_run: Local<bool>) {
    if std::mem::replace(&mut *has_run, true) {
        settings.custom_board = Some(custom.0.clone());
    }
}

impl HoldsDraft for Custom {
    fn edit(&mut self, change: &dyn Fn(&mut Draft)) {
        change(&mut self.draft);
    }
}

impl Custom {
    fn level(&self) -> Result<Level, LevelError> {
        let mut draft = self.draft.clone();
        draft.name = "Custom".to_owned();
        // One cover takes a sixth of the board, and all four together a third.
        let each = draft.rows * draft.columns / (4 + 2 * self.covers.len());
        for cover in &self.covers {
            // The same choices give the same level, and so keep their records.
            draft.scatter_covers(*cover, each.max(2), 0);
        }
        draft.build()
    }
}

fn play(In(free_mode): In<FreeMode>, custom: Res<Custom>, mut commands: Commands) {
    match custom.level() {
        Ok(level) => free_mode
            .choose(Origin::Given(level))
            .perform(&mut commands),
        Err(error) => commands.trigger(OpenMenu(Menu::Broken(error))),
    }
}

pub fn build(ui: &mut Ui, free_mode: FreeMode) {
    let Custom(CustomBoard { draft, covers }) = ui.get();
    ui.dialog(ui.t(Msg::CustomBoard), 480.0, |ui| {
        form::board_fields::<Custom>(ui, draft);
        if free_mode == FreeMode::Scored {
            form::time_fields::<Custom>(ui, draft);
        }
        ui.row(TIGHT, |ui| {
            for cover in COVERS {
                let flip = Action::change(move |custom: &mut Custom| {
                    if !custom.covers.remove(&cover) {
                        custom.covers.insert(cover);
                    }
                });
                cover_button(ui, cover, flip).chosen(covers.contains(&cover));
            }
        });
        let is_even = (draft.rows * draft.columns).is_multiple_of(2);
        // Its room is kept, so that the dialog does not move under the pointer.
        let shown = if is_even {
            Visibility::Hidden
        } else {
            Visibility::Inherited
        };
        ui.say(Type::Small, Msg::CustomOdd).warning().with(shown);
        ui.row(GAP, |ui| {
            ui.quiet_button(Icon::Back, Msg::Back, CloseMenu).grow();
            let button = ui
                .button(Icon::Play, Msg::Play, Action::run_with(play, free_mode))
                .grow();
            if is_even {
                button.primary()
            } else {
                button.enabled(false)
            };
        });
    });
}
