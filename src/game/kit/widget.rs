//! Adjusting a node that has just been built.

use bevy::prelude::*;

use super::{
    focus::FirstFocus,
    inks::Inks,
    materials::{MadeOf, Material},
    palette::RADIUS,
    style::Look,
};

/// A node just built, for adjusting.
pub struct Widget<'a>(pub EntityCommands<'a>, pub(super) Inks);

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
            .edit::<TextShadow>(Box::new(move |coat| coat.color = color))
    }

    pub fn heading(self) -> Self {
        let color = self.1.heading;
        self.color(color)
    }

    pub fn accent(self) -> Self {
        let color = self.1.accent;
        self.color(color)
    }

    pub fn warning(self) -> Self {
        let color = self.1.warning;
        self.color(color)
    }

    /// The border is for high contrast, where it takes the picture's place.
    pub fn made_of(self, material: Material) -> Self {
        self.with(MadeOf::from(material)).style(|node| {
            (node.border, node.border_radius) = (UiRect::all(px(2)), BorderRadius::all(px(RADIUS)))
        })
    }

    pub fn padded(self, sideways: f32, upright: f32) -> Self {
        self.style(move |node| node.padding = UiRect::axes(px(sideways), px(upright)))
    }

    /// Sets a button's content one above the other.
    pub fn stacked(self) -> Self {
        self.style(|node| {
            (node.flex_direction, node.row_gap) = (FlexDirection::Column, px(2));
            (node.padding.left, node.padding.right) = (px(2), px(2));
        })
    }

    /// Gives this control the focus when its layer opens.
    pub fn focused(self, focused: bool) -> Self {
        if focused { self.with(FirstFocus) } else { self }
    }

    /// The button that most players want: lacquer, and focused.
    pub fn primary(self) -> Self {
        self.focused(true)
            .edit::<Look>(Box::new(|look| look.material = Some(Material::Lacquer)))
    }

    /// A button with no material behind its content.
    pub fn bare(self) -> Self {
        self.with(Look::bare())
    }

    pub fn chosen(self, chosen: bool) -> Self {
        self.edit::<Look>(Box::new(move |look| {
            if chosen {
                look.material = Some(Material::Gilt)
            }
        }))
    }

    pub fn enabled(self, enabled: bool) -> Self {
        self.edit::<Look>(Box::new(move |look| look.enabled = enabled))
    }
}
