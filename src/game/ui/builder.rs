//! Builds rows, columns, texts and pictures.

use bevy::{ecs::world::CommandQueue, prelude::*};

use super::{FirstFocus, Layer, Live, LiveEnabled, palette, style::Look};
use crate::game::{
    art::Art,
    store::Preferences,
    text::{Argument, Fonts, Locale},
    window::Viewport,
};

/// Adds nodes under a current parent.
pub(in crate::game) struct Ui<'w> {
    pub world: &'w World,
    pub viewport: Viewport,
    pub(super) layer: Layer,
    commands: Commands<'w, 'w>,
    parent: Entity,
}

/// The type scale.
#[derive(Clone, Copy)]
pub(in crate::game) enum Type {
    Display,
    Title,
    Figure,
    Label,
    Body,
    Small,
}

impl<'w> Ui<'w> {
    pub(super) fn new(
        world: &'w World,
        queue: &'w mut CommandQueue,
        parent: Entity,
        layer: Layer,
    ) -> Self {
        Self {
            world,
            viewport: *world.resource(),
            layer,
            commands: Commands::new(queue, world),
            parent,
        }
    }

    pub fn get<R: Resource>(&self) -> &'w R {
        self.world.resource()
    }

    /// The message of this key.
    pub fn t(&self, key: &str) -> String {
        self.get::<Locale>().get(key)
    }

    pub fn t_with(&self, key: &str, arguments: &[Argument]) -> String {
        self.get::<Locale>().with(key, arguments)
    }

    pub fn node(&mut self, node: Node) -> Widget<'_> {
        Widget(self.commands.spawn((node, ChildOf(self.parent))))
    }

    /// A node with content.
    pub fn nest(&mut self, node: Node, content: impl FnOnce(&mut Self)) -> Widget<'_> {
        let entity = self.node(node).0.id();
        let outer = std::mem::replace(&mut self.parent, entity);
        content(self);
        self.parent = outer;
        Widget(self.commands.entity(entity))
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

    /// Buttons two to a row, with an odd one out across both.
    pub fn two_abreast(&mut self, content: impl FnOnce(&mut Self)) {
        self.grid(2, content).0.queue(|mut grid: EntityWorldMut| {
            let children = grid.get::<Children>().filter(|it| it.len() % 2 == 1);
            if let Some(last) = children.and_then(|it| it.last().copied()) {
                grid.world_scope(|world| {
                    if let Some(mut node) = world.get_mut::<Node>(last) {
                        node.grid_column = GridPlacement::span(2);
                    }
                });
            }
        });
    }

    pub fn font(&self, kind: Type) -> (TextFont, TextColor) {
        let fonts = self.get::<Fonts>();
        let font = match kind {
            Type::Display => fonts.bold(44.0),
            Type::Title => fonts.bold(26.0),
            Type::Figure => fonts.bold(20.0),
            Type::Label => fonts.bold(15.0),
            Type::Body => fonts.regular(15.0),
            Type::Small => fonts.regular(13.0),
        };
        let color = match kind {
            _ if self.get::<Preferences>().high_contrast => Color::WHITE,
            Type::Small => palette::MUTED,
            _ => palette::IVORY,
        };
        (font, TextColor(color))
    }

    pub fn text(&mut self, kind: Type, text: impl Into<String>) -> Widget<'_> {
        let font = self.font(kind);
        // No minimum size: Bevy would measure the text as exactly that large.
        self.node(default()).with((Text::new(text), font))
    }

    /// The message of a key, as a text.
    pub fn say(&mut self, kind: Type, key: &str) -> Widget<'_> {
        let text = self.t(key);
        self.text(kind, text)
    }

    /// A text that follows the game.
    pub fn live(
        &mut self,
        kind: Type,
        text: impl Fn(&World) -> String + Send + Sync + 'static,
    ) -> Widget<'_> {
        let first = text(self.world);
        self.text(kind, first).with(Live(Box::new(text)))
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

    pub fn icon(&mut self, name: &str, size: f32, color: Color) -> Widget<'_> {
        let image = ImageNode::new(self.get::<Art>().icon(name)).with_color(color);
        self.picture(image, Vec2::splat(size))
    }

    pub fn stars(&mut self, earned: u8, size: f32) -> Widget<'_> {
        self.row(0.0, |ui| {
            for star in 0..3 {
                ui.picture(ui.get::<Art>().star(star < earned), Vec2::splat(size));
            }
        })
    }
}

/// A node just built, for adjusting.
pub(in crate::game) struct Widget<'a>(pub(super) EntityCommands<'a>);

impl Widget<'_> {
    pub fn with(mut self, bundle: impl Bundle) -> Self {
        self.0.insert(bundle);
        self
    }

    fn edit<C: Component<Mutability = bevy::ecs::component::Mutable>>(
        mut self,
        change: Box<dyn FnOnce(&mut C) + Send + Sync>,
    ) -> Self {
        self.0.entry::<C>().and_modify(|mut it| change(&mut it));
        self
    }

    pub fn style(self, change: impl FnOnce(&mut Node) + Send + Sync + 'static) -> Self {
        self.edit::<Node>(Box::new(change))
    }

    /// Takes an equal share of the room that is left in its row or column.
    pub fn grow(self) -> Self {
        self.style(|node| {
            node.flex_grow = 1.0;
            node.flex_shrink = 1.0;
            node.flex_basis = px(0);
            node.min_width = px(0);
        })
    }

    pub fn width(self, width: f32) -> Self {
        self.style(move |node| node.width = px(width))
    }

    /// Centres a text, or the content of a row or column.
    pub fn centred(self) -> Self {
        self.edit::<TextLayout>(Box::new(|layout| layout.justify = Justify::Center))
            .style(|node| {
                node.align_items = AlignItems::Center;
                node.justify_content = JustifyContent::Center;
            })
    }

    /// Keeps a text to one line; its parent cuts off what does not fit.
    pub fn one_line(self) -> Self {
        self.with(TextLayout::no_wrap())
    }

    /// For a text that may hold a long word, such as a path. It takes its parent's whole width.
    pub fn breakable(self) -> Self {
        self.edit::<TextLayout>(Box::new(|it| it.linebreak = LineBreak::WordOrCharacter))
            .style(|node| node.width = percent(100))
    }

    pub fn clipped(self) -> Self {
        self.style(|node| node.overflow = Overflow::clip_x())
    }

    pub fn color(self, color: Color) -> Self {
        self.with(TextColor(color))
    }

    /// Gives this control the focus when its layer opens.
    pub fn focused(self, focused: bool) -> Self {
        if focused { self.with(FirstFocus) } else { self }
    }

    /// The button that most players want: vermilion, and focused.
    pub fn primary(self) -> Self {
        self.focused(true)
            .edit::<Look>(Box::new(|look| look.primary = true))
    }

    pub fn chosen(self, chosen: bool) -> Self {
        self.edit::<Look>(Box::new(move |look| look.chosen = chosen))
    }

    pub fn enabled(self, enabled: bool) -> Self {
        self.edit::<Look>(Box::new(move |look| look.enabled = enabled))
    }

    pub fn enabled_when(self, condition: fn(&World) -> bool) -> Self {
        self.with(LiveEnabled(condition))
    }
}
