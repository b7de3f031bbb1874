//! A pack as a card, and as a page of levels that are played in turn for stars.

use bevy::prelude::*;

use super::pack_transfer::{ask_to_delete, export_pack};
use crate::{
    game::{
        kit::{
            action::Action,
            builder::{Type, Ui},
            palette::{GAP, TIGHT},
        },
        play::origin::Origin,
        screens::{
            campaign::map::star_count,
            levels::cards::{PAGE, byline, card, card_height},
            menus::{
                dialogs,
                menu::{Menu, OpenMenu},
            },
            rounds::choice::Choose,
        },
        services::{
            active_profile::ActiveProfile,
            art::{
                Art, Icon,
                looks::{BACKDROP_SHAPE, backdrop_sample},
            },
            journey::{Journey, Stop},
            library::Library,
            text::{locale::Locale, message::Msg},
        },
    },
    level::{
        LevelError, LevelWarning,
        pack::{Home, ListedPack, Pack, PackRefusal},
    },
};

/// Where a command line or a link that names a pack leads: to its next level, or else its first.
pub fn way_into(pack: &Pack, profile: &ActiveProfile) -> Result<Origin, LevelError> {
    let next = Journey::of_pack(pack, profile).next_stop().unwrap_or(0);
    let refusal = || (pack.refusal.clone().unwrap_or(PackRefusal::NoLevels)).report(&pack.id);
    Ok(Origin::Stem(
        pack.levels.get(next).ok_or_else(refusal)?.stem.clone(),
    ))
}

/// All but the runs that are shipped, which are under Arcade.
pub fn own_packs(library: &Library) -> Vec<&Pack> {
    let is_own = |it: &&ListedPack| it.home != Home::Shipped || it.pack.about.run.is_none();
    library
        .packs
        .all()
        .iter()
        .filter(is_own)
        .map(|it| &*it.pack)
        .collect()
}

/// Those packs as cards, under a heading. Says whether there are any.
pub fn shelf(ui: &mut Ui) -> bool {
    let packs = own_packs(ui.get());
    if !packs.is_empty() {
        ui.section(ui.t(Msg::Packs), |ui| {
            ui.grid(ui.cards_across(PAGE, 280.0), |ui| {
                packs.iter().for_each(|it| pack_card(ui, it))
            });
        });
    }
    !packs.is_empty()
}

fn pack_card(ui: &mut Ui, pack: &Pack) {
    let journey = Journey::of_pack(pack, ui.get());
    let open = OpenMenu(Menu::Pack(pack.id.clone()));
    ui.pressable(
        &format!("pack {}", pack.id),
        ui.get::<Locale>().name(&pack.about.name),
        open,
        |ui| {
            let sample = backdrop_sample(pack.about.backdrop as u8, BACKDROP_SHAPE, ui.get());
            ui.picture(sample, Vec2::new(BACKDROP_SHAPE, 1.0) * 60.0);
            ui.column(2.0, |ui| {
                ui.name(Type::Button, ui.get::<Locale>().name(&pack.about.name), 2);
                ui.row(TIGHT, |ui| match pack.refusal {
                    Some(_) => _ = ui.say(Type::Small, Msg::LevelBroken).warning(),
                    None if pack.about.run.is_some() => {
                        ui.say(
                            Type::Small,
                            Msg::SoManyStages {
                                count: pack.levels.len().into(),
                            },
                        );
                    }
                    None => {
                        ui.picture(ui.get::<Art>().star(true), Vec2::splat(16.0));
                        ui.text(
                            Type::Small,
                            format!("{} / {}", journey.stars(), journey.most_stars()),
                        );
                    }
                });
            })
            .grow();
        },
    )
    .style(|node| {
        (node.min_width, node.padding.top, node.padding.bottom) = (px(0), px(GAP), px(12))
    });
}

