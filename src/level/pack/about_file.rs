//! Finding, reading and writing a pack's `pack.ron`.

use super::content::{Content, Files};
use super::paths::{ABOUT_FILE, file_name};
use crate::level::LevelError;
use crate::level::library::about::{About, BACKDROPS};
use crate::level::read::about;

impl About {
    pub fn read(path: &str, content: &Content) -> Result<Self, LevelError> {
        about::read(path, &content.text(path)?)
    }

    /// A level that happens to be called `pack.ron` stays a level.
    pub fn is_in(path: &str, content: &Content) -> bool {
        file_name(path).eq_ignore_ascii_case(ABOUT_FILE) && content.level(path).is_err()
    }

    /// The file that says this, with the comments of the `earlier` one if that can be read.
    pub fn to_ron(&self, earlier: &[u8]) -> String {
        let text = |text: &str| ron::to_string(text).expect("any string can be written");
        let mut fields = vec![
            ("name", Some(text(&self.name))),
            ("author", Some(text(&self.author))),
            ("backdrop", Some(BACKDROPS[self.backdrop].to_owned())),
            ("pictures", Some(text(&self.pictures))),
        ];
        if about::read(ABOUT_FILE, earlier).unwrap_or_default().run != self.run {
            let run = (self.run).map(|it| format!("(lives: {}, hints: {})", it.lives, it.hints));
            let version = if run.is_some() { "2" } else { "1" };
            fields.extend([("run", run), ("version", Some(version.to_owned()))]);
        }
        about::rewrite(earlier, &fields)
    }
}

pub(crate) fn about_file(files: &Files) -> Option<(&String, &Content)> {
    (files.iter()).find(|(path, content)| !path.contains('/') && About::is_in(path, content))
}
