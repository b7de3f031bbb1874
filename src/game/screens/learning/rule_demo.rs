//! A rule, acted out on a few tiles. These are nodes of a dialog, since a `Board` is made of sprites,
//! which are drawn behind the whole interface.

use std::time::Duration;

use bevy::prelude::*;

use super::rule_scenes::scene;
use crate::{
    game::{
        board::faces::{face_picture, load_sheet},
        ground::{clock::Now, frame::FrameSet, pace::Pace},
        kit::{
            action::Action,
            builder::{Type, Ui},
            materials::sliced,
            palette::{self, GAP},
        },
        screens::{
            levels::cards::gravity_arrow,
            menus::menu::{CloseMenu, Menu, OpenMenu},
        },
        services::{
            active_profile::ActiveSettings,
            art::{
                Art, Decor, Icon,
                covers::{CoverArt, moves_emblem},
                looks::line_colors,
                race::prop_picture,
            },
            level_rules::Rule,
            text::{message::Msg, race::prop_words},
        },
    },
    round::Prop,
    rules::{Board, Cell, Cover, Gravity, Move, Rules, Slide, Slot},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, perform.in_set(FrameSet::Draw));
}

/// Seconds into the act at which each thing begins.
const SECOND_PICK: f32 = 0.6;
const LINE: f32 = 1.1;
const VANISH: f32 = 1.6;
const SLIDE: f32 = 1.85;
const END: f32 = 3.2;
/// After so many times it comes to rest, on the moment of the line.
const TIMES: f32 = 3.0;

/// A node that has a part in the act, which began at `start`.
#[derive(Component, Clone)]
struct Actor {
    part: Part,
    start: Now,
}

/// What moves has the distance that it goes, in interface units.
#[derive(Clone, Copy)]
enum Part {
    Hand(Vec2),
    Line,
    Vanishes,
    Slides(Vec2),
    Appears,
    /// It appears as the pair vanishes, and goes its way.
    Rises(Vec2),
    /// It goes its way, and then it is gone.
    Leaves(Vec2),
}

/// Shows each of the rules in turn.
pub fn show_rules(rules: Vec<Rule>) -> Action {
    let rules = if rules.is_empty() {
        vec![Rule::Link]
    } else {
        rules
    };
    rules.into_iter().rfold(Action::new(|_| {}), |then, rule| {
        OpenMenu(Menu::Rule(rule, then)).into()
    })
}

pub fn build(ui: &mut Ui, rule: Rule, then: &Action) {
    let props: &[Prop] = match rule {
        Rule::Props => &[Prop::Firecracker, Prop::Compass],
        _ => &[],
    };
    ui.untitled_dialog(440.0, |ui| {
        let height = ui.viewport.room().y - 190.0 - 44.0 * props.len() as f32;
        ui.row(0.0, |ui| _ = act_out(ui, rule, height)).centred();
        ui.say(Type::Figure, rule.message()).centred();
        for &prop in props {
            ui.row(GAP, |ui| {
                ui.picture(prop_picture(prop, ui.get()), Vec2::splat(32.0));
                ui.say(Type::Small, prop_words(prop).1).grow();
            });
        }
        ui.row(GAP, |ui| {
            ui.icon_button(Icon::Restart, Msg::ShowAgain, Action::run(start_again));
            ui.button(
                Icon::Check,
                Msg::GotIt,
                Action::from(CloseMenu).then(then.clone()),
            )
            .primary()
            .grow();
        });
    });
}