pub fn build(ui: &mut Ui, id: &str) {
    let Some(listed) = ui.get::<Library>().packs.listed(id) else {
        return dialogs::broken(ui, &PackRefusal::NoLevels.report(id));
    };
    let pack = &*listed.pack;
    let widest = (pack.levels.len() as f32 * 160.0).clamp(480.0, PAGE);
    let width = ui.page_width(widest + 56.0);
    let journey = Journey::of_pack(pack, ui.get());
    let name = Msg::Verbatim {
        text: ui.get::<Locale>().name(&pack.about.name).into(),
    };
    ui.screen(
        name,
        width,
        |ui| {
            if pack.about.run.is_none() {
                star_count(ui, &journey)
            }
        },
        |ui| {
            ui.paper(width, |ui| {
                byline(ui, &pack.about.author);
                heading(ui, listed, &journey);
                let refusal = pack.refusal.as_ref().map(|it| it.report(id));
                let warnings = pack.all_warnings(&ui.get::<Library>().pictures);
                let errors = refusal.iter().chain(&pack.about_error);
                for error in errors.chain(warnings.iter().map(LevelWarning::details)) {
                    ui.column(TIGHT, |ui| dialogs::report(ui, error)).card(12.0);
                }
                if pack.levels.is_empty() && refusal.is_none() {
                    ui.say(Type::Body, Msg::PackEmpty);
                }
                let stops: Vec<_> = journey.stops.iter().enumerate().collect();
                ui.long_grid(
                    ui.cards_across(widest, 140.0),
                    card_height(ui),
                    &stops,
                    |ui, (index, it)| stop(ui, pack, it, journey.next_stop() == Some(*index)),
                );
            });
        },
    );
}

fn heading(ui: &mut Ui, listed: &ListedPack, journey: &Journey) {
    let Pack { id, levels, .. } = &*listed.pack;
    let is_narrow = ui.viewport.is_narrow();
    ui.row(TIGHT, |ui| {
        let next = journey.next_stop().unwrap_or(0);
        if let Some(listing) = levels.get(next) {
            let (number, briefing) = ((next + 1).into(), Menu::Briefing(listing.stem.clone()));
            match listed.pack.about.run {
                Some(_) => ui.lead(Icon::Play, Msg::Play, Choose::Run(Some(id.clone()))),
                None => ui.lead(Icon::Play, Msg::PlayLevel { number }, OpenMenu(briefing)),
            }
            .style(move |node| {
                (node.flex_grow, node.min_width) = (1.0, percent(if is_narrow { 100 } else { 0 }))
            });
        }
        let is_mine = listed.home == Home::Mine;
        if is_mine && listed.archive.is_none() && listed.pack.refusal.is_none() {
            ui.quiet_button(Icon::Edit, Msg::Edit, OpenMenu(Menu::EditPack(id.clone())))
                .style(move |node| node.flex_grow = f32::from(is_narrow));
        }
        if !levels.is_empty() {
            ui.quiet_button(
                Icon::Export,
                Msg::ExportPack,
                Action::run_with(export_pack, id.clone()),
            )
            .style(move |node| node.flex_grow = f32::from(is_narrow));
        }
        if is_mine {
            ui.icon_button(Icon::Trash, Msg::Delete, ask_to_delete(&listed.pack));
        }
    })
    .style(|node| node.flex_wrap = FlexWrap::Wrap);
}

/// A stage of a run has no stars. Pressed, it is played alone, as free play.
fn stop(ui: &mut Ui, pack: &Pack, stop: &Stop, is_next: bool) {
    let (stem, is_run) = (stop.listing.stem.clone(), pack.about.run.is_some());
    let open: Action = match is_run {
        true => Choose::Level(Origin::Stem(stem), None).into(),
        false => OpenMenu(Menu::Briefing(stem)).into(),
    };
    card(ui, stop.listing, open, |ui, _| {
        ui.row(GAP, |ui| {
            ui.text(Type::Figure, (stop.place + 1).to_string())
                .heading();
            if !is_run {
                ui.stars(stop.stars, 22.0);
            }
        });
    })
    .chosen(is_next && !is_run);
}
