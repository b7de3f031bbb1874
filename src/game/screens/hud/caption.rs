//! The line under the board: the level's rules, or for a while a remark on what just happened.

use std::time::Duration;

use bevy::prelude::*;

use super::plan::Plan;
use crate::{
    game::{
        board::{
            highlights::Reason,
            layout::{Drawing, Layout},
        },
        ground::{clock::Now, frame::FrameSet, pace::Pace},
        kit::{
            builder::{Type, Ui},
            materials::Material,
            palette::{self, RADIUS},
        },
        play::{
            announcements::{Advised, Blocked, Declined, Played, Refused},
            hints::{HintSearch, Spoiled},
            on_board::Play,
            racing::Racing,
            records::{DailyAttempt, ToBeat},
            room::Room,
            setup::Setup,
        },
        services::{
            active_profile::ActiveProfile,
            level_rules::Rule,
            sound::Sound,
            speech::Say,
            text::{
                levels::{cover_rule, lesson_key},
                locale::Locale,
                message::Msg,
                race::prop_words,
            },
        },
    },
    round::{Denied, Mode, Outcome, Request},
    rules::Refusal,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(on_played)
        .add_observer(on_refused)
        .add_observer(on_blocked)
        .add_observer(on_declined)
        .add_observer(on_advised)
        .add_observer(on_spoiled)
        .add_observer(on_daily)
        .add_systems(Update, write.after(Drawing::Layout).in_set(FrameSet::Draw));
}

/// For how many seconds a passing remark hides the rules.
const PASSING: f32 = 3.5;

/// Larger tiles than this many logical pixels can be zoomed too, but need not be.
const ZOOM_TIP_BELOW: f32 = 27.0;

/// On a board. It goes when the position changes, at the latest.
#[derive(Component)]
pub struct Remark {
    message: Msg,
    until: Option<Now>,
    is_spoken: bool,
}

impl Remark {
    fn lasting(message: Msg) -> Self {
        debug!("caption {}", message.key());
        Self {
            message,
            until: None,
            is_spoken: true,
        }
    }

    pub fn passing(message: Msg, now: Now) -> Self {
        Self {
            until: Some(now.plus(PASSING)),
            ..Self::lasting(message)
        }
    }

    /// For what a screen reader is told in another way.
    pub fn unspoken(mut self) -> Self {
        self.is_spoken = false;
        self
    }
}

#[derive(Component)]
struct Caption;

pub fn build(ui: &mut Ui, setup: &Setup, plan: &Plan) {
    if setup.mode == Mode::Tutorial {
        let is_large = ui.viewport.room().x > 900.0;
        ui.column(0.0, |ui| {
            ui.text(if is_large { Type::Figure } else { Type::Body }, "")
                .centred()
                .with(Caption);
        })
        .made_of(Material::Plaque)
        .padded(18.0, 10.0)
        .style(|node| node.max_width = percent(100));
    } else {
        let kind = if plan.has_short_caption() {
            Type::Small
        } else {
            Type::Body
        };
        ui.column(0.0, |ui| _ = ui.text(kind, "").centred().with(Caption))
            .with(BackgroundColor(palette::NIGHT.with_alpha(0.78)))
            .padded(12.0, 1.0)
            .style(|node| {
                (node.max_width, node.border_radius) = (percent(100), BorderRadius::all(px(RADIUS)))
            });
    }
}

/// What a race has to say is not about the position, and runs its time.
fn on_played(
    played: On<Played>,
    races: Query<&Remark, With<Racing>>,
    plays: Query<&Play>,
    now: Res<Now>,
    mut commands: Commands,
) {
    let stays = races.get(played.board).is_ok_and(|it| it.until.is_some());
    if played.has_changed_the_board() && !stays {
        commands.entity(played.board).remove::<Remark>();
    }
    if played.outcomes.contains(&Outcome::Reshuffled)
        && let Some(lives) = plays.get(played.board).ok().and_then(|it| it.lives_left())
    {
        let lost = Msg::LifeLost {
            lives: lives.into(),
        };
        commands
            .entity(played.board)
            .insert(Remark::passing(lost, *now));
    }
    if let Some(Outcome::Earned(prop)) = played.outcomes.last() {
        commands
            .entity(played.board)
            .insert(Remark::passing(prop_words(*prop).1, *now));
    }
}

fn on_daily(
    shown: On<Add, DailyAttempt>,
    boards: Query<(&DailyAttempt, &ToBeat)>,
    profile: Res<ActiveProfile>,
    locale: Res<Locale>,
    now: Res<Now>,
    mut commands: Commands,
) -> Result {
    let (attempt, to_beat) = boards.get(shown.entity)?;
    let message = match attempt.counts {
        _ if let Some(card) = &to_beat.friend => locale.friends_result(card),
        true => Msg::DailyCounts,
        false if profile.records().has_piece(attempt.date) => Msg::DailyIsPractice,
        false => Msg::DailyForPiece,
    };
    (commands.entity(shown.entity)).insert(Remark::passing(message, *now));
    Ok(())
}