/// No higher than `height`, if the tiles can be small enough for that.
pub fn act_out(ui: &mut Ui, rule: Rule, height: f32) -> Option<()> {
    let (board, rules) = scene(rule)?;
    let mut twins = board.tiles().filter(|it| it.1.index() == 0).map(|it| it.0);
    let pair = Move {
        from: twins.next()?,
        to: twins.next()?,
    };
    let (path, mut after) = (board.link(rules, pair.from, pair.to)?, board.clone());
    let changes = after.play(rules, pair)?;
    let cells = Vec2::new(board.columns() as f32, board.rows() as f32);
    let pitch = (Vec2::new(ui.half_width(440.0).max(240.0), height) / (cells + 1.2))
        .min_element()
        .clamp(20.0, 54.0)
        .floor();
    let centre = |cell: Cell| {
        (Vec2::new(cell.column as f32, cell.row as f32).clamp(Vec2::splat(-0.8), cells - 0.2) + 1.1)
            * pitch
    };
    let square = |cell: Cell| Rect::from_center_size(centre(cell), Vec2::splat(pitch));
    let (art, start) = (ui.get::<Art>(), ui.after_opening(0.3));
    let actor = |part: Part| Actor { part, start };
    let sheet = load_sheet(None, ui.get(), ui.get());
    ui.row(0.0, |ui| {
        let whole = Rect::from_center_size((cells / 2.0 + 0.6) * pitch, cells * pitch);
        if !rules.around_edge {
            ui.node(Node {
                border: UiRect::all(px(4)),
                ..default()
            })
            .with(BorderColor::all(palette::VERMILION))
            .at(whole.inflate(8.0));
        }
        for (cell, slot) in board.cells() {
            let slide = changes
                .slides
                .iter()
                .find(|it| it.from == cell)
                .map(|it| Part::Slides(centre(it.to) - centre(cell)));
            let part = if [pair.from, pair.to].contains(&cell) {
                Some(Part::Vanishes)
            } else {
                slide
            };
            let under = match (slot, board.cover(cell)) {
                (Slot::Tile(symbol), _) => Some(face_picture(&sheet, symbol.index())),
                (Slot::Wall, None) => Some(art.wall.clone().into()),
                _ => None,
            };
            let cover = board
                .cover(cell)
                .map(|it| ImageNode::new(CoverArt::load(ui.get(), ui.get()).whole(it)));
            let beyond = |it: &Slide| centre(it.to) - centre(it.from) + Vec2::Y * pitch / 2.0;
            let cover_part = match board.cover(cell) {
                Some(Cover::Carp) => changes.homecomings.first().map(beyond).map(Part::Leaves),
                _ => after.cover(cell).is_none().then_some(Part::Vanishes),
            };
            for (picture, part) in [(under, part), (cover, cover_part)] {
                if let Some(picture) = picture {
                    ui.picture(picture, Vec2::splat(pitch))
                        .at(square(cell))
                        .0
                        .insert_if(actor(part.unwrap_or(Part::Line)), || part.is_some());
                }
            }
        }
        draw_line(
            ui,
            path.iter().map(|it| centre(*it)).collect(),
            actor(Part::Line),
        );
        if let Rule::Gravity(gravity) = rule {
            for (is_top, is_left) in [(true, true), (true, false), (false, true), (false, false)] {
                let corner = Vec2::new(
                    if is_left { -1.0 } else { 1.0 },
                    if is_top { -1.0 } else { 1.0 },
                ) * (whole.half_size() + 0.3 * pitch);
                gravity_arrow(ui, gravity.pull(is_top, is_left), pitch / 2.0).at(
                    Rect::from_center_size(whole.center() + corner, Vec2::splat(pitch / 2.0)),
                );
            }
        }
        for cell in board.cells_under(Cover::Lantern) {
            let lantern = CoverArt::load(ui.get(), ui.get()).piece(Cover::Lantern);
            ui.picture(lantern, Vec2::splat(pitch))
                .at(square(cell))
                .with(actor(Part::Rises(Vec2::NEG_Y * pitch)));
        }
        ui.row(0.0, |ui| reward(ui, rule, pitch))
            .centred()
            .at(whole)
            .with(actor(Part::Appears));
        let fingertip = centre(pair.from);
        ui.decor(Decor::Hand, Vec2::splat(pitch * 0.8))
            .at(Rect::from_center_size(
                fingertip + Vec2::new(0.07, 0.45) * pitch,
                Vec2::splat(pitch * 0.8),
            ))
            .with(actor(Part::Hand(centre(pair.to) - fingertip)));
    })
    .with(sliced(art.decor(Decor::Felt), 40.0))
    .style(move |node| {
        (node.width, node.height) = (px((cells.x + 1.2) * pitch), px((cells.y + 1.2) * pitch))
    });
    Some(())
}

/// What the match earns or costs, under a rule that is about that.
fn reward(ui: &mut Ui, rule: Rule, pitch: f32) {
    match rule {
        Rule::Bonus(_) => {
            ui.icon(Icon::Plus, pitch * 0.5, palette::GOLD);
            ui.icon(Icon::Clock, pitch * 0.8, palette::GOLD);
        }
        Rule::Moves(_) => {
            ui.icon(Icon::Minus, pitch * 0.5, palette::GOLD);
            ui.picture(moves_emblem(ui.get(), ui.get()), Vec2::splat(pitch));
        }
        Rule::Props => {
            ui.icon(Icon::Flame, pitch * 0.6, palette::FLAME);
            ui.text(Type::Figure, format!("×{}", Prop::next_earned_at(0)))
                .color(palette::GOLD);
            ui.picture(
                prop_picture(Prop::Firecracker, ui.get()),
                Vec2::splat(pitch),
            );
        }
        _ => {}
    }
}

