//! Builds rows, columns, texts and pictures.

use std::{cell::RefCell, ops::Range};

use bevy::prelude::*;

use super::{inks::Inks, palette, sources::Sources, widget::Widget};
use crate::game::{
    ground::{clock::Now, viewport::Viewport},
    services::{
        active_profile::ActiveSettings,
        art::{Art, Icon},
        text::{fonts::Fonts, locale::Locale, message::Msg},
    },
};

/// Reads the game's data, noting what it reads, and adds nodes under a current parent.
pub struct Ui<'w> {
    pub viewport: Viewport,
    /// The colours for what is being written on.
    pub inks: Inks,
    pub(super) layer: LayerContext,
    world: &'w World,
    sources: RefCell<Sources>,
    commands: Commands<'w, 'w>,
    parent: Entity,
}

/// What widgets need to know of the layer that they are built on.
pub(super) struct LayerContext {
    pub opened: Now,
    pub takes_focus: bool,
    /// The id and the node of a text field that is to be used again.
    pub kept_field: Option<(Name, Entity)>,
    pub rows_in_view: Range<usize>,
}

/// The type scale.
#[derive(Clone, Copy)]
pub enum Type {
    Display,
    Title,
    Figure,
    Button,
    Label,
    Body,
    Small,
}

impl Type {
    fn size(self) -> f32 {
        match self {
            Self::Display => 56.0,
            Self::Title => 30.0,
            Self::Figure => 23.0,
            Self::Button => 19.0,
            Self::Label | Self::Body => 15.0,
            Self::Small => 13.0,
        }
    }

    pub fn line_height(self) -> f32 {
        (self.size() * 1.2).ceil() + 1.0
    }
}

pub fn stars_of(earned: u8) -> Msg {
    Msg::StarsOf {
        stars: u32::from(earned).into(),
        most: 3_u32.into(),
    }
}

impl<'w> Ui<'w> {
    pub(super) fn new(
        world: &'w World,
        commands: Commands<'w, 'w>,
        parent: Entity,
        layer: LayerContext,
    ) -> Self {
        let mut sources = Sources::default();
        sources.resource::<Viewport>(world);
        sources.resource::<ActiveSettings>(world);
        let is_plain = world.resource::<ActiveSettings>().high_contrast;
        Self {
            viewport: *world.resource(),
            inks: if is_plain {
                Inks::HIGH_CONTRAST
            } else {
                Inks::ON_DARK
            },
            layer,
            world,
            sources: RefCell::new(sources),
            commands,
            parent,
        }
    }

    pub(super) fn finish(mut self) -> Sources {
        if let Some((_, unused)) = self.layer.kept_field {
            self.commands.entity(unused).despawn();
        }
        self.sources.into_inner()
    }

