//! A daily's result as a few lines for a chat, and the link in them as a friend opens it.

use bevy::prelude::*;

use super::daily_name;
use crate::{
    game::{
        ground::{clock::Today, platform},
        kit::{action::Action, builder::Ui},
        screens::{rounds::choice::Choose, sharing::handover},
        services::{
            active_profile::{ActiveProfile, ActiveSettings},
            notice::Notice,
            text::{formats::clock_face, message::Msg},
        },
    },
    profile::{DailyCard, Tempo},
};

/// The text and the link are both made from the one card, so they describe the same run.
pub fn share_card(ui: &Ui, card: &DailyCard) -> Action {
    let heading = format!("{} {}", ui.t(Msg::GameName), daily_name(ui, card.date));
    let stars = match card.stars {
        0 => "⌛".to_owned(),
        stars => "⭐".repeat(stars.into()),
    };
    let pace = if card.ghost.is_some() { "" } else { " 🍵" };
    let square = |tempo: &Tempo| match tempo {
        Tempo::Swift => '🟩',
        Tempo::Steady => '🟨',
        Tempo::Slow => '🟧',
        Tempo::Relaxed => '🟦',
        Tempo::Missed => '⬛',
    };
    let strip: String = card.tempos.iter().map(square).collect();
    let link = platform::shareable(card.encode(&ui.get::<ActiveSettings>().nickname));
    let text = format!(
        "{heading}\n{stars} {}{pace}\n{strip}\n{link}",
        clock_face(card.time_ms)
    );
    Action::run_with(handover::share, (text, Msg::ResultCopied))
}

/// Starts the player's own attempt at that day's board, against the friend's ghost.
pub fn accept(
    In(card): In<DailyCard>,
    today: Res<Today>,
    mut profile: ResMut<ActiveProfile>,
    mut commands: Commands,
) {
    // A friend further east may be a day ahead, but nobody is two.
    if (card.date - **today).num_days() > 1 {
        return commands.trigger(Notice::warning(Msg::DailyNotYet {
            date: card.date.to_string().into(),
        }));
    }
    let date = card.date;
    profile.meet_friend(card);
    commands.trigger(Choose::Daily(date));
}
