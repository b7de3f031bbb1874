//! The bars for the time and the combo.

use bevy::prelude::*;

use crate::game::{
    ground::{frame::FrameSet, pace::Pace},
    kit::{builder::Ui, palette},
    play::{countdown::Countdown, on_board::Play, setup::Setup},
    services::store::Preferences,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, fill.in_set(FrameSet::Draw));
}

#[derive(Component, Clone, Copy, PartialEq)]
pub enum Meter {
    Time,
    Combo,
}

impl Meter {
    pub fn build(self, ui: &mut Ui) {
        let bar = Node {
            width: percent(100),
            height: px(6),
            border_radius: BorderRadius::all(px(3)),
            ..default()
        };
        ui.nest(bar.clone(), |ui| {
            ui.node(bar).with(self);
        })
        .with(BackgroundColor(palette::RAISED));
    }
}

fn fill(
    mut meters: Query<(&Meter, &mut UiTransform, &mut BackgroundColor, &ChildOf)>,
    mut tracks: Query<(&mut UiTransform, &mut BackgroundColor), Without<Meter>>,
    play: Single<&Play, With<Setup>>,
    countdown: Res<Countdown>,
    preferences: Res<Preferences>,
    mut pace: ResMut<Pace>,
) {
    let moves = countdown.is_running() && !preferences.reduced_motion;
    for (meter, mut transform, mut background, track) in &mut meters {
        let (share, color, beat) = match meter {
            Meter::Time => {
                let left = countdown.left_ms(&play).unwrap_or(0);
                let whole = play.level().countdown_ms().unwrap_or(1);
                let share = (left as f32 / whole as f32).min(1.0);
                match countdown.is_urgent(&play) {
                    true if moves => {
                        pace.keep_drawing();
                        (
                            share,
                            palette::IVORY,
                            0.3 + 0.7 * ((left % 1000) as f32 / 1000.0).powi(2),
                        )
                    }
                    true => (share, palette::IVORY, 0.8),
                    false => (share, palette::GOLD, 0.0),
                }
            }
            Meter::Combo => {
                let combo = play.combo(countdown.played_ms());
                if combo.is_some() && moves {
                    pace.keep_drawing();
                }
                (combo.map_or(0.0, |it| it.left), palette::VERMILION, 0.0)
            }
        };
        // Scaled, since a change of width would lay the whole HUD out again.
        transform.set_if_neq(UiTransform {
            translation: Val2::percent((share - 1.0) * 50.0, 0.0),
            scale: Vec2::new(share, 1.0),
            ..default()
        });
        background.set_if_neq(BackgroundColor(color));
        // The whole track pulses, for by then a long countdown has only a sliver left.
        if let Ok((mut transform, mut background)) = tracks.get_mut(track.parent()) {
            transform.set_if_neq(UiTransform::from_scale(Vec2::new(1.0, 1.0 + beat)));
            background.set_if_neq(BackgroundColor(palette::RAISED.mix(&palette::FLAME, beat)));
        }
    }
}