fn on_refused(refused: On<Refused>, now: Res<Now>, mut commands: Commands) {
    let message = match refused.refusal {
        Refusal::TooManyTurns(_) => Msg::RefusedTurns,
        Refusal::WalledIn { .. } => Msg::RefusedWalledIn,
    };
    commands
        .entity(refused.board)
        .insert(Remark::passing(message, *now));
}

fn on_blocked(blocked: On<Blocked>, now: Res<Now>, mut commands: Commands) {
    if let Some(rule) = cover_rule(blocked.cover) {
        commands
            .entity(blocked.board)
            .insert(Remark::passing(rule, *now));
    }
}

fn on_declined(declined: On<Declined>, now: Res<Now>, mut commands: Commands) {
    let message = match declined.reason {
        Denied::NoneLeft if declined.request == Request::Hint => Msg::NoHintsLeft,
        Denied::NoneLeft if matches!(declined.request, Request::Prop(_)) => Msg::RuleProps,
        Denied::NoneLeft => Msg::NoReshufflesLeft,
        Denied::FixedPuzzle => Msg::PuzzleNotReshuffled,
        Denied::CountsMoves => Msg::MovesNotReshuffled,
        Denied::NoSafeMove => Msg::PropKept,
        Denied::NothingToUndo => Msg::NothingToUndo,
        Denied::NothingToRedo => Msg::NothingToRedo,
        Denied::NoTimeToUndo => Msg::NoTimeToUndo,
        Denied::InARun => Msg::NoUndoInRun,
        Denied::Racing => Msg::NoHelpInRace,
        _ => return,
    };
    commands
        .entity(declined.board)
        .insert(Remark::passing(message, *now));
    commands.write_message(Sound::Refuse);
}

fn on_advised(advised: On<Advised>, mut commands: Commands) {
    commands
        .entity(advised.board)
        .insert(Remark::lasting(match advised.reason {
            Reason::Safe => Msg::HintSafe,
            Reason::Unsure => Msg::HintUnsure,
            Reason::Spoiler if advised.pair.is_some() => Msg::RewoundSpoiler,
            Reason::Spoiler => Msg::Rewound,
        }));
}

fn on_spoiled(_: On<Spoiled>, board: Single<Entity, With<Setup>>, mut commands: Commands) {
    commands
        .entity(*board)
        .insert(Remark::lasting(Msg::SpoiledTitle));
}

fn write(
    caption: Single<(&mut Text, &ChildOf), With<Caption>>,
    mut plates: Query<&mut Visibility>,
    board: Single<(&Play, Ref<Setup>, &Layout, &Plan, Option<Ref<Remark>>)>,
    mut sayings: MessageWriter<Say>,
    searches: Query<(), With<HintSearch>>,
    rooms: Query<&Room>,
    locale: Res<Locale>,
    now: Res<Now>,
    mut pace: ResMut<Pace>,
) {
    let (play, setup, layout, plan, remark) = board.into_inner();
    let is_remark_new = remark.as_ref().is_some_and(Ref::is_changed);
    let remark = remark
        .as_deref()
        .filter(|it| it.until.is_none_or(|until| *now < until));
    if let Some(until) = remark.and_then(|it| it.until) {
        pace.wake_in(Duration::from_secs_f32(until.since(*now)));
    }
    let lesson = || locale.look_up(&lesson_key(setup.lesson()?));
    let text = match remark {
        // The question about it stands in this place.
        _ if play.is_stuck() || play.is_won() => String::new(),
        _ if rooms.iter().any(|it| !it.is_connected) => locale.get(&Msg::ReconnectingInRace),
        _ if !searches.is_empty() => locale.get(&Msg::Thinking),
        Some(remark) => locale.get(&remark.message),
        None => lesson().unwrap_or_else(|| {
            let rules = Rule::of(&setup.level, layout.is_turned).into_iter();
            let rules = rules.filter(|it| !(play.is_relaxed() && it.needs_clock()));
            let mut notes: Vec<String> = rules.map(|rule| locale.get(&rule.message())).collect();
            if layout.pitch < ZOOM_TIP_BELOW && play.revision() == 0 {
                notes.push(locale.get(&Msg::ZoomTip));
            }
            notes.truncate(if plan.has_short_caption() { 1 } else { 2 });
            notes.join("  ·  ")
        }),
    };
    let (mut caption, plate) = caption.into_inner();
    // A remark is said each time that it is made, and the rules only at first.
    let is_news = match remark {
        _ if rooms.iter().any(|it| !it.is_connected) => caption.0 != text,
        Some(remark) => remark.is_spoken && (is_remark_new || caption.0 != text),
        None => setup.is_added(),
    };
    if is_news && !text.is_empty() {
        sayings.write(Say(text.clone()));
    }
    if let Ok(mut plate) = plates.get_mut(plate.parent()) {
        plate.set_if_neq(if text.is_empty() {
            Visibility::Hidden
        } else {
            Visibility::Inherited
        });
    }
    caption.set_if_neq(Text(text));
}
