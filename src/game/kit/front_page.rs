//! The title screen's arrangement: the logo, one thing that leads, a few doors, and a footer.

use accesskit::Role;
use bevy::prelude::*;

use super::{
    action::Action,
    builder::{Type, Ui},
    inks::Inks,
    materials::Material,
    palette::{self, CONTROL, GAP, LOOSE, TIGHT, WIDE},
};
use crate::game::services::{
    art::{Art, Icon, emblems::Seal},
    text::{locale::Locale, message::Msg},
};

const LOGO: Vec2 = Vec2::new(1000.0, 420.0);
const DOOR_HEIGHT: f32 = 82.0;

pub struct Door {
    pub icon: Icon,
    pub label: Msg,
    /// What is behind it.
    pub detail: String,
    pub action: Action,
    pub seal: Option<Seal>,
}

impl Door {
    pub fn new(icon: Icon, label: Msg, action: impl Into<Action>) -> Self {
        Self {
            icon,
            label,
            detail: String::new(),
            action: action.into(),
            seal: None,
        }
    }

    pub fn saying(self, detail: String) -> Self {
        Self { detail, ..self }
    }
}

pub enum Lead {
    /// The next thing, and perhaps a way to others like it.
    Next(Box<Door>, Option<Door>),
    /// A question, and its answers with their pictures.
    Choice(Msg, Box<[(ImageNode, Door); 2]>),
}

