//! The end of a chapter, the campaign, a pack, a run or a month: a picture, and a seal pressed on it.

use bevy::prelude::*;
use chrono::Datelike;

use crate::game::{
    kit::{
        builder::{Type, Ui},
        palette::{self, TIGHT, WIDE},
        transition::Entrance,
    },
    play::{on_board::Play, records::Milestone, setup::Setup},
    screens::{
        arcade::run_name,
        campaign::panel::{chapter_name, scenery_of},
        daily::calendar::month_name,
        menus::menu::CloseMenu,
    },
    services::{
        art::{
            Art, Icon,
            emblems::{MONTH_PICTURE, Seal, month_picture},
            landscape::{PANEL, panel_path},
            loading::Loading,
        },
        journey::Journey,
        sound::Sound,
        staging::Staging,
        text::{locale::Locale, message::Msg},
    },
};

const WIDEST: f32 = 1100.0;

struct Occasion {
    title: Msg,
    words: Msg,
    /// With its size in pixels.
    picture: (ImageNode, Vec2),
    seal: Seal,
    /// Those that are won, and the most that there are.
    stars: Option<(u32, usize)>,
}

impl Occasion {
    fn of(ui: &Ui, milestone: Milestone) -> Option<Self> {
        let journey = Journey::new(ui.get(), ui.get());
        let panel = |scenery| {
            (
                ImageNode::new(ui.get::<Loading>().load(&panel_path(scenery))),
                PANEL,
            )
        };
        let of_chapter = |title, chapter| {
            let stars: Vec<u32> = journey
                .stops_of(chapter)
                .map(|it| it.1.stars.into())
                .collect();
            Self {
                title,
                words: Msg::ChapterSealed {
                    name: chapter_name(ui, &journey, chapter).into(),
                },
                picture: panel(scenery_of(&journey, chapter)),
                seal: Seal::Chapter(scenery_of(&journey, chapter)),
                stars: Some((stars.iter().sum(), 3 * stars.len())),
            }
        };
        Some(match milestone {
            Milestone::Chapter(chapter) => of_chapter(Msg::ChapterComplete, chapter),
            Milestone::PerfectChapter(chapter) => of_chapter(Msg::ChapterPerfect, chapter),
            Milestone::Campaign => Self {
                words: Msg::JourneyCompleteExplained,
                stars: Some((journey.stars(), journey.most_stars())),
                ..of_chapter(
                    Msg::JourneyComplete,
                    journey.chapters.len().saturating_sub(1),
                )
            },
            Milestone::Pack => {
                let (play, setup) = (ui.peek::<Play, Setup>()?, ui.peek::<Setup, Setup>()?);
                let (title, words, stars) = match play.run_so_far() {
                    Some(run) => {
                        let (name, stages) = (run_name(ui, &run).into(), run.stage.into());
                        (
                            Msg::RunComplete,
                            Msg::RunCompleteExplained { name, stages },
                            None,
                        )
                    }
                    None => {
                        let pack = setup.pack(ui.get())?;
                        let name = ui.get::<Locale>().name(&pack.about.name).into();
                        let journey = Journey::of_pack(pack, ui.get());
                        let stars = Some((journey.stars(), journey.most_stars()));
                        (
                            Msg::PackComplete,
                            Msg::PackCompleteExplained { name },
                            stars,
                        )
                    }
                };
                let picture = panel(ui.peek::<Staging, Setup>()?.scenery);
                Self {
                    title,
                    words,
                    picture,
                    seal: Seal::Finished,
                    stars,
                }
            }
            Milestone::Month(date) => Self {
                title: Msg::MonthComplete,
                words: Msg::MonthCompleteExplained {
                    month: month_name(ui, date).into(),
                },
                picture: (month_picture(date.month(), ui.get()), MONTH_PICTURE),
                seal: Seal::Day,
                stars: None,
            },
        })
    }
}

pub fn build(ui: &mut Ui, milestone: Milestone) {
    let Some(occasion) = Occasion::of(ui, milestone) else {
        return;
    };
    let ((picture, whole), room) = (occasion.picture, ui.viewport.room());
    let frame = Vec2::new(
        ui.page_width(WIDEST) - ui.sheet_margins(),
        (room.y - 270.0).max(70.0),
    );
    // A narrow window shows the far end of a panel, where its finale is.
    let height = frame
        .y
        .min((frame.x * whole.y / whole.x).max(frame.x.min(300.0) * 0.7));
    let size = Vec2::new((height * whole.x / whole.y).min(frame.x), height);
    let crop = Rect::from_corners(
        Vec2::X * (whole.x - size.x * whole.y / height).max(0.0),
        whole,
    );
    ui.untitled_dialog((size.x + ui.sheet_margins()).max(460.0), |ui| {
        ui.headline(ui.t(occasion.title), palette::CINNABAR);
        ui.row(0.0, |ui| {
            ui.row(0.0, |ui| {
                ui.picture(picture.with_rect(crop), size);
                let (pressed, side) = (ui.after_opening(0.9), Vec2::splat(height * 0.34));
                let is_to_come = pressed > ui.now();
                let place = Rect::from_center_size(side * 0.7, side);
                let seal = ui.picture(occasion.seal.picture(ui.get()), side).at(place);
                if is_to_come {
                    seal.with(Entrance::Pop(pressed, Some(Sound::Stamp)));
                }
            });
        })
        .centred();
        ui.say(Type::Body, occasion.words).centred().breakable();
        ui.row(WIDE, |ui| {
            if let Some((stars, most)) = occasion.stars {
                ui.row(TIGHT, |ui| {
                    ui.picture(ui.get::<Art>().star(true), Vec2::splat(28.0));
                    ui.text(Type::Figure, format!("{stars}/{most}")).one_line();
                });
            }
            (ui.lead(Icon::Next, Msg::Continue, CloseMenu).grow())
                .style(|node| node.max_width = px(320));
        })
        .centred();
    });
    ui.confetti(if milestone == Milestone::Campaign {
        140
    } else {
        70
    });
}
