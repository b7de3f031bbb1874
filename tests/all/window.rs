//! The real game in a real window, on a virtual display.

use std::{
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver},
    thread,
    time::{Duration, Instant},
};

use lianliankan::{level, rules::Deal};

use crate::fragile_driver;

const GAME: &str = env!("CARGO_BIN_EXE_lianliankan");

/// A process that ends with the test, however that ends.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

struct Display {
    name: String,
    _server: Running,
}

impl Display {
    fn new() -> Self {
        let mut server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-noreset", "-screen", "0", "1400x900x24"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("these tests need Xvfb and xdotool, which scripts/test installs");
        let number = BufReader::new(server.stdout.take().unwrap()).lines().next();
        Self {
            name: format!(":{}", number.unwrap().unwrap()),
            _server: Running(server),
        }
    }

    fn xdotool(&self, arguments: &str) -> String {
        let mut command = Command::new("xdotool");
        let done = command
            .env("DISPLAY", &self.name)
            .args(arguments.split(' '))
            .output()
            .unwrap();
        assert!(done.status.success(), "xdotool {arguments}");
        String::from_utf8(done.stdout).unwrap()
    }
}

fn game(data: &Path) -> Command {
    let mut command = Command::new(GAME);
    command.arg("--data-dir").arg(data).current_dir(data);
    for name in [
        "DISPLAY",
        "WAYLAND_DISPLAY",
        "WAYLAND_SOCKET",
        "XDG_CURRENT_DESKTOP",
        "CARGO_MANIFEST_DIR",
    ] {
        command.env_remove(name);
    }
    command
}

struct Window<'a> {
    display: &'a Display,
    log: Receiver<String>,
    process: Running,
}

impl<'a> Window<'a> {
    fn open(display: &'a Display, data: &Path, arguments: &[&str]) -> Self {
        Self::of(game(data).args(arguments), display)
    }

    fn of(game: &mut Command, display: &'a Display) -> Self {
        let mut process = (game.args(["--lang", "en"]))
            .env("DISPLAY", &display.name)
            .env("RUST_LOG", "lianliankan=trace")
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let lines = BufReader::new(process.stderr.take().unwrap()).lines();
        let (sender, log) = mpsc::channel();
        thread::spawn(move || {
            lines
                .map_while(Result::ok)
                .try_for_each(|it| sender.send(it))
        });
        Self {
            display,
            log,
            process: Running(process),
        }
    }

    /// What follows `part` in the next line of the log that has it.
    fn wait(&self, part: &str) -> String {
        let (deadline, mut skipped) = (Instant::now() + Duration::from_secs(60), String::new());
        while let Ok(line) = self
            .log
            .recv_timeout(deadline.saturating_duration_since(Instant::now()))
        {
            if let Some((_, rest)) = line.split_once(part) {
                return rest.to_owned();
            }
            skipped += &(line + "\n");
        }
        panic!("no {part:?} in\n{skipped}");
    }

    /// Waits for the board, and clicks through its solution without a pause.
    fn clear(&self, deal: &Deal) {
        let rectangle = self.wait("board x=");
        let numbers = rectangle.split([' ', '=']).filter_map(|it| it.parse().ok());
        let [x, y, width, _] = numbers.collect::<Vec<f32>>()[..] else {
            panic!("{rectangle}");
        };
        let id = self
            .display
            .xdotool(&format!("search --pid {}", self.process.0.id()));
        let id = id.lines().last().unwrap();
        let pitch = width / deal.board.columns() as f32;
        let clicks = deal
            .solution
            .iter()
            .flat_map(|it| [it.from, it.to])
            .map(|cell| {
                let at = |origin: f32, index: i32| (origin + (index as f32 + 0.5) * pitch) as i32;
                format!(
                    "mousemove --window {id} {} {} click --delay 0 1",
                    at(x, cell.column),
                    at(y, cell.row)
                )
            });
        self.display.xdotool(&clicks.collect::<Vec<_>>().join(" "));
        deal.solution
            .iter()
            .for_each(|_| drop(self.wait("matched")));
    }
}

