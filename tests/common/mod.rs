//! What the test files share. Each of them uses only a part.
#![allow(dead_code)]

pub mod batch;
pub mod cases;
pub mod mazes;
#[path = "../reference/mod.rs"]
pub mod reference;

use assert_cmd::assert::Assert;
use assert_cmd::Command;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub const MIRROR: &str = "mirror-path";
pub const FIND: &str = "find-path";
pub const SHORTEST: &str = "shortest-path";
pub const PROGRAMS: [&str; 3] = [MIRROR, FIND, SHORTEST];
pub const SEARCHES: [&[&str]; 3] = [&[], &["--stack"], &["--unmark"]];

/// Cargo's build of the program, or the one in `$SOLVER_DIR`.
pub fn binary(program: &str) -> PathBuf {
    let built = PathBuf::from(env!("CARGO_BIN_EXE_find-path"));
    let name = format!("{}{}", program, std::env::consts::EXE_SUFFIX);
    match std::env::var_os("SOLVER_DIR") {
        Some(folder) => PathBuf::from(folder).join(name),
        None => built.with_file_name(name),
    }
}

pub fn source(program: &str) -> String {
    let path = format!("{}/src/bin/{}.rs", env!("CARGO_MANIFEST_DIR"), program);
    std::fs::read_to_string(path).unwrap()
}

/// Builds `source` as a judge would, with bare `rustc` (or `$SOLVER_RUSTC`) and no optimisation.
pub fn compile(name: &str, source: &str) -> PathBuf {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name).with_extension("rs");
    let binary = path.with_extension(std::env::consts::EXE_EXTENSION);
    std::fs::write(&path, source).unwrap();
    let rustc = std::env::var_os("SOLVER_RUSTC").unwrap_or_else(|| "rustc".into());
    Command::new(rustc).args(["-D", "warnings", "-o"]).arg(&binary).arg(path).assert().code(0);
    binary
}

pub fn run(program: &str, args: &[&str], input: impl Into<Vec<u8>>) -> Assert {
    let mut command = Command::new(binary(program));
    command.args(args).write_stdin(input).timeout(Duration::from_secs(60)).assert()
}

pub fn expected(program: &str, args: &[&str], maze: &str) -> String {
    let answer = reference::answer(program, args, maze);
    answer.unwrap_or_else(|| panic!("the reference for {} cannot solve\n{}", program, maze))
}

pub fn assert_agrees(program: &str, args: &[&str], maze: &str) {
    run(program, args, maze).code(0).stdout(expected(program, args, maze));
}

/// Asserts status 1, no output and one line of error, and returns that line.
pub fn refusal(program: &str, result: Assert) -> String {
    let result = result.code(1).stdout("");
    let message = String::from_utf8(result.get_output().stderr.clone()).unwrap();
    assert!(message.starts_with(&format!("{}: ", program)), "{:?}", message);
    assert_eq!(message.find(char::is_control), Some(message.len() - 1), "{:?}", message);
    message
}

/// A file of `scripts/mains`.
pub fn main_file(name: &str) -> String {
    let path = format!("{}/scripts/mains/{}.rs", env!("CARGO_MANIFEST_DIR"), name);
    std::fs::read_to_string(path).unwrap()
}

/// The search of `shortest-path`, and `extras.rs` under it.
pub fn search_and_extras() -> String {
    search(SHORTEST) + &main_file("extras")
}

/// What `sed '/^.. ---- cut here/q'` leaves of a source.
pub fn search(program: &str) -> String {
    let source = source(program);
    let parts: Vec<_> = source.split("\n// ---- cut here").collect();
    assert_eq!(parts.len(), 2, "{} must have one cut line", program);
    format!("{}\n", parts[0])
}
