//! The languages, each under its own name.

use bevy::prelude::*;

use super::settings_page::change;
use crate::game::{
    kit::{
        action::Action,
        builder::{Type, Ui},
        palette::TIGHT,
    },
    services::{
        active_profile::ActiveSettings,
        text::{choice::AskedLanguage, language::Language, message::Msg},
    },
};

/// `None` follows the system.
fn chosen(ui: &Ui) -> Option<Language> {
    let asked = ui.get::<AskedLanguage>().0.as_deref();
    let tag = asked.or(ui.get::<ActiveSettings>().language.as_deref())?;
    Some(Language::from_tag(tag).unwrap_or(Language::English))
}

pub fn shown(ui: &Ui) -> String {
    chosen(ui).map_or_else(|| ui.t(Msg::LanguageSystem), |it| it.own_name().to_owned())
}

pub fn build(ui: &mut Ui) {
    ui.page(Msg::Language, 560.0, |ui| {
        ui.grid(ui.cards_across(560.0, 150.0).max(2), |ui| {
            for language in [None].into_iter().chain(Language::ALL.map(Some)) {
                offer(ui, language);
            }
        })
        .style(|node| (node.column_gap, node.row_gap) = (px(TIGHT), px(TIGHT)));
    });
}

fn offer(ui: &mut Ui, language: Option<Language>) {
    let name = language.map_or_else(|| ui.t(Msg::LanguageSystem), |it| it.own_name().to_owned());
    // A system may lack the font for these, so they are named in the language on screen too.
    let translated = match language {
        Some(Language::Simplified) => Some(Msg::LanguageZhHans),
        Some(Language::Traditional) => Some(Msg::LanguageZhHant),
        Some(Language::Japanese) => Some(Msg::LanguageJa),
        Some(Language::Korean) => Some(Msg::LanguageKo),
        _ => None,
    };
    let translated = translated.map(|it| ui.t(it)).filter(|it| *it != name);
    let id = format!("language-{}", language.map_or("system", Language::tag));
    let choose =
        Action::change(|asked: &mut AskedLanguage| asked.0 = None).then(change(move |it| {
            it.language = language.map(|it| it.tag().to_owned())
        }));
    let is_chosen = language == chosen(ui);
    ui.pressable(&id, name.clone(), choose, |ui| {
        ui.name(Type::Button, name, 1);
        if let Some(translated) = translated {
            ui.name(Type::Small, translated, 2).centred();
        }
    })
    .stacked()
    .style(|node| (node.min_width, node.min_height, node.row_gap) = (px(0), px(60), px(0)))
    .chosen(is_chosen)
    .focused(is_chosen);
}
