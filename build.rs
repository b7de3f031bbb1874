//! Lists the shipped levels and assets for `include_bytes!`, so that an installed binary needs no
//! folder beside it, turns the messages and pictures into types, and chooses how the binaries are linked.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

/// Unpacked, the engine's relocations are 10 MB, which are read at launch and stay in memory.
const PACK_RELOCATIONS: &str = "-Wl,-z,pack-relative-relocs";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    if can_link_with(PACK_RELOCATIONS) == Some(true) {
        println!("cargo::rustc-link-arg-bins={PACK_RELOCATIONS}");
    }
    #[cfg(windows)]
    embed_icon()?;
    write_messages()?;
    write_pictures("icons", "Icon")?;
    write_pictures("ui", "Decor")?;
    #[cfg(feature = "game")]
    write_display_font()?;
    write_list("levels", "levels", |path| {
        // Any other folder is a pack. Those that are not built in are read when the game runs.
        let folder = path.split_once('/').map(|(folder, _)| folder);
        path.ends_with(".ron") && matches!(folder, None | Some("campaign" | "covers" | "tutorial"))
    })?;
    write_list("packs", "levels", |path| {
        path.starts_with("run-") && path.contains('/') && path.ends_with(".ron")
    })?;
    write_list("chapters", "levels", |path| path.ends_with(".chapter"))?;
    write_list("assets", "assets", |path| {
        !path.starts_with("source/") && !path.starts_with("locales/")
    })
}

/// Explorer shows the icon that is among an executable's resources.
#[cfg(windows)]
fn embed_icon() -> io::Result<()> {
    if env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return Ok(());
    }
    winresource::WindowsResource::new()
        .set_icon("assets/source/lianliankan.ico")
        .compile()
}

/// Not every linker and glibc takes this argument, so an empty program is linked that way and run.
fn can_link_with(argument: &str) -> Option<bool> {
    let target = env::var("TARGET").ok()?;
    if !target.ends_with("-linux-gnu") || target != env::var("HOST").ok()? {
        return None;
    }
    let program = PathBuf::from(env::var_os("OUT_DIR")?).join("probe");
    let source = program.with_extension("rs");
    fs::write(&source, "fn main() {}").ok()?;
    let flags = env::var("CARGO_ENCODED_RUSTFLAGS").ok()?;
    let linked = Command::new(env::var_os("RUSTC")?)
        .args(flags.split('\x1f').filter(|flag| !flag.is_empty()))
        .args(env::var("RUSTC_LINKER").map(|it| format!("-Clinker={it}")))
        .arg(format!("-Clink-arg={argument}"))
        .args([&source, Path::new("-o"), &program])
        .output()
        .ok()?;
    let is_accepted = linked.status.success() && linked.stderr.is_empty();
    Some(is_accepted && Command::new(program).output().ok()?.status.success())
}

/// Writes `$OUT_DIR/NAME.rs`, an expression of type `&[(&str, &[u8])]`: each wanted file's path
/// under `folder`, with forward slashes, and its bytes.
fn write_list(name: &str, folder: &str, wanted: fn(&str) -> bool) -> io::Result<()> {
    // Cargo watches a folder's whole tree, and keeps rerunning this script while one is missing.
    println!("cargo::rerun-if-changed={folder}");
    let mut paths = Vec::new();
    if Path::new(folder).is_dir() {
        collect(Path::new(folder), "", &mut paths)?;
    }
    paths.retain(|path| wanted(path));
    paths.sort();

    let mut list = String::from("&[\n");
    for path in paths {
        let tail = format!("/{folder}/{path}");
        let file = format!("concat!(env!(\"CARGO_MANIFEST_DIR\"), {tail:?})");
        list += &format!("    ({path:?}, include_bytes!({file}) as &[u8]),\n");
    }
    list += "]\n";
    write_source(name, &list)
}

