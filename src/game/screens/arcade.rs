//! The runs: those that are shipped, the endless one, and any pack that is played as a run.

use bevy::prelude::*;

use super::{
    menus::menu::{Menu, OpenMenu},
    rounds::choice::{Choose, Resume},
};
use crate::{
    game::{
        kit::{
            action::Action,
            builder::{Type, Ui},
            palette::{GAP, TIGHT},
        },
        play::setup::Setup,
        services::{
            active_profile::{ActiveProfile, ActiveSettings},
            art::{
                Icon,
                emblems::{Emblem, RUN_PICTURE, Seal, run_picture},
            },
            library::Library,
            text::{levels::dimensions, locale::Locale, message::Msg},
        },
    },
    level::pack::{Home, Pack},
    profile::Entry,
    round::{Course, Run},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(remember);
}

const PAGE: f32 = 860.0;
/// The id of the button for the run that has no pack.
const ENDLESS: &str = "endless-run";

/// `None` is the endless run.
type Choice<'a> = Option<&'a Pack>;

fn remember(
    shown: On<Add, Setup>,
    boards: Query<&Setup>,
    mut settings: ResMut<ActiveSettings>,
) -> Result {
    if let Some(run) = boards.get(shown.entity)?.mode.run() {
        let last = Some(run.pack().unwrap_or_default().to_owned());
        if settings.last_run != last {
            settings.last_run = last;
        }
    }
    Ok(())
}

pub fn run_name(ui: &Ui, run: &Run) -> String {
    match &run.course {
        Some(course) => ui.get::<Locale>().name(&course.name),
        None => ui.t(Msg::EndlessRun),
    }
}

pub fn choice_name(ui: &Ui, pack: Choice) -> String {
    pack.map_or_else(
        || ui.t(Msg::EndlessRun),
        |it| ui.get::<Locale>().name(&it.about.name),
    )
}

pub fn top_runs<'w>(ui: &Ui<'w>, pack: Choice) -> &'w [Entry] {
    let records = ui.get::<ActiveProfile>().records();
    match pack.map(Course::of) {
        Some(course) => course.map_or(&[], |it| records.top_ten_runs(Some(&it))),
        None => records.top_ten_runs(None),
    }
}

/// The shipped ones from the smallest board up, the endless run, and then the player's own.
pub fn all_runs<'w>(ui: &Ui<'w>) -> Vec<Choice<'w>> {
    let packs = ui.get::<Library>().packs.all().iter();
    let (mut shipped, own): (Vec<_>, Vec<_>) =
        (packs.filter(|it| it.pack.about.run.is_some())).partition(|it| it.home == Home::Shipped);
    shipped.sort_by_key(|it| Some(it.pack.levels.first()?.level.as_ref().ok()?.goal().total()));
    let listed = shipped
        .into_iter()
        .map(Some)
        .chain([None])
        .chain(own.into_iter().map(Some));
    listed.map(|it| Some(&*it?.pack)).collect()
}

pub fn build(ui: &mut Ui) {
    let mut runs = all_runs(ui);
    let last = ui.get::<ActiveSettings>().last_run.as_deref();
    let place = runs
        .iter()
        .position(|it| Some(it.map_or("", |pack| &pack.id)) == last);
    let first = runs.remove(place.unwrap_or(0));
    ui.page(Msg::Arcade, ui.width_for_halves(PAGE), |ui| {
        ui.halves(
            |ui| in_front(ui, first),
            |ui| runs.into_iter().for_each(|it| behind(ui, it)),
        );
    });
}

fn in_front(ui: &mut Ui, pack: Choice) {
    let id = pack.map(|it| it.id.clone());
    if ui.viewport.is_wide() {
        ui.row(0.0, |ui| picture(ui, pack, ui.by_height(170.0, 80.0)))
            .centred();
    }
    ui.row(GAP, |ui| {
        if !ui.viewport.is_wide() {
            picture(ui, pack, 72.0);
        }
        facts(ui, pack, Type::Figure);
    });
    let explained = pack.map_or(Msg::EndlessRunExplained, |_| Msg::RunExplained);
    ui.say(Type::Small, explained);
    ui.row(TIGHT, |ui| {
        match ui.get::<ActiveProfile>().open_run(id.as_deref()) {
            Some(saved) => ui.lead(Icon::Play, Msg::Continue, Resume(saved.id)),
            None => ui.lead(Icon::Play, Msg::Play, Choose::Run(id.clone())),
        }
        .id(id.as_deref().unwrap_or(ENDLESS))
        .grow();
        ui.tool_button(Icon::Trophy, Msg::TopTen, OpenMenu(Menu::TopRuns(id)))
            .width(76.0);
    });
}

fn behind(ui: &mut Ui, pack: Choice) {
    let start: Action = Choose::Run(pack.map(|it| it.id.clone())).into();
    let id = pack.map_or(ENDLESS, |it| &it.id);
    ui.pressable(id, choice_name(ui, pack), start, |ui| {
        picture(ui, pack, ui.by_height(84.0, 54.0));
        facts(ui, pack, Type::Button);
    });
}

/// A run that has been played to its end has a seal.
fn picture(ui: &mut Ui, pack: Choice, height: f32) {
    let size = RUN_PICTURE * height / RUN_PICTURE.y;
    let records = ui.get::<ActiveProfile>().records();
    let is_finished = pack.is_some_and(|it| records.has_finished_run(&it.id));
    ui.row(0.0, |ui| {
        ui.picture(run_picture(pack.map(|it| it.id.as_str()), ui.get()), size);
        if is_finished {
            let side = Vec2::splat(height * 0.45);
            (ui.picture(Seal::Finished.picture(ui.get()), side))
                .at(Rect::from_corners(Vec2::ZERO, side));
        }
    });
}

fn facts(ui: &mut Ui, pack: Choice, kind: Type) {
    ui.column(0.0, |ui| {
        ui.name(kind, choice_name(ui, pack), 1).heading();
        if let Some((pack, stock)) = pack.and_then(|it| Some((it, it.about.run?))) {
            let first = pack.levels.first().and_then(|it| it.level.as_ref().ok());
            ui.row(TIGHT, |ui| {
                ui.text(Type::Label, first.map(dimensions).unwrap_or_default());
                ui.picture(Emblem::Life.picture(ui.get()), Vec2::splat(20.0));
                ui.text(Type::Label, stock.lives.to_string());
                ui.icon(Icon::Hint, 16.0, ui.inks.accent);
                ui.text(Type::Label, stock.hints.to_string());
            });
        }
        let open = ui
            .get::<ActiveProfile>()
            .open_run(pack.map(|it| it.id.as_str()));
        let line = match (
            open.and_then(|it| it.round.mode.run()),
            top_runs(ui, pack).first(),
        ) {
            (Some(run), _) => Msg::RunUnfinished {
                stage: (run.stage + 1).into(),
            },
            (None, Some(best)) => Msg::RunBest {
                score: best.score.to_string().into(),
            },
            (None, None) if let Some(pack) = pack => Msg::SoManyStages {
                count: pack.levels.len().into(),
            },
            (None, None) => Msg::EndlessRunInvitation,
        };
        ui.name(Type::Small, ui.t(line), 1);
    })
    .grow();
}
