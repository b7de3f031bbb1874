//! What is being edited.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    game::{
        kit::action::Action,
        screens::{
            levels::form::HoldsDraft,
            menus::menu::{Menu, OpenMenu, confirm},
        },
        services::{
            active_profile::ActiveProfile,
            notice::Notice,
            text::message::{Argument, Msg},
        },
    },
    level::{Draft, Level, LevelError, Mirror, Offcuts, Paint},
    profile::{DraftId, KeptDraft},
};

const MOST_UNDOS: usize = 500;

/// Exists from opening the editor to closing it, also while its level is being tried.
#[derive(Resource)]
pub struct Editor {
    pub draft: Draft,
    /// The profile's name for the draft, while it has unsaved changes.
    pub id: DraftId,
    /// The draft as it was opened or last saved; `None` if it was opened with unsaved changes.
    pub saved: Option<Draft>,
    /// The file under My Levels that it came from or went to.
    pub file: Option<String>,
    /// The text that the draft was read from or last saved as. Its comments are kept, and a file
    /// that still has it is replaced without asking.
    pub text: Vec<u8>,
    pub undos: Vec<Draft>,
    pub redos: Vec<Draft>,
    pub brush: Paint,
    pub mirror: Mirror,
    pub offcuts: Offcuts,
    /// Whether the board is shown as gravity will leave it, rather than as it is painted.
    pub shows_start: bool,
    /// Of the deal that was last tried out.
    pub tried_seed: Option<u64>,
}

/// Opens the editor on a draft, in place of any that it had.
#[derive(Event, Clone, Serialize, Deserialize)]
pub struct OpenEditor {
    pub draft: Draft,
    pub file: Option<String>,
    /// Set if the draft is unsaved work that the profile has kept.
    pub kept: Option<DraftId>,
    #[serde(default)]
    pub text: Vec<u8>,
}

impl OpenEditor {
    pub fn on(draft: Draft) -> Self {
        Self {
            draft,
            file: None,
            kept: None,
            text: Vec::new(),
        }
    }

    pub fn on_copy(level: &Level) -> Self {
        Self {
            text: level.to_ron().into_bytes(),
            ..Self::on(level.draft())
        }
    }
}

/// Opens a file of My Levels, even one that cannot be played yet, or shows why it cannot be read.
pub fn edit_file(In(file): In<String>, profile: Res<ActiveProfile>, mut commands: Commands) {
    let text = profile
        .my_levels()
        .read(&file)
        .ok()
        .flatten()
        .unwrap_or_default();
    match Draft::read(&file, &text)
        .map_or_else(|| Level::open(&file, &text).map(|it| it.draft()), Ok)
    {
        Ok(draft) => commands.trigger(OpenEditor {
            file: Some(file),
            text,
            ..OpenEditor::on(draft)
        }),
        Err(error) => commands.trigger(OpenMenu(Menu::Broken(error))),
    }
}

/// Opens a draft that the profile has kept. Its file counts as seen if nobody has changed it since.
pub fn edit_draft(In(kept): In<KeptDraft>, profile: Res<ActiveProfile>, mut commands: Commands) {
    let text = (kept.file.as_ref()).and_then(|file| profile.my_levels().read(file).ok()?);
    let seen = text.filter(|it| Some(crc32fast::hash(it)) == kept.file_checksum);
    commands.trigger(OpenEditor {
        draft: kept.draft,
        file: kept.file,
        kept: Some(kept.id),
        text: seen.unwrap_or_default(),
    });
}

/// Brings the open editor back on screen.
#[derive(Event)]
pub struct ShowEditor;

impl Editor {
    pub fn has_unsaved_changes(&self) -> bool {
        self.saved.as_ref() != Some(&self.draft)
    }

    /// What would open it again as it is.
    pub fn reopening(&self) -> OpenEditor {
        OpenEditor {
            draft: self.draft.clone(),
            file: self.file.clone(),
            kept: self.has_unsaved_changes().then_some(self.id),
            text: self.text.clone(),
        }
    }

    /// Makes a change that can be undone, and says whether it changed anything.
    pub fn change(&mut self, change: &dyn Fn(&mut Draft)) -> bool {
        let before = self.draft.clone();
        change(&mut self.draft);
        self.offcuts.follow(&before, &mut self.draft);
        let changed = self.draft != before;
        if changed {
            self.undos
                .drain(..self.undos.len().saturating_sub(MOST_UNDOS - 1));
            self.undos.push(before);
            self.redos.clear();
        }
        changed
    }

    pub fn undo(&mut self) {
        if let Some(draft) = self.undos.pop() {
            self.redos.push(std::mem::replace(&mut self.draft, draft));
        }
    }

    pub fn redo(&mut self) {
        if let Some(draft) = self.redos.pop() {
            self.undos.push(std::mem::replace(&mut self.draft, draft));
        }
    }

    /// The draft as a level, or a notice of why it is none.
    pub fn level(&self) -> Result<Level, Notice> {
        self.draft
            .build()
            .map_err(|error| Notice::warning(not_playable(&error)))
    }
}

impl HoldsDraft for Editor {
    fn edit(&mut self, change: &dyn Fn(&mut Draft)) {
        self.change(change);
    }
}

pub fn not_playable(error: &LevelError) -> Msg {
    Msg::MendFirst {
        detail: Argument::Cause(error.clone().into()),
    }
}

/// Does something that drops the draft, after asking if that has unsaved changes.
pub fn unless_unsaved(editor: &Editor, action: impl Into<Action>) -> Action {
    if !editor.has_unsaved_changes() {
        return action.into();
    }
    let id = editor.id;
    let forget = Action::change(move |profile: &mut ActiveProfile| profile.forget_draft(id));
    confirm(Msg::ConfirmDiscard, forget.then(action)).into()
}

pub fn change(change: impl Fn(&mut Draft) + Send + Sync + 'static) -> Action {
    Action::change(move |editor: &mut Editor| _ = editor.change(&change))
}
