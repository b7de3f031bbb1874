//! What content sits in: pages, dialogs and cards.

use bevy::{prelude::*, ui_widgets::ScrollArea};

use super::{
    builder::{Type, Ui},
    palette::{self, GAP, LOOSE, RADIUS, TIGHT, WIDE},
    pointer::Blocks,
    style::ShowsScrolling,
    widget::Widget,
};
use crate::game::{
    ground::frame::Screen,
    services::{
        art::{
            Icon,
            backdrop::{self, Scenery},
            loading::Loading,
        },
        input::intent::Intent,
        store::Preferences,
        text::message::Msg,
    },
};

pub(super) fn whole_window() -> Node {
    Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: percent(100),
        flex_direction: FlexDirection::Column,
        align_items: AlignItems::Center,
        ..default()
    }
}

impl Widget<'_> {
    /// Puts the node on a dark, rounded card.
    pub fn card(self, padding: f32) -> Self {
        self.with((
            BackgroundColor(palette::PANEL.with_alpha(0.975)),
            BorderColor::all(palette::EDGE.with_alpha(0.6)),
        ))
        .style(move |node| {
            node.padding = UiRect::all(px(padding));
            node.border = UiRect::all(px(1));
            node.border_radius = BorderRadius::all(px(RADIUS + TIGHT));
        })
    }

    /// Places the node at a rectangle of its parent.
    pub fn at(self, place: Rect) -> Self {
        self.style(move |node| {
            node.position_type = PositionType::Absolute;
            node.left = px(place.min.x);
            node.top = px(place.min.y);
            node.width = px(place.width());
            node.height = px(place.height());
        })
    }
}

impl Ui<'_> {
    /// Covers the window, dimming what lies behind by `shade`.
    pub fn cover(&mut self, shade: f32, content: impl FnOnce(&mut Self)) -> Widget<'_> {
        // Taller than the window, so that its edge stays out of sight while the layer slides in.
        let veil = Node {
            top: px(-LOOSE),
            bottom: px(-LOOSE),
            height: Val::Auto,
            ..whole_window()
        };
        let dark = if self.get::<Preferences>().high_contrast {
            shade.sqrt()
        } else {
            shade
        };
        self.node(veil)
            .with(BackgroundColor(palette::NIGHT.with_alpha(dark)));
        self.nest(whole_window(), content).with(Blocks)
    }

    /// A column that scrolls when it does not fit.
    pub fn scrolling(&mut self, gap: f32, content: impl FnOnce(&mut Self)) -> Widget<'_> {
        let node = Node {
            flex_direction: FlexDirection::Column,
            min_height: px(0),
            overflow: Overflow::scroll_y(),
            ..default()
        };
        self.nest(node, |ui| {
            // The padding leaves room for the focus ring.
            ui.column(gap, content)
                .style(|node| node.padding = UiRect::all(px(TIGHT)));
        })
        .with((ScrollArea, ShowsScrolling))
    }

    /// The width that a page of at most `widest` has in this window.
    pub fn page_width(&self, widest: f32) -> f32 {
        widest.min(self.viewport.room().x - WIDE)
    }

    /// The backdrop once more, over a board that would show through a page.
    fn landscape(&mut self) {
        let room = self.viewport.room();
        let size = backdrop::covering(room + 2.0 * LOOSE);
        let image = self.get::<Loading>().load(&self.get::<Scenery>().path());
        let image = ImageNode::new(image).with_color(backdrop::tint(self.get()));
        self.picture(image, size)
            .at(Rect::from_center_size(room / 2.0, size));
    }

    /// A whole screen, with a way back and a title.
    pub fn page(&mut self, title: Msg, widest: f32, content: impl FnOnce(&mut Self)) {
        let width = self.page_width(widest);
        let margin = if self.viewport.is_low() { GAP } else { LOOSE };
        if **self.get::<State<Screen>>() != Screen::Menus {
            self.landscape();
        }
        self.cover(0.35, |ui| {
            ui.row(WIDE, |ui| {
                ui.icon_button(Icon::Back, Msg::Back, Intent::Back);
                ui.say(Type::Title, title);
            })
            .width(width)
            .style(move |node| node.padding = UiRect::new(px(TIGHT), px(0), px(margin), px(GAP)));
            ui.scrolling(WIDE, content)
                .width(width)
                .style(|node| node.margin.bottom = px(GAP));
        });
    }

    /// A panel in the middle of the window.
    pub fn dialog(&mut self, title: String, widest: f32, content: impl FnOnce(&mut Self)) {
        let width = self.page_width(widest);
        let (padding, gap) = if self.viewport.is_low() || width < 400.0 {
            (12.0, GAP)
        } else {
            (LOOSE, 12.0)
        };
        self.cover(0.65, |ui| {
            ui.column(0.0, |ui| {
                ui.scrolling(gap, |ui| {
                    ui.name(Type::Title, title, 3)
                        .centred()
                        .color(palette::GOLD);
                    content(ui);
                });
            })
            .card(padding)
            .width(width)
            .with((
                BackgroundColor(palette::PANEL),
                BorderColor::all(palette::GOLD.with_alpha(0.25)),
                BoxShadow::new(
                    Color::BLACK.with_alpha(0.7),
                    px(0),
                    px(GAP),
                    px(0),
                    px(WIDE),
                ),
            ))
            .style(|node| node.max_height = percent(96));
        })
        .centred();
    }

    /// A titled group within a page.
    pub fn section(&mut self, title: String, content: impl FnOnce(&mut Self)) -> Widget<'_> {
        self.column(GAP, |ui| {
            ui.name(Type::Label, title, 2).color(palette::GOLD);
            content(ui);
        })
    }

    /// How many cards of at least `least` units fit side by side on a page.
    pub fn cards_across(&self, widest: f32, least: f32) -> u16 {
        ((self.page_width(widest) / (least + GAP)) as u16).max(1)
    }
}
