//! A grid of so many cards that only the rows in view are built.

use std::ops::Range;

use bevy::prelude::*;

use super::{builder::Ui, palette::GAP};
use crate::game::ground::{frame::FrameSet, viewport::Viewport};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow_scrolling.in_set(FrameSet::React));
}

/// Up to this many cards are simply all built.
const FEW: usize = 48;
/// Rows that are built beyond the window's edges, so that scrolling and the focus have somewhere
/// to go before the layer is built again.
const SPARE_ROWS: usize = 4;

/// On a layer: the rows of its long grid that are built.
#[derive(Component, Default)]
pub(super) struct RowsInView(pub Range<usize>);

#[derive(Component)]
struct LongGrid {
    rows: usize,
    /// From one row to the next, in interface units.
    pitch: f32,
}

impl Ui<'_> {
    /// A card for each item. Where there are many, each is `height` units high.
    pub fn long_grid<T>(
        &mut self,
        columns: u16,
        height: f32,
        items: &[T],
        card: impl Fn(&mut Self, &T),
    ) {
        if items.len() <= FEW {
            self.grid(columns, |ui| items.iter().for_each(|item| card(ui, item)));
            return;
        }
        let (rows, pitch) = (items.len().div_ceil(columns.into()), height + GAP);
        let built = match self.layer.rows_in_view.clone() {
            wanted if wanted.is_empty() => 0..SPARE_ROWS,
            wanted => wanted,
        };
        let above = built.start.min(rows);
        self.grid(columns, |ui| {
            for item in items
                .chunks(columns.into())
                .take(built.end)
                .skip(above)
                .flatten()
            {
                card(ui, item);
            }
        })
        .with(LongGrid { rows, pitch })
        .style(move |node| {
            node.height = px(rows as f32 * pitch - GAP);
            node.padding.top = px(above as f32 * pitch);
            node.grid_auto_rows = vec![GridTrack::px(height)];
            node.align_content = AlignContent::Start;
        });
    }
}

fn follow_scrolling(
    grids: Query<(Entity, &LongGrid, &ComputedNode, &UiGlobalTransform)>,
    parents: Query<&ChildOf>,
    mut layers: Query<&mut RowsInView>,
    viewport: Res<Viewport>,
) {
    for (entity, grid, node, place) in &grids {
        let top = (place.translation.y - node.size.y / 2.0) * node.inverse_scale_factor;
        let row_at = |y: f32| (((y - top) / grid.pitch) as usize).min(grid.rows);
        let (first, last) = (row_at(0.0), row_at(viewport.room().y));
        let around = |spare: usize| first.saturating_sub(spare)..last + 1 + spare;
        if let Ok(mut built) = layers.get_mut(parents.root_ancestor(entity))
            && (around(1).start < built.0.start || around(1).end > built.0.end)
        {
            built.0 = around(SPARE_ROWS);
        }
    }
}
