//! Makes the pictures among some files as small as tiles, to keep, to pass on or to show.

use crate::{
    game::ground::platform,
    level::{
        LevelError,
        pack::{Content, Files, Picture, PictureFault, paths::FileKind},
    },
};

/// Work for a background task. It holds one large picture in memory at a time.
pub struct Shrinking {
    waiting: Files,
    at_work: Option<(String, Box<dyn FnMut() -> Option<Option<Vec<u8>>> + Send>)>,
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
        if let Some((path, work)) = &mut self.at_work {
            let small = work()?.ok_or(PictureFault::Damaged);
            self.done.add(path, small.map(Content::from));
            self.at_work = None;
        }
        let Some((path, content)) = self.waiting.pop_first() else {
            return Some(std::mem::take(&mut self.done));
        };
        match (FileKind::of(&path) == Some(FileKind::Picture)).then(|| Picture::read(&content)) {
            None => self.done.add(&path, Ok(content)),
            Some(Ok(large)) if !large.is_small() => {
                let work = platform::shrink_picture(large.bytes, Picture::SMALL_SIDE);
                self.at_work = Some((path, Box::new(work)));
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
