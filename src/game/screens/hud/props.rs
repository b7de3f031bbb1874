//! The props that a level's own combos earn. The next one fills with colour as the combo grows.

use bevy::prelude::*;

use crate::{
    game::{
        ground::{clock::Now, frame::FrameSet},
        kit::{
            builder::{Type, Ui},
            materials::Material,
            palette::{self, TIGHT},
            style::Look,
            transition::Entrance,
        },
        play::{countdown::Countdown, on_board::Play, setup::Setup},
        services::{
            art::{loading::Loading, race::prop_picture},
            input::intent::Intent,
            text::message::Msg,
        },
    },
    round::{Hand, Prop, Round},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.after(FrameSet::Build).before(FrameSet::Draw));
}

const SIDE: f32 = 28.0;
const SHADOW: Color = Color::srgba(0.5, 0.5, 0.5, 0.3);

/// A button for one slot of the hand, and what it shows.
#[derive(Component)]
struct LevelPropSlot(usize, Option<SlotContent>);

#[derive(Clone, Copy, PartialEq)]
enum SlotContent {
    Nothing,
    Held(Prop),
    /// With the length of the combo that is working towards it.
    Coming(Prop, u32),
}

impl SlotContent {
    fn of(round: &Round, slot: usize, at_ms: u64) -> Self {
        let coming = round
            .next_prop()
            .filter(|_| round.hand().empty_slot() == Some(slot));
        match (round.hand().in_slot(slot), coming) {
            (Some(prop), _) => Self::Held(prop),
            (None, Some(prop)) => Self::Coming(prop, round.combo(at_ms).map_or(0, |it| it.length)),
            (None, None) => Self::Nothing,
        }
    }
}

/// A part of the slot that it lies in.
#[derive(Component, Clone, Copy, PartialEq)]
enum PropPart {
    Shadow,
    /// Shows as much of the picture within it as is earned, from the bottom up.
    Window,
    Picture,
    Words,
}

pub(super) fn build(ui: &mut Ui, place: Rect) {
    let is_wide = place.width() > 300.0;
    ui.row(TIGHT, |ui| {
        for slot in 0..Hand::SLOTS {
            let label = Msg::PropNumber {
                number: (slot + 1).into(),
            };
            ui.jade_button(label, Intent::Prop(slot), |ui| content(ui))
                .id(format!("prop {}", slot + 1))
                .with(LevelPropSlot(slot, None))
                .enabled(false)
                .grow()
                .padded(2.0, 0.0)
                .style(move |node| {
                    (node.height, node.min_height, node.max_width) = (percent(100), px(0), px(130));
                    (node.column_gap, node.row_gap) = (px(TIGHT), px(0));
                    if !is_wide {
                        node.flex_direction = FlexDirection::Column;
                    }
                });
        }
    })
    .centred()
    .at(place);
}

fn content(ui: &mut Ui) {
    let size = Vec2::splat(SIDE);
    ui.row(0.0, |ui| {
        ui.picture(ImageNode::default(), size)
            .with(PropPart::Shadow);
        let window = Node {
            position_type: PositionType::Absolute,
            bottom: px(0),
            width: px(SIDE),
            align_items: AlignItems::End,
            overflow: Overflow::clip(),
            ..default()
        };
        ui.nest(window, |ui| {
            _ = ui
                .picture(ImageNode::default(), size)
                .with(PropPart::Picture)
        })
        .with(PropPart::Window);
    });
    ui.text(Type::Small, "")
        .color(palette::IVORY)
        .with(PropPart::Words)
        .one_line();
}

fn show(
    play: Single<&Play, With<Setup>>,
    mut slots: Query<(Entity, &mut LevelPropSlot, &mut Look)>,
    children: Query<&Children>,
    mut parts: Query<(
        Entity,
        &PropPart,
        &mut Node,
        Option<&mut ImageNode>,
        Option<&mut Text>,
    )>,
    countdown: Res<Countdown>,
    loading: Res<Loading>,
    now: Res<Now>,
    mut commands: Commands,
) {
    for (button, mut slot, mut look) in &mut slots {
        let content = SlotContent::of(&play, slot.0, countdown.played_ms());
        let before = slot.1.replace(content);
        if before == Some(content) {
            continue;
        }
        let (prop, share, words) = match content {
            SlotContent::Nothing => (None, 0.0, String::new()),
            SlotContent::Held(prop) => (Some(prop), 1.0, String::new()),
            SlotContent::Coming(prop, combo) => {
                let needed = Prop::next_earned_at(combo);
                (
                    Some(prop),
                    combo as f32 / needed as f32,
                    format!("{combo}/{needed}"),
                )
            }
        };
        // One that is coming is not disabled, which would fade it. Pressed, it says how it is earned.
        let is_held = matches!(content, SlotContent::Held(_));
        look.enabled = prop.is_some();
        look.material = Some(if is_held {
            Material::Jade
        } else {
            Material::Ebony
        });
        let picture = prop.map_or_else(default, |it| prop_picture(it, &loading));
        let mut parts = parts.iter_many_mut(children.iter_descendants(button));
        while let Some((entity, part, mut node, image, text)) = parts.fetch_next() {
            match (part, image, text) {
                (PropPart::Shadow, Some(mut image), _) => {
                    *image = picture.clone().with_color(SHADOW)
                }
                (PropPart::Picture, Some(mut image), _) => *image = picture.clone(),
                (PropPart::Window, ..) => {
                    node.height = percent(100.0 * share);
                    if is_held && before.is_some() {
                        commands.entity(entity).insert(Entrance::Bounce(*now));
                    }
                }
                (PropPart::Words, _, Some(mut text)) => text.0.clone_from(&words),
                _ => {}
            }
        }
    }
}