impl Ui<'_> {
    pub fn front_page(&mut self, lead: Lead, doors: [Door; 5], footer: Vec<Door>) {
        let (room, is_low) = (self.viewport.room(), self.viewport.is_low());
        // A low window has the logo at the side, and an upright one has the doors in two rows.
        let is_one_row = room.x > 860.0 && !is_low;
        let width = match (is_low, is_one_row) {
            (true, _) => 440.0,
            (false, true) => 820.0,
            (false, false) => self.page_width(460.0) - GAP,
        };
        let gap = if is_one_row {
            self.by_height(20.0, 12.0)
        } else {
            6.0
        };
        let lead_height = match lead {
            Lead::Next(..) => self.by_height(88.0, 72.0),
            Lead::Choice(..) if is_low => 126.0,
            Lead::Choice(..) => self.by_height(216.0, 172.0),
        };
        let rows = if is_one_row { 1.0 } else { 2.0 };
        let below = lead_height + rows * (DOOR_HEIGHT + TIGHT) + 56.0 + 3.0 * gap + LOOSE + WIDE;
        let logo_width = match is_low {
            true => (room.x - width - 3.0 * WIDE).min(460.0),
            false => (self.page_width(600.0)).min((room.y - below) * LOGO.x / LOGO.y),
        };
        self.veil(0.0, |ui| {
            ui.logo(logo_width);
            ui.column(gap, |ui| {
                match lead {
                    Lead::Next(next, others) => ui.next_thing(*next, others, width, lead_height),
                    Lead::Choice(question, answers) => {
                        ui.choice(question, *answers, width, lead_height)
                    }
                }
                ui.doors(doors, is_one_row, width);
                ui.footer(footer, width);
            })
            .centred();
        })
        .centred()
        .style(move |node| {
            (node.row_gap, node.column_gap) = (px(gap + 10.0), px(WIDE));
            if is_low {
                node.flex_direction = FlexDirection::Row;
            }
        });
    }

    /// Where the game goes by another name than those of the logo, that stands under it.
    fn logo(&mut self, width: f32) {
        let (name, title) = (self.t(Msg::GameName), self.get::<Locale>().title());
        let has_own_name = !["Lianliankan", "连连看", "連連看"].contains(&name.as_str());
        // The logo gives way to the name, so that the title is as high in every language.
        let room = if has_own_name { 13.0 } else { 0.0 };
        self.column(0.0, |ui| {
            let size = LOGO * (width / LOGO.x - room / LOGO.y);
            ui.picture(ui.get::<Art>().logo.clone(), size)
                .style(move |node| node.margin.bottom = px(room));
            if has_own_name {
                ui.row(0.0, |ui| {
                    _ = ui.text(Type::Button, name).heading().one_line()
                })
                .made_of(Material::Plaque)
                .padded(12.0, 0.0)
                .style(|node| {
                    (node.position_type, node.bottom) = (PositionType::Absolute, px(-14))
                });
            }
        })
        .centred()
        .role(Role::Label, title);
    }

    fn next_thing(&mut self, next: Door, others: Option<Door>, width: f32, height: f32) {
        self.row(GAP, |ui| {
            ui.jade_button(next.label.clone(), next.action, |ui| {
                ui.say(Type::Title, next.label);
                ui.name(Type::Label, next.detail, 1);
            })
            .stacked()
            .padded(12.0, TIGHT)
            .primary()
            .grow()
            .style(move |node| {
                (node.height, node.row_gap, node.padding.bottom) = (px(height), px(0), px(GAP))
            });
            if let Some(others) = others {
                (ui.icon_button(others.icon, others.label, others.action))
                    .width(52.0)
                    .style(move |node| node.height = px(height));
            }
        })
        .width(width.min(460.0));
    }

    fn choice(&mut self, question: Msg, answers: [(ImageNode, Door); 2], width: f32, height: f32) {
        let picture_height = height - 100.0;
        self.column(TIGHT, |ui| {
            ui.name(Type::Button, ui.t(question), 1).heading();
            ui.grid(2, |ui| {
                for (picture, door) in answers {
                    let shape = picture.rect.map_or(1.0, |it| it.width() / it.height());
                    ui.with_inks(Inks::ON_PAPER, |ui| {
                        ui.button_of(door.label.clone(), door.action, |ui| {
                            ui.picture(picture, Vec2::new(shape, 1.0) * picture_height);
                            ui.name(Type::Button, ui.t(door.label), 1).heading();
                            ui.name(Type::Small, door.detail, 2).centred();
                        })
                        .stacked()
                        .chosen(true)
                        .style(|node| (node.min_width, node.row_gap) = (px(0), px(0)));
                    });
                }
            })
            .style(|node| node.width = percent(100));
        })
        .centred()
        .width(width.min(520.0));
    }

    fn doors(&mut self, doors: [Door; 5], is_one_row: bool, width: f32) {
        self.grid(if is_one_row { 5 } else { 6 }, |ui| {
            for (door, span) in doors.into_iter().zip([3, 3, 2, 2, 2]) {
                let span = if is_one_row { 1 } else { span };
                ui.jade_button(door.label.clone(), door.action, |ui| {
                    ui.icon(door.icon, 24.0, ui.inks.accent);
                    ui.name(Type::Button, ui.t(door.label), 1);
                    ui.name(Type::Small, door.detail, 1).color(palette::IVORY);
                    if let Some(seal) = door.seal {
                        let seal = ui.picture(seal.picture(ui.get()), Vec2::splat(34.0));
                        seal.id("sealed").style(|node| {
                            (node.position_type, node.top, node.right) =
                                (PositionType::Absolute, px(-6), px(0));
                        });
                    }
                })
                .stacked()
                .style(move |node| {
                    (node.row_gap, node.min_width, node.height) = (px(0), px(0), px(DOOR_HEIGHT));
                    node.grid_column = GridPlacement::span(span);
                });
            }
        })
        .width(width)
        .style(move |node| {
            let gap = px(if is_one_row { GAP } else { TIGHT });
            (node.column_gap, node.row_gap) = (gap, gap)
        });
    }

    fn footer(&mut self, doors: Vec<Door>, width: f32) {
        let widest = 170.0 * doors.len() as f32;
        let is_stacked = width < widest * 0.8;
        self.row(TIGHT, |ui| {
            for door in doors {
                match is_stacked {
                    true => ui.tool_button(door.icon, door.label, door.action),
                    false => ui.quiet_button(door.icon, door.label, door.action),
                }
                .grow()
                .style(|node| node.min_height = px(CONTROL));
            }
        })
        .width(width.min(widest));
    }
}
