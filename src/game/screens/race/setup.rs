//! The ladder of rivals, and the choices for the next race.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::face;
use crate::{
    game::{
        kit::{
            action::Action,
            builder::{Type, Ui},
            palette::{CINNABAR, GAP, INK, IVORY, LOOSE, TIGHT},
        },
        play::origin::Origin,
        screens::{
            menus::menu::{FreeMode, Menu, OpenMenu},
            rounds::choice::Choose,
        },
        services::{
            active_profile::{ActiveProfile, ActiveSettings},
            art::{Icon, race::prop_picture},
            notice::Notice,
            text::{
                levels::dimensions,
                locale::Locale,
                message::Msg,
                race::{prop_words, rank_name, rival_words},
            },
        },
    },
    level::Level,
    race::Who,
    round::{Lineup, Prop, Rival},
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(NextRace {
        strongest: None,
        origin: Origin::Stem("small".into()),
    });
}

/// What the player last chose. The number of rivals and the props are among the settings.
#[derive(Resource, Clone, Serialize, Deserialize)]
pub struct NextRace {
    /// `None` follows the ladder.
    pub strongest: Option<Rival>,
    origin: Origin,
}

impl NextRace {
    fn strongest(&self, profile: &ActiveProfile) -> Rival {
        self.strongest.unwrap_or(profile.records().next_rival())
    }

    fn lineup(&self, profile: &ActiveProfile, settings: &ActiveSettings) -> Lineup {
        let count = settings.rivals.into();
        Lineup::up_to(
            self.strongest(profile),
            count,
            !settings.races_without_props,
        )
    }
}

pub fn race_on(
    In(origin): In<Origin>,
    mut next: ResMut<NextRace>,
    profile: Res<ActiveProfile>,
    settings: Res<ActiveSettings>,
    mut commands: Commands,
) {
    commands.trigger(Choose::Race(
        origin.clone(),
        None,
        next.lineup(&profile, &settings),
    ));
    next.origin = origin;
}

pub fn build(ui: &mut Ui) {
    let (next, profile) = (ui.get::<NextRace>(), ui.get::<ActiveProfile>());
    let (is_wide, width) = (ui.viewport.room().x > 700.0, ui.page_width(916.0));
    let rank = |ui: &mut Ui| {
        ui.banner(
            ui.t(rank_name(profile.records().strongest_beaten())),
            Type::Button,
            CINNABAR,
        );
    };
    ui.screen(Msg::Race, width, rank, |ui| {
        ui.paper(width, |ui| {
            ui.grid(if is_wide { 8 } else { 4 }, |ui| {
                let side = if is_wide && !ui.viewport.is_low() {
                    76.0
                } else {
                    48.0
                };
                Rival::LADDER
                    .into_iter()
                    .for_each(|rival| rung(ui, rival, side));
            })
            .style(|node| (node.column_gap, node.row_gap) = (px(TIGHT), px(TIGHT)));
            ui.grid(if is_wide { 2 } else { 1 }, |ui| {
                ui.column(GAP, |ui| {
                    introduction(ui, next.strongest(profile));
                    start(ui, next);
                })
                .style(|node| node.min_width = px(0));
                ui.column(TIGHT, choices);
            })
            .style(|node| node.column_gap = px(LOOSE));
        });
    });
}

