//! A rule, acted out on a few tiles.

use std::collections::BTreeSet;

use std::time::Duration;

use bevy::prelude::*;

use super::{
    cards::gravity_arrow,
    menu::{CloseMenu, Menu, OpenMenu},
};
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
        services::{
            art::{Art, Decor, Icon, covers::CoverArt, looks::line_colors},
            level_rules::Rule,
            store::Preferences,
            text::message::Msg,
        },
    },
    rules::{Board, Cell, Cover, Gravity, Move, Rules, Slot, Symbol},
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
    ui.untitled_dialog(440.0, |ui| {
        ui.row(0.0, |ui| _ = act_out(ui, rule)).centred();
        ui.say(Type::Figure, rule.message()).centred();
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

/// The board, and the rules that it is played by. Its `0`s are the pair.
fn scene(rule: Rule) -> Option<(Board, Rules)> {
    let (rows, covers): (&[&str], &[(i32, i32, Cover)]) = match rule {
        Rule::Link => (&["0...", "12..", "..30"], &[]),
        Rule::Gravity(gravity) => return gravity_scene(gravity),
        Rule::Cover(Cover::Crate) => (
            &["00#.", ".#11"],
            &[(0, 2, Cover::Crate), (1, 1, Cover::Crate)],
        ),
        Rule::Cover(Cover::Lock | Cover::Key) => (
            &["0..0", ".11."],
            &[(0, 0, Cover::Key), (1, 1, Cover::Lock), (1, 2, Cover::Lock)],
        ),
        Rule::Cover(cover @ (Cover::Ice | Cover::FaceDown)) => {
            (&["001.", "..21"], &[(0, 2, cover), (1, 3, cover)])
        }
        Rule::Cover(Cover::Lantern | Cover::Carp) => return None,
        Rule::ClosedEdge => (&["0120", "....", "2..1"], &[]),
        Rule::Puzzle => (&["00", "21", "12"], &[]),
        Rule::Walls => (&["....", "0##0", "1##1"], &[]),
        Rule::Bonus(_) => (&["0..0"], &[]),
    };
    let mut board = Board::from_rows(rows)?;
    covers
        .iter()
        .for_each(|&(row, column, cover)| board.set_cover(Cell::new(row, column), Some(cover)));
    Some((
        board,
        Rules {
            gravity: Gravity::Off,
            around_edge: !matches!(rule, Rule::ClosedEdge | Rule::Puzzle),
        },
    ))
}

/// Of all the pairs that a small full board could have, the one whose going shows most of a gravity.
fn gravity_scene(gravity: Gravity) -> Option<(Board, Rules)> {
    let (full, rules) = (
        Board::from_rows(&["1234", "5678", "9ABC", "DEFG"])?,
        Rules {
            gravity,
            around_edge: true,
        },
    );
    let cells: Vec<Cell> = full.tiles().map(|it| it.0).collect();
    let pairs = cells.iter().flat_map(|from| {
        cells.iter().filter(move |to| from < *to).map(|to| Move {
            from: *from,
            to: *to,
        })
    });
    let scenes = pairs.filter_map(|pair| {
        let mut board = full.clone();
        let paired = Slot::Tile(Symbol::new(0)?);
        [pair.from, pair.to]
            .into_iter()
            .for_each(|cell| board.set(cell, paired));
        let slides = board.clone().play(rules, pair)?;
        let ways: BTreeSet<_> = slides
            .iter()
            .map(|it| {
                (
                    (it.to.row - it.from.row).signum(),
                    (it.to.column - it.from.column).signum(),
                )
            })
            .collect();
        let length = board.link(rules, pair.from, pair.to)?.len();
        Some(((ways.len(), slides.len(), std::cmp::Reverse(length)), board))
    });
    Some((scenes.max_by_key(|it| it.0)?.1, rules))
}

fn act_out(ui: &mut Ui, rule: Rule) -> Option<()> {
    let (board, rules) = scene(rule)?;
    let mut twins = board.tiles().filter(|it| it.1.index() == 0).map(|it| it.0);
    let pair = Move {
        from: twins.next()?,
        to: twins.next()?,
    };
    let (path, mut after) = (board.link(rules, pair.from, pair.to)?, board.clone());
    let slides = after.play(rules, pair)?;
    let cells = Vec2::new(board.columns() as f32, board.rows() as f32);
    let pitch = ((ui.viewport.room().y - 190.0) / (cells.y + 1.2))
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
            let slide = slides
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
            for (picture, part) in [
                (under, part),
                (cover, after.cover(cell).is_none().then_some(Part::Vanishes)),
            ] {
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
        if let Rule::Bonus(_) = rule {
            ui.row(0.0, |ui| {
                ui.icon(Icon::Plus, pitch * 0.5, palette::GOLD);
                ui.icon(Icon::Clock, pitch * 0.8, palette::GOLD);
            })
            .centred()
            .at(whole)
            .with(actor(Part::Appears));
        }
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

/// Each stretch of it is given `mark`.
fn draw_line(ui: &mut Ui, corners: Vec<Vec2>, mark: impl Bundle + Clone) {
    let [core, glow] = line_colors(ui.get::<Preferences>().line_style);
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
    preferences: Res<Preferences>,
    now: Res<Now>,
    mut pace: ResMut<Pace>,
) {
    for (actor, mut transform) in &mut actors {
        let elapsed = now.since(actor.start).max(0.0);
        let is_over = elapsed >= TIMES * END;
        let time = if is_over { VANISH - 0.1 } else { elapsed % END };
        if !is_over && preferences.reduced_motion {
            let next = [SECOND_PICK, LINE, VANISH, SLIDE]
                .into_iter()
                .find(|it| *it > time);
            pace.wake_in(Duration::from_secs_f32(next.unwrap_or(END) - time));
        } else if !is_over {
            pace.keep_drawing();
        }
        // With reduced motion the act is a few still pictures.
        let done = |from: f32, seconds: f32| match preferences.reduced_motion {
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
            Part::Appears => (Vec2::ZERO, done(SLIDE, 0.3)),
        };
        transform.set_if_neq(UiTransform {
            translation: Val2::px(way.x, way.y),
            scale: Vec2::splat(scale),
            ..default()
        });
    }
}