/// Writes the enum `Msg`, with a variant for each English message and a field for each argument.
fn write_messages() -> io::Result<()> {
    let english = fs::read_to_string("assets/locales/en.ftl")?;
    let mut messages = BTreeMap::<&str, BTreeSet<&str>>::new();
    let mut key = "";
    for line in english.lines().filter(|line| !line.starts_with('#')) {
        if let Some((name, _)) = line.split_once(" = ").filter(|_| !line.starts_with(' ')) {
            key = name;
        }
        let arguments = line
            .split('$')
            .skip(1)
            .filter_map(|it| it.split(' ').next());
        // A lesson's text is looked up by the stem of its file, and a picture's name by its number.
        if !key.is_empty() && !key.starts_with("lesson-of-") && !key.starts_with("picture-of-") {
            messages.entry(key).or_default().extend(arguments);
        }
    }

    let [mut variants, mut keys, mut values] = [const { String::new() }; 3];
    for (key, arguments) in messages {
        let name = type_name(key);
        let list =
            |item: fn(&str) -> String| arguments.iter().map(|it| item(it)).collect::<String>();
        keys += &format!("Self::{name} {{ .. }} => {key:?},\n");
        if arguments.is_empty() {
            variants += &format!("{name},\n");
        } else {
            variants += &format!("{name} {{ {} }},\n", list(|it| format!("{it}: Argument,")));
            let fields = list(|it| format!("{it},"));
            let pairs = list(|it| format!("({it:?}, {it}),"));
            values += &format!("Self::{name} {{ {fields} }} => vec![{pairs}],\n");
        }
    }
    let source = format!(
        "#[derive(Clone, Debug, PartialEq)]
        pub enum Msg {{ {variants} }}
        impl Msg {{
            pub fn key(&self) -> &'static str {{ match self {{ {keys} }} }}
            pub fn arguments(&self) -> Vec<(&'static str, &Argument)> {{
                match self {{ {values} _ => Vec::new() }}
            }}
        }}"
    );
    write_source("messages", &source)
}

/// Writes an enum with a variant for each picture in a folder of `assets/`.
fn write_pictures(folder: &str, name: &str) -> io::Result<()> {
    let mut files = Vec::new();
    collect(
        &Path::new("assets").join(folder),
        &format!("{folder}/"),
        &mut files,
    )?;
    files.sort();
    let names = files
        .iter()
        .map(|file| type_name(file[folder.len() + 1..].trim_end_matches(".png")));
    let (variants, count) = (names.collect::<Vec<_>>().join(", "), files.len());
    let source = format!(
        "#[derive(Clone, Copy, PartialEq)]
        pub enum {name} {{ {variants} }}
        impl {name} {{ const FILES: [&str; {count}] = {files:?}; }}"
    );
    write_source(folder, &source)
}

/// Copies out the one face that the game uses, so that the crate's sixteen others are not linked.
#[cfg(feature = "game")]
fn write_display_font() -> io::Result<()> {
    let face = typst_assets::fonts()
        .nth(1)
        .ok_or(io::ErrorKind::NotFound)?;
    fs::write(out_path("display.otf"), face)
}

/// `free-play` gives `FreePlay`.
fn type_name(key: &str) -> String {
    let capitalised = |word: &str| word[..1].to_uppercase() + &word[1..];
    key.split('-').map(capitalised).collect()
}

fn write_source(name: &str, source: &str) -> io::Result<()> {
    fs::write(out_path(&format!("{name}.rs")), source)
}

fn out_path(file: &str) -> PathBuf {
    PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR")).join(file)
}

fn collect(folder: &Path, prefix: &str, paths: &mut Vec<String>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        // Editors and file managers leave hidden files behind.
        if name.starts_with('.') {
            continue;
        }
        if entry.path().is_dir() {
            collect(&entry.path(), &format!("{prefix}{name}/"), paths)?;
        } else {
            paths.push(format!("{prefix}{name}"));
        }
    }
    Ok(())
}
