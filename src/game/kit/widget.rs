//! Adjusting a node that has just been built.

use bevy::prelude::*;

use super::{focus::FirstFocus, style::Look};

/// A node just built, for adjusting.
pub struct Widget<'a>(pub EntityCommands<'a>);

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
}