    /// A resource. The layer is built again when it changes.
    pub fn get<R: Resource>(&self) -> &'w R {
        self.sources.borrow_mut().resource::<R>(self.world);
        self.world.resource()
    }

    /// A component of the one entity that has `Marker`. The layer is built again when it changes,
    /// comes or goes.
    pub fn component<C: Component, Marker: Component>(&self) -> Option<&'w C> {
        self.sources.borrow_mut().component::<C, Marker>(self.world)
    }

    /// Like [`component`](Self::component), for the lasting parts of one that changes all the time.
    /// Its changes are no reason to build the layer again.
    pub fn peek<C: Component, Marker: Component>(&self) -> Option<&'w C> {
        Sources::default().component::<C, Marker>(self.world)
    }

    /// The moment `delay` seconds after the layer opened.
    pub fn after_opening(&self, delay: f32) -> Now {
        self.layer.opened.plus(delay)
    }

    /// The present moment, whose passing is no reason to build the layer again.
    pub fn now(&self) -> Now {
        *self.world.resource()
    }

    /// A message in the player's language.
    pub fn t(&self, message: Msg) -> String {
        self.get::<Locale>().get(&message)
    }

    /// Writes `content` in other colours, unless high contrast allows none.
    pub fn with_inks(&mut self, inks: Inks, content: impl FnOnce(&mut Self)) {
        let outer = self.inks;
        if outer != Inks::HIGH_CONTRAST {
            self.inks = inks;
        }
        content(self);
        self.inks = outer;
    }

    pub(super) fn widget(&mut self, node: Entity) -> Widget<'_> {
        Widget(self.commands.entity(node), self.inks)
    }

    pub(super) fn adopt(&mut self, node: Entity) {
        self.commands.entity(node).insert(ChildOf(self.parent));
    }

    pub fn node(&mut self, node: Node) -> Widget<'_> {
        Widget(self.commands.spawn((node, ChildOf(self.parent))), self.inks)
    }

    /// A node with content.
    pub fn nest(&mut self, node: Node, content: impl FnOnce(&mut Self)) -> Widget<'_> {
        let entity = self.node(node).0.id();
        let outer = std::mem::replace(&mut self.parent, entity);
        content(self);
        self.parent = outer;
        self.widget(entity)
    }

    pub fn row(&mut self, gap: f32, content: impl FnOnce(&mut Self)) -> Widget<'_> {
        let node = Node {
            align_items: AlignItems::Center,
            column_gap: px(gap),
            row_gap: px(gap),
            flex_shrink: 0.0,
            ..default()
        };
        self.nest(node, content)
    }

    pub fn column(&mut self, gap: f32, content: impl FnOnce(&mut Self)) -> Widget<'_> {
        let node = Node {
            flex_direction: FlexDirection::Column,
            row_gap: px(gap),
            flex_shrink: 0.0,
            ..default()
        };
        self.nest(node, content)
    }

    /// Columns of equal width.
    pub fn grid(&mut self, columns: u16, content: impl FnOnce(&mut Self)) -> Widget<'_> {
        let node = Node {
            display: Display::Grid,
            grid_template_columns: RepeatedGridTrack::flex(columns, 1.0),
            column_gap: px(palette::GAP),
            row_gap: px(palette::GAP),
            flex_shrink: 0.0,
            ..default()
        };
        self.nest(node, content)
    }

    /// Tool buttons, in rows of three or four that each fill the width.
    pub fn tools(&mut self, content: impl FnOnce(&mut Self)) {
        self.row(palette::TIGHT, content)
            .style(|node| node.flex_wrap = FlexWrap::Wrap)
            .0
            .queue(|mut row: EntityWorldMut| {
                let tools = row.get::<Children>().map_or(Vec::new(), |it| it.to_vec());
                let across = tools.len().div_ceil(tools.len().div_ceil(4).max(1));
                row.world_scope(|world| {
                    for tool in tools {
                        if let Some(mut node) = world.get_mut::<Node>(tool) {
                            (node.flex_grow, node.flex_basis) =
                                (1.0, percent(90.0 / across as f32));
                        }
                    }
                });
            });
    }

    pub fn font(&self, kind: Type) -> (TextFont, TextColor) {
        let fonts = self.get::<Fonts>();
        let font = match kind {
            Type::Body | Type::Small => fonts.regular(kind.size()),
            Type::Label => fonts.bold(kind.size()),
            _ => fonts.display(kind.size()),
        };
        let color = match kind {
            Type::Small => self.inks.muted,
            _ => self.inks.text,
        };
        (font, TextColor(color))
    }

    pub fn text(&mut self, kind: Type, text: impl Into<String>) -> Widget<'_> {
        let font = self.font(kind);
        // No minimum size: Bevy would measure the text as exactly that large.
        let is_thin = self.inks == Inks::ON_PAPER && matches!(kind, Type::Body | Type::Small);
        // Blended in linear light, thin dark strokes on a light ground fade. Drawing them twice mends that.
        let second_coat = TextShadow {
            offset: Vec2::ZERO,
            color: font.1.0,
        };
        let mut text = self.node(default()).with((Text::new(text), font));
        text.0.insert_if(second_coat, || is_thin);
        text
    }

    pub fn say(&mut self, kind: Type, message: Msg) -> Widget<'_> {
        self.text(kind, self.t(message))
    }

    pub fn picture(&mut self, image: impl Into<ImageNode>, size: Vec2) -> Widget<'_> {
        let node = Node {
            width: px(size.x),
            height: px(size.y),
            flex_shrink: 0.0,
            ..default()
        };
        self.node(node).with(image.into())
    }

    pub fn icon(&mut self, icon: Icon, size: f32, color: Color) -> Widget<'_> {
        let image = ImageNode::new(self.get::<Art>().icon(icon)).with_color(color);
        self.picture(image, Vec2::splat(size))
    }

    pub fn stars(&mut self, earned: u8, size: f32) -> Widget<'_> {
        let spoken = self.t(stars_of(earned));
        self.row(0.0, |ui| {
            for star in 0..3 {
                ui.picture(ui.get::<Art>().star(star < earned), Vec2::splat(size));
            }
        })
        .role(accesskit::Role::Label, spoken)
    }
}