#[test]
fn digits_is_clicked_through_to_the_win_and_its_record_lasts() {
    let (display, data) = (Display::new(), tempfile::tempdir().unwrap());
    let arguments = ["digits", "--seed", "7"];
    let window = Window::open(&display, data.path(), &arguments);
    window.clear(&level::find(Path::new("digits")).unwrap().deal(7).unwrap());
    let score = window.wait("won score=");
    window.wait("menu result");
    window.wait("frame at rest");
    drop(window);
    assert_eq!(
        Window::open(&display, data.path(), &arguments).wait("record best="),
        score
    );
}

#[test]
fn with_vulkan_hidden_it_is_played_through_opengl() {
    let (display, data) = (Display::new(), tempfile::tempdir().unwrap());
    let mut command = game(data.path());
    for name in ["VK_DRIVER_FILES", "VK_ICD_FILENAMES"] {
        command.env(name, data.path().join("none.json"));
    }
    let window = Window::of(command.args(["digits", "--seed", "7"]), &display);
    window.wait("drawing with gl ");
    window.clear(&level::find(Path::new("digits")).unwrap().deal(7).unwrap());
    window.wait("menu result");
}

#[test]
fn a_gpu_that_is_lost_in_a_round_is_a_sentence_and_status_one() {
    let (display, data) = (Display::new(), tempfile::tempdir().unwrap());
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/all/fragile_driver.rs");
    let built = Command::new("rustc")
        .args([source, "--edition=2024", "--crate-type=cdylib", "-o"])
        .arg(data.path().join("driver.so"))
        .status();
    assert!(built.unwrap().success());
    let manifest = r#"{"file_format_version": "1.0.0",
        "ICD": {"api_version": "1.1.0", "library_path": "./driver.so"}}"#;
    std::fs::write(data.path().join("driver.json"), manifest).unwrap();
    let mut command = game(data.path());
    for name in ["VK_DRIVER_FILES", "VK_ICD_FILENAMES"] {
        command.env(name, data.path().join("driver.json"));
    }
    command.env("WGPU_BACKEND", "vulkan").arg("classic");
    let mut window = Window::of(&mut command, &display);
    window.wait("board x=");
    (0..8).for_each(|_| drop(window.wait(": frame ")));
    std::fs::write(data.path().join(fragile_driver::BREAK), "").unwrap();
    window.wait("has saved your progress and stopped");
    assert_eq!(window.process.0.wait().unwrap().code(), Some(1));
}

#[test]
fn a_file_saved_by_renaming_is_reloaded_and_its_countdown_runs_out() {
    let (display, data) = (Display::new(), tempfile::tempdir().unwrap());
    let save = |text: &str| {
        std::fs::write(data.path().join("draft"), text).unwrap();
        std::fs::rename(data.path().join("draft"), data.path().join("mine.ron")).unwrap();
    };
    save(r#"(layout: ["AA"])"#);
    let window = Window::open(&display, data.path(), &["mine.ron"]);
    window.wait("board x=");
    save("(rows: 2, colums: 2)");
    window.wait("mine.ron:1:11");
    save(r#"(seconds: 1, layout: ["BBCC"])"#);
    window.wait("board=BBCC");
    window.wait("lost");
}

#[test]
fn a_failure_to_start_is_a_sentence_and_status_one() {
    let (display, data) = (Display::new(), tempfile::tempdir().unwrap());
    std::fs::write(data.path().join("odd.ron"), "(rows: 3, columns: 3)").unwrap();
    let no_driver = [
        ("DISPLAY", display.name.as_str()),
        ("WGPU_BACKEND", "metal"),
    ];
    let cases: [(&[&str], &[(&str, &str)], &str); 6] = [
        (&["gone.ron"], &[], "gone.ron"),
        (&["odd.ron"], &[], "odd number"),
        (&["classic", "--seed", "x"], &[], "--seed"),
        (&["--join", "not a link"], &[], "a room's link looks like"),
        (&[], &[], "no display"),
        (&[], &no_driver, "no usable graphics driver"),
    ];
    for (arguments, environment, expected) in cases {
        let done = game(data.path())
            .args(arguments)
            .envs(environment.to_vec())
            .output()
            .unwrap();
        let said = String::from_utf8_lossy(&done.stderr);
        assert!(
            said.contains(expected) && !said.contains("panicked"),
            "{said}"
        );
        assert_eq!(done.status.code(), Some(1));
    }
    for flag in ["--help", "--version"] {
        let done = game(data.path()).arg(flag).output().unwrap();
        assert!(
            done.status.success() && String::from_utf8_lossy(&done.stdout).contains("lianliankan")
        );
    }
}