/// Each stretch of it is given `mark`.
fn draw_line(ui: &mut Ui, corners: Vec<Vec2>, mark: impl Bundle + Clone) {
    let [core, glow] = line_colors(ui.get::<ActiveSettings>().line_style);
    for (color, half) in [(glow, 4.5), (core, 2.0)] {
        for ends in corners.windows(2) {
            ui.node(Node {
                border_radius: BorderRadius::MAX,
                ..default()
            })
            .with((BackgroundColor(color), mark.clone()))
            .at(Rect::from_corners(ends[0], ends[1]).inflate(half));
        }
    }
}

/// A still picture of a board of three by three, with the line between its `0`s.
pub fn link_picture(ui: &mut Ui, rows: &[&str; 3]) -> Option<()> {
    let board = Board::from_rows(rows)?;
    let mut twins = board.tiles().filter(|it| it.1.index() == 0).map(|it| it.0);
    let rules = Rules {
        gravity: Gravity::Off,
        around_edge: false,
    };
    let path = board.link(rules, twins.next()?, twins.next()?)?;
    let pitch = (ui.viewport.room().x / 14.0).min(36.0).floor();
    let centre = |cell: Cell| (Vec2::new(cell.column as f32, cell.row as f32) + 0.7) * pitch;
    let sheet = load_sheet(None, ui.get(), ui.get());
    ui.row(0.0, |ui| {
        draw_line(ui, path.iter().map(|it| centre(*it)).collect(), ());
        for (cell, symbol) in board.tiles() {
            let size = Vec2::splat(pitch);
            ui.picture(face_picture(&sheet, symbol.index()), size)
                .at(Rect::from_center_size(centre(cell), size));
        }
    })
    .with(BackgroundColor(palette::FELT))
    .style(move |node| {
        (node.width, node.height) = (px(3.4 * pitch), px(3.4 * pitch));
        node.border_radius = BorderRadius::all(px(palette::RADIUS));
    });
    Some(())
}

fn start_again(mut actors: Query<&mut Actor>, now: Res<Now>) {
    actors.iter_mut().for_each(|mut actor| actor.start = *now);
}

fn perform(
    mut actors: Query<(&Actor, &mut UiTransform)>,
    settings: Res<ActiveSettings>,
    now: Res<Now>,
    mut pace: ResMut<Pace>,
) {
    for (actor, mut transform) in &mut actors {
        let elapsed = now.since(actor.start).max(0.0);
        let is_over = elapsed >= TIMES * END;
        let time = if is_over { VANISH - 0.1 } else { elapsed % END };
        if !is_over && settings.reduced_motion {
            let next = [SECOND_PICK, LINE, VANISH, SLIDE, SLIDE + 0.5]
                .into_iter()
                .find(|it| *it > time);
            pace.wake_in(Duration::from_secs_f32(next.unwrap_or(END) - time));
        } else if !is_over {
            pace.keep_drawing();
        }
        // With reduced motion the act is a few still pictures.
        let done = |from: f32, seconds: f32| match settings.reduced_motion {
            true => f32::from(time >= from),
            false => EaseFunction::CubicInOut.sample_clamped((time - from) / seconds),
        };
        let (way, scale) = match actor.part {
            Part::Hand(way) => (
                way * done(SECOND_PICK, LINE - SECOND_PICK),
                f32::from(time < VANISH),
            ),
            Part::Line => (Vec2::ZERO, f32::from((LINE..SLIDE).contains(&time))),
            Part::Vanishes => (Vec2::ZERO, 1.0 - done(VANISH, SLIDE - VANISH)),
            Part::Slides(way) => (way * done(SLIDE, 0.5), 1.0),
            Part::Rises(way) => (way * done(SLIDE, 0.8), done(VANISH, SLIDE - VANISH)),
            Part::Leaves(way) => (way * done(SLIDE, 0.5), 1.0 - done(SLIDE + 0.5, 0.3)),
            Part::Appears => (Vec2::ZERO, done(SLIDE, 0.3)),
        };
        transform.set_if_neq(UiTransform {
            translation: Val2::px(way.x, way.y),
            scale: Vec2::splat(scale),
            ..default()
        });
    }
}
