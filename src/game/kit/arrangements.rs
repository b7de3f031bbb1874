//! Ways to arrange a screen's parts that follow the window's shape, so that no screen has to.

use bevy::prelude::*;

use super::{
    action::Action,
    builder::{Type, Ui},
    palette::{GAP, LOOSE, TIGHT},
    widget::Widget,
};
use crate::game::services::{art::Icon, text::message::Msg};

impl Ui<'_> {
    /// `roomy` where the window is high enough, and else `cramped`.
    pub fn by_height<T>(&self, roomy: T, cramped: T) -> T {
        if self.viewport.is_cramped() {
            cramped
        } else {
            roomy
        }
    }

    /// How wide a sheet of [`halves`](Self::halves) is at most, given what it takes side by side.
    pub fn width_for_halves(&self, side_by_side: f32) -> f32 {
        if self.viewport.is_wide() {
            side_by_side
        } else {
            460.0
        }
    }

    /// How wide each of the halves is, on a sheet of at most `widest`.
    pub fn half_width(&self, widest: f32) -> f32 {
        let whole = self.page_width(widest) - self.sheet_margins();
        match self.viewport.is_wide() {
            true => ((whole - LOOSE) / 2.0).floor(),
            false => whole.floor(),
        }
    }

    /// Two columns side by side, or in a narrow window one under the other.
    pub fn halves(&mut self, first: impl FnOnce(&mut Self), second: impl FnOnce(&mut Self)) {
        let gap = self.by_height(GAP, TIGHT);
        if !self.viewport.is_wide() {
            // A grid of one column would be as high as its texts are at their narrowest.
            self.column(gap, |ui| {
                ui.column(gap, first);
                ui.column(gap, second);
            });
            return;
        }
        self.grid(2, |ui| {
            let narrowing = |node: &mut Node| {
                (node.min_width, node.justify_content) = (px(0), JustifyContent::Center)
            };
            ui.column(gap, first).style(narrowing);
            ui.column(gap, second).style(narrowing);
        })
        .style(move |node| (node.column_gap, node.row_gap) = (px(LOOSE), px(gap)));
    }

    /// The one button that leads on a screen.
    pub fn lead(&mut self, icon: Icon, label: Msg, action: impl Into<Action>) -> Widget<'_> {
        let height = self.by_height(58.0, 50.0);
        (self.button(icon, label, action).primary()).style(move |node| node.min_height = px(height))
    }

    /// A line that leads to another page, with what is chosen there.
    pub fn way_to(
        &mut self,
        icon: Icon,
        label: Msg,
        chosen: String,
        action: impl Into<Action>,
    ) -> Widget<'_> {
        self.button_of(label.clone(), action, |ui| {
            ui.icon(icon, 20.0, ui.inks.accent);
            ui.say(Type::Label, label).one_line();
            ui.row(0.0, |ui| _ = ui.name(Type::Body, chosen, 1))
                .grow()
                .style(|node| node.justify_content = JustifyContent::End);
            ui.icon(Icon::Next, 16.0, ui.inks.muted);
        })
    }

    /// The parts of a page, of which one is shown.
    pub fn tabs<T: Copy + PartialEq>(
        &mut self,
        tabs: &[(T, Icon, Msg)],
        shown: T,
        show: impl Fn(T) -> Action,
    ) -> Widget<'_> {
        self.row(TIGHT, |ui| {
            for (tab, icon, label) in tabs.iter().cloned() {
                let is_narrow = ui.viewport.is_narrow();
                let button = ui.button_of(label.clone(), show(tab), |ui| {
                    ui.icon(icon, 18.0, ui.inks.text);
                    ui.say(if is_narrow { Type::Small } else { Type::Label }, label)
                        .one_line();
                });
                (if is_narrow { button.stacked() } else { button })
                    .chosen(tab == shown)
                    .focused(tab == shown)
                    .style(|node| node.flex_grow = 1.0);
            }
        })
    }
}
