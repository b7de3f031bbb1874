//! The player's props, which take the place of the buttons for help.

use bevy::prelude::*;

use crate::{
    game::{
        ground::frame::FrameSet,
        kit::{
            builder::{Type, Ui},
            materials::Material,
            palette::{self, GAP, TIGHT},
            style::Look,
        },
        play::racing::Racing,
        screens::hud::{
            buttons::{Slots, menu_button},
            figures,
        },
        services::{
            art::{Art, Icon, loading::Loading, race::prop_picture},
            input::intent::Intent,
            text::{locale::Locale, message::Msg, race::prop_words},
        },
    },
    race::Race,
    round::{Hand, Prop},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.after(FrameSet::Build).before(FrameSet::Draw));
}

/// A button for one place of the hand, and the prop that it shows.
#[derive(Component)]
struct PropSlot(usize, Option<Prop>);

pub fn build(ui: &mut Ui, race: &Race, place: Rect, beside: bool) {
    let is_large = beside && !ui.viewport.is_low();
    let slots = |ui: &mut Ui| {
        (0..Hand::SLOTS)
            .filter(|_| race.has_props())
            .for_each(|it| slot(ui, it, is_large, beside))
    };
    let menu = Slots::new(place, beside).menu.size();
    if beside {
        ui.column(GAP, |ui| {
            menu_button(ui).style(move |node| node.height = px(menu.y));
            ui.column(TIGHT, slots);
            figures::combo_plaque(ui);
        })
        .at(place)
        .style(|node| node.justify_content = JustifyContent::SpaceBetween);
    } else {
        ui.row(TIGHT, |ui| {
            menu_button(ui).width(menu.x);
            slots(ui);
            ui.row(0.0, |ui| figures::combo(ui, Type::Button))
                .centred()
                .width(58.0);
        })
        .at(place)
        .style(|node| node.justify_content = JustifyContent::SpaceBetween);
    }
}

fn slot(ui: &mut Ui, place: usize, is_large: bool, beside: bool) {
    let label = Msg::PropNumber {
        number: (place + 1).into(),
    };
    let name = if ui.viewport.is_slim() {
        Display::None
    } else {
        Display::Flex
    };
    ui.jade_button(label, Intent::Prop(place), |ui| {
        ui.picture(
            awaited(ui.get()),
            Vec2::splat(if is_large { 48.0 } else { 28.0 }),
        );
        ui.text(if is_large { Type::Label } else { Type::Small }, "")
            .color(Color::WHITE)
            .one_line()
            .style(move |node| node.display = name);
        ui.row(0.0, |ui| _ = ui.text(Type::Label, (place + 1).to_string()))
            .at(Rect::new(9.0, 4.0, 21.0, 22.0));
    })
    .id(format!("prop {}", place + 1))
    .with(PropSlot(place, None))
    .enabled(false)
    .stacked()
    .style(move |node| {
        (node.row_gap, node.height) = (px(0), px(if is_large { 88 } else { 54 }));
        if !beside {
            (node.flex_grow, node.flex_basis, node.max_width) = (1.0, px(0), px(150));
        }
    });
}

/// An empty slot shows the combo's flame, which is what fills it.
fn awaited(art: &Art) -> ImageNode {
    ImageNode::new(art.icon(Icon::Flame)).with_color(palette::GOLD.with_alpha(0.2))
}

fn show(
    race: Single<&Racing>,
    mut slots: Query<(&mut PropSlot, &mut Look, &Children)>,
    mut pictures: Query<&mut ImageNode>,
    mut names: Query<&mut Text>,
    art: Res<Art>,
    loading: Res<Loading>,
    locale: Res<Locale>,
) -> Result {
    for (mut slot, mut look, content) in &mut slots {
        let held = race.seats()[Race::PLAYER].hand().in_slot(slot.0);
        let is_usable = race.usable_props(Race::PLAYER).any(|it| it.slot == slot.0);
        let material = held.map_or(Material::Ebony, |_| Material::Jade);
        if look.material != Some(material) {
            look.material = Some(material);
        }
        look.map_unchanged(|it| &mut it.enabled)
            .set_if_neq(is_usable);
        if slot.1 != held {
            slot.1 = held;
            *pictures.get_mut(content[0])? =
                held.map_or_else(|| awaited(&art), |it| prop_picture(it, &loading));
            names.get_mut(content[1])?.0 =
                held.map_or_else(default, |it| locale.get(&prop_words(it).0));
        }
    }
    Ok(())
}
