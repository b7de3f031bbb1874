//! Making a room, or joining one by its code or its link.

use bevy::prelude::*;

use crate::{
    game::{
        ground::platform,
        kit::{
            action::Action,
            builder::{Type, Ui},
            palette::{GAP, TIGHT},
        },
        play::room::{LeftRoom, Room, Ticket},
        screens::{
            menus::menu::{Menu, OpenMenu},
            rounds::leaving::GoHome,
            sharing::{challenge::nickname_field, handover},
        },
        services::{
            active_profile::ActiveSettings,
            art::{Icon, race::guest_portrait},
            notice::Notice,
            text::message::Msg,
        },
    },
    race::live::{BadInvitation, Invitation, RoomView, ServerAddress},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<TypedInvitation>()
        .add_observer(accept)
        .add_observer(|_: On<Add, Room>, mut commands: Commands| commands.trigger(GoHome))
        .add_observer(keep_invitation)
        .add_systems(Update, remember_server);
}

/// A challenge may be put here too, and its link is the longest.
const LONGEST_INVITATION: usize = 8_500;

#[derive(Resource, Default)]
struct TypedInvitation(String);

/// Joins the invitation's room. One that names only a server makes a new room there.
#[derive(Event, Clone)]
pub struct Accept(pub Invitation);

/// What the player has put under Join.
#[derive(Event)]
pub struct Entered(pub String);

/// The site's own, or else the one that was used last.
fn known_server(settings: &ActiveSettings) -> Option<ServerAddress> {
    let named = [platform::server_of_site(), settings.server.clone()];
    (named.into_iter().flatten()).find_map(|it| ServerAddress::read(&it))
}

fn accept(invitation: On<Accept>, settings: Res<ActiveSettings>, mut commands: Commands) {
    let Invitation { server, code } = invitation.0.clone();
    match server.or_else(|| known_server(&settings)) {
        Some(server) => commands.trigger(Ticket {
            server,
            code,
            secret: None,
            podium_seen: 0,
        }),
        None => commands.trigger(Notice::warning(Msg::CodeNeedsServer)),
    }
}

/// Accepts an invitation that was read from a text, or says what is wrong with it.
pub fn accept_read(read: Result<Invitation, BadInvitation>, commands: &mut Commands) {
    match read {
        Ok(invitation) => {
            if invitation.code.is_none() {
                commands.trigger(Notice::news(Msg::AddressMakesRoom));
            }
            commands.trigger(Accept(invitation));
        }
        Err(BadInvitation::DamagedLink) => commands.trigger(Notice::warning(Msg::RoomLinkDamaged)),
        Err(BadInvitation::SomethingElse) => {
            commands.trigger(Notice::warning(Msg::NotAnInvitation))
        }
    }
}

fn accept_typed(typed: Res<TypedInvitation>, mut commands: Commands) {
    commands.trigger(Entered(typed.0.clone()));
}

/// After a lost connection, Join leads back in.
fn keep_invitation(left: On<LeftRoom>, mut typed: ResMut<TypedInvitation>) {
    if let Some(code) = &left.ticket.code
        && left.why.is_some_and(|why| !why.is_final())
    {
        typed.0 = left.ticket.server.link(code, None);
    }
}

fn remember_server(room: Single<&Room, Changed<Room>>, mut settings: ResMut<ActiveSettings>) {
    let server = Some(room.ticket.server.to_string());
    if room.is_connected && settings.server != server {
        settings.server = server;
    }
}

pub fn build(ui: &mut Ui) {
    let server = known_server(ui.get());
    ui.page(Msg::RaceFriends, 460.0, |ui| {
        ui.column(GAP, |ui| {
            ui.row(TIGHT, |ui| {
                for look in 0..RoomView::SEATS as u8 {
                    ui.picture(guest_portrait(look, ui.get()), Vec2::splat(42.0));
                }
            })
            .centred();
            match server {
                Some(server) => making(ui, server),
                None => without_server(ui),
            }
        });
        ui.section(ui.t(Msg::JoinRoom), |ui| {
            let typed = &ui.get::<TypedInvitation>().0;
            ui.field(Msg::CodeOrLink, typed, LONGEST_INVITATION, |text| {
                Action::change(move |it: &mut TypedInvitation| it.0.clone_from(&text))
            });
            ui.row(GAP, |ui| {
                ui.quiet_button(Icon::Paste, Msg::PasteLink, Action::run(handover::paste))
                    .grow();
                ui.button(Icon::Next, Msg::Join, Action::run(accept_typed))
                    .grow();
            });
        });
    });
}

fn making(ui: &mut Ui, server: ServerAddress) {
    ui.say(Type::Body, Msg::RoomExplained).centred();
    nickname_field(ui);
    let host = server.host().to_owned().into();
    let (server, code) = (Some(server), None);
    ui.button(
        Icon::Friends,
        Msg::MakeRoom,
        Accept(Invitation { server, code }),
    )
    .primary()
    .style(|node| node.height = px(56));
    ui.name(Type::Small, ui.t(Msg::OnServer { server: host }), 2)
        .centred();
}

fn without_server(ui: &mut Ui) {
    ui.say(Type::Body, Msg::HowToHost).centred();
    let to_rivals = Action::from(GoHome).then(OpenMenu(Menu::Race));
    ui.button(Icon::Computer, Msg::RaceComputers, to_rivals)
        .primary()
        .style(|node| node.height = px(56));
}
