//! What content sits in: pages, dialogs and cards.

use bevy::{prelude::*, ui_widgets::ScrollArea};

use super::{
    builder::{Type, Ui},
    inks::Inks,
    materials::{Material, tiled},
    palette::{self, GAP, LOOSE, TIGHT, WIDE},
    pointer::Blocks,
    style::ShowsScrolling,
    widget::Widget,
};
use crate::game::{
    ground::frame::Screen,
    services::{
        active_profile::ActiveSettings,
        art::{
            Art, Decor, Icon,
            backdrop::{self, Scenery},
            loading::Loading,
        },
        input::intent::Intent,
        text::message::Msg,
    },
};

/// Room beside what scrolls, for the focus ring and the scroll thumb.
const SCROLL_MARGIN: f32 = 6.0;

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
    /// Sets the node into the paper, as a well.
    pub fn card(self, padding: f32) -> Self {
        self.made_of(Material::Well).padded(padding, padding)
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
    pub fn veil(&mut self, shade: f32, content: impl FnOnce(&mut Self)) -> Widget<'_> {
        // Taller than the window, so that its edge stays out of sight while the layer slides in.
        let veil = Node {
            top: px(-LOOSE),
            bottom: px(-LOOSE),
            height: Val::Auto,
            ..whole_window()
        };
        let dark = if self.get::<ActiveSettings>().high_contrast {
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
            ui.column(gap, content)
                .padded(SCROLL_MARGIN, TIGHT)
                .style(|node| {
                    // Otherwise a text counts with the height that it would have at its narrowest.
                    node.overflow = Overflow::clip();
                    node.overflow_clip_margin = OverflowClipMargin::border_box().with_margin(LOOSE);
                });
        })
        .with((ScrollArea, ShowsScrolling))
    }

    /// The width that a page of at most `widest` has in this window.
    pub fn page_width(&self, widest: f32) -> f32 {
        widest.min(self.viewport.room().x - if self.viewport.is_slim() { TIGHT } else { WIDE })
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

    /// Sideways and upright.
    fn sheet_padding(&self) -> (f32, f32) {
        match self.viewport.is_narrow() {
            true if self.viewport.is_slim() => (13.0, 24.0),
            true => (18.0, 28.0),
            false if self.viewport.is_low() => (28.0, 12.0),
            false => (24.0, 28.0),
        }
    }

    /// How much narrower than a page or a dialog its content is.
    pub fn sheet_margins(&self) -> f32 {
        2.0 * (self.sheet_padding().0 + SCROLL_MARGIN + 2.0)
    }

    /// Rice paper mounted on silk.
    pub fn sheet(&mut self, gap: f32, content: impl FnOnce(&mut Self)) -> Widget<'_> {
        let (sideways, upright) = self.sheet_padding();
        self.column(gap, |ui| {
            if ui.inks != Inks::HIGH_CONTRAST {
                let grain = tiled(ui.get::<Art>().decor(Decor::Grain), true);
                let [left, right, top, bottom] = [px(10); 4];
                ui.node(Node {
                    position_type: PositionType::Absolute,
                    left,
                    right,
                    top,
                    bottom,
                    ..default()
                })
                .with(grain);
            }
            ui.with_inks(Inks::ON_PAPER, content);
        })
        .made_of(Material::Sheet)
        .padded(sideways, upright)
        .style(|node| (node.flex_shrink, node.min_height) = (1.0, px(0)))
    }

    /// A whole screen, under a bar with a way back, a title and whatever `aside` adds.
    pub fn screen(
        &mut self,
        title: Msg,
        width: f32,
        aside: impl FnOnce(&mut Self),
        content: impl FnOnce(&mut Self),
    ) {
        let is_short = self.viewport.is_low() || self.viewport.is_slim();
        let margin = if is_short { TIGHT } else { 12.0 };
        let kind = if self.viewport.is_narrow() {
            Type::Figure
        } else {
            Type::Title
        };
        if **self.get::<State<Screen>>() != Screen::Menus {
            self.landscape();
        }
        self.veil(0.35, |ui| {
            ui.row(12.0, |ui| {
                ui.icon_button(Icon::Back, Msg::Back, Intent::Back);
                ui.column(0.0, |ui| _ = ui.name(kind, ui.t(title), 2).heading())
                    .grow();
                aside(ui);
            })
            .width(width)
            .padded(0.0, margin);
            content(ui);
        })
        .style(|node| node.justify_content = JustifyContent::Center);
    }

    /// A whole screen of paper.
    pub fn page(&mut self, title: Msg, widest: f32, content: impl FnOnce(&mut Self)) {
        let width = self.page_width(widest + 56.0);
        self.screen(title, width, |_| {}, |ui| ui.paper(width, content));
    }

    /// The sheet of a page, which scrolls.
    pub fn paper(&mut self, width: f32, content: impl FnOnce(&mut Self)) {
        self.sheet(0.0, |ui| _ = ui.scrolling(WIDE, content))
            .width(width)
            .style(|node| node.margin.bottom = px(GAP));
    }

    /// A sheet in the middle of the window.
    pub fn untitled_dialog(&mut self, widest: f32, content: impl FnOnce(&mut Self)) {
        let width = self.page_width(widest);
        let gap = if self.viewport.is_low() || width < 400.0 {
            6.0
        } else {
            12.0
        };
        self.veil(0.65, |ui| {
            ui.sheet(0.0, |ui| _ = ui.scrolling(gap, content))
                .width(width)
                .style(|node| node.max_height = percent(98));
        })
        .centred();
    }

    pub fn dialog(&mut self, title: String, widest: f32, content: impl FnOnce(&mut Self)) {
        self.untitled_dialog(widest, |ui| {
            ui.name(
                if ui.viewport.is_slim() {
                    Type::Figure
                } else {
                    Type::Title
                },
                title,
                3,
            )
            .centred()
            .heading();
            content(ui);
        });
    }

    /// A titled group within a page.
    pub fn section(&mut self, title: String, content: impl FnOnce(&mut Self)) -> Widget<'_> {
        self.column(GAP, |ui| {
            ui.name(Type::Figure, title, 2).heading();
            content(ui);
        })
    }

    /// How many cards of at least `least` units fit side by side on a page.
    pub fn cards_across(&self, widest: f32, least: f32) -> u16 {
        // Even the slimmest page has two of the small ones.
        let fewest = if least <= 150.0 { 2 } else { 1 };
        (((self.page_width(widest + 56.0) - 40.0) / (least + GAP)) as u16).max(fewest)
    }
}