fn rung(ui: &mut Ui, rival: Rival, side: f32) {
    let (next, profile) = (ui.get::<NextRace>(), ui.get::<ActiveProfile>());
    let is_in_race = matches!(next.lineup(profile, ui.get()), Lineup::Rivals { rivals, .. } if rivals.contains(&rival));
    let to_beat = profile.records().next_rival();
    let action = match rival > to_beat {
        true => Notice::news(Msg::BeatFirst {
            name: ui.t(rival_words(to_beat).0).into(),
        })
        .into(),
        false => Action::change(move |it: &mut NextRace| {
            it.strongest = Some(rival).filter(|it| *it != to_beat)
        }),
    };
    let name = rival_words(rival).0;
    ui.button_of(name.clone(), action, |ui| {
        ui.row(0.0, |ui| {
            face(ui, Who::Computer(rival), side);
            if rival > to_beat && !is_in_race {
                ui.row(0.0, |ui| _ = ui.icon(Icon::Lock, side * 0.34, IVORY))
                    .centred()
                    .with(BackgroundColor(INK.with_alpha(0.72)))
                    .at(Rect::new(0.0, 0.0, side, side))
                    .style(|node| node.border_radius = BorderRadius::MAX);
            }
        });
        ui.say(Type::Small, name).one_line();
        if Some(rival) <= profile.records().strongest_beaten() {
            ui.seal(Icon::Check, 24.0)
                .at(Rect::new(0.0, 0.0, 24.0, 24.0));
        }
    })
    .stacked()
    .chosen(is_in_race)
    .style(|node| (node.min_width, node.padding.top) = (px(0), px(6)));
}

fn introduction(ui: &mut Ui, rival: Rival) {
    let (name, manner) = rival_words(rival);
    let seconds = (rival.pace_ms() as f64 / 1000.0).into();
    ui.column(2.0, |ui| {
        ui.say(Type::Figure, name).heading();
        ui.say(Type::Body, manner);
        ui.say(Type::Small, Msg::ComputerPace { seconds });
    })
    .card(10.0);
}

fn start(ui: &mut Ui, next: &NextRace) {
    ui.button(
        Icon::Race,
        Msg::StartRace,
        Action::run_with(race_on, next.origin.clone()),
    )
    .primary()
    .style(|node| node.height = px(56));
    let level = next.origin.level(ui.get()).ok();
    board_button(
        ui,
        level.as_ref(),
        true,
        OpenMenu(Menu::Boards(FreeMode::Race)).into(),
    );
    ui.button(Icon::Friends, Msg::RaceFriends, OpenMenu(Menu::Friends));
}

/// Shows the level of the next race, and offers another if the player `may_choose`.
pub fn board_button(ui: &mut Ui, level: Option<&Level>, may_choose: bool, action: Action) {
    let name =
        level.map(|it| format!("{} · {}", ui.get::<Locale>().level_name(it), dimensions(it)));
    let name = name.unwrap_or_default();
    let spoken = format!("{name}. {}", ui.t(Msg::OtherBoard));
    ui.pressable(Msg::OtherBoard.key(), spoken, action, |ui| {
        if let Some(level) = level {
            ui.preview(level.shape(), Vec2::new(60.0, 44.0));
            ui.column(0.0, |ui| _ = ui.name(Type::Label, name, 2))
                .grow();
        }
        if may_choose {
            ui.name(Type::Small, ui.t(Msg::OtherBoard), 2)
                .style(|node| node.max_width = px(90));
            ui.icon(Icon::Next, 16.0, ui.inks.text);
        }
    })
    .padded(10.0, GAP);
}

fn choices(ui: &mut Ui) {
    let settings = ui.get::<ActiveSettings>();
    ui.stepper(Msg::Rivals, settings.rivals.to_string(), |step| {
        Action::change(move |it: &mut ActiveSettings| {
            let count = it.rivals.saturating_add_signed(step as i8);
            it.rivals = count.clamp(1, Lineup::MOST_RIVALS as u8);
        })
    });
    let flip = Action::change(|it: &mut ActiveSettings| it.races_without_props ^= true);
    let has_props = !settings.races_without_props;
    ui.switch(Msg::Props, has_props, flip);
    for prop in Prop::ALL.into_iter().filter(|_| has_props) {
        ui.row(GAP, |ui| {
            ui.picture(prop_picture(prop, ui.get()), Vec2::splat(22.0));
            ui.say(Type::Small, prop_words(prop).1).grow();
        });
    }
}
