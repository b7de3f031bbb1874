//! Makes the pictures among some files as small as tiles, to keep, to pass on or to show.

use bevy::prelude::*;

use crate::{
    game::{
        ground::{
            background_task::{BackgroundTask, Urgency},
            platform,
        },
        services::{
            notice::{Notice, some_of},
            text::message::Msg,
        },
    },
    level::{
        LevelError,
        pack::{
            Content, Files, Picture, PictureFault, PictureSet,
            paths::{FileKind, file_name},
        },
    },
};

/// Makes the pictures among `files` small, and then gives the files and their name to a system.
pub fn when_shrunk<M: 'static>(
    name: &str,
    files: Files,
    then: impl IntoSystem<In<(String, Shrunk)>, (), M> + Copy + Send + 'static,
    commands: &mut Commands,
) {
    if !PictureSet::all_in(&files).is_empty() {
        commands.trigger(Notice::news(Msg::PreparingPictures));
    }
    let (name, mut shrinking) = (name.to_owned(), Shrinking::new(files));
    let step = move || shrinking.advance().map(|shrunk| (name.clone(), shrunk));
    commands.spawn(BackgroundTask::in_steps(Urgency::Prompt, step, then));
}

/// Says why the first picture was left out, and which others were.
pub fn tell_faults(shrunk: &Shrunk, commands: &mut Commands) {
    let Some((first, others)) = shrunk.faults.split_first() else {
        return;
    };
    commands.trigger(Notice::about_file(first));
    if !others.is_empty() {
        let names = some_of(others.iter().map(|it| file_name(&it.file))).into();
        commands.trigger(Notice::warning(Msg::PicturesLeftOut { names }));
    }
}

/// Work for a background task. It holds one large picture in memory at a time.
pub struct Shrinking {
    waiting: Files,
    /// A path, the signature of the picture there, and the work on it.
    at_work: Option<(
        String,
        Option<u64>,
        Box<dyn FnMut() -> Option<Option<Vec<u8>>> + Send>,
    )>,
    done: Shrunk,
}

#[derive(Default)]
pub struct Shrunk {
    pub files: Files,
    /// Why each picture that is not among the files was left out.
    pub faults: Vec<LevelError>,
}

impl Shrinking {
    pub fn new(files: Files) -> Self {
        Self {
            waiting: files,
            at_work: None,
            done: Shrunk::default(),
        }
    }

    pub fn advance(&mut self) -> Option<Shrunk> {
        if let Some((path, original, work)) = &mut self.at_work {
            let mut small = work()?.map(Content::from);
            small.iter_mut().for_each(|it| it.original = *original);
            self.done.add(path, small.ok_or(PictureFault::Damaged));
            self.at_work = None;
        }
        let Some((path, content)) = self.waiting.pop_first() else {
            return Some(std::mem::take(&mut self.done));
        };
        match (FileKind::of(&path) == Some(FileKind::Picture)).then(|| Picture::read(&content)) {
            None => self.done.add(&path, Ok(content)),
            Some(Ok(large)) if !large.is_small() => {
                let work = platform::shrink_picture(large.bytes);
                self.at_work = Some((path, content.signature(), Box::new(work)));
            }
            Some(small) => self.done.add(&path, small.map(|it| it.bytes.into())),
        }
        None
    }
}

impl Shrunk {
    fn add(&mut self, path: &str, content: Result<Content, PictureFault>) {
        match content {
            Ok(content) => _ = self.files.insert(path.to_owned(), content),
            Err(fault) => self.faults.push(fault.report(path)),
        }
    }
}
