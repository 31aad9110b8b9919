//! Arguments, help, and what a shell can do to the standard streams.

mod common;
use common::{run, FIND, MIRROR, PROGRAMS, SHORTEST};
use predicates::prelude::*;
use predicates::str::{contains, starts_with};
use std::io::Write;
use std::process::{Command, Output, Stdio};

#[test]
fn help_fits_a_screen_and_its_example_is_true() {
    for (program, width) in [(MIRROR, 6), (FIND, 4), (SHORTEST, 5)] {
        let result = run(program, &["--help"], "").code(0).stderr("");
        let help = String::from_utf8(result.get_output().stdout.clone()).unwrap();
        run(program, &["-h"], "").code(0).stdout(help.clone());
        assert!(help.starts_with(&format!("Usage: {} ", program)));
        assert!(help.lines().count() <= 24 && help.lines().all(|line| line.len() <= 80));

        let picture = help.split("\n\n").find(|part| part.contains("->")).unwrap();
        let column = |from, to: usize| -> String {
            let cells = picture.lines().filter_map(|line| line.get(from..to.min(line.len())));
            cells.filter(|row| !row.trim().is_empty()).map(|row| row.to_owned() + "\n").collect()
        };
        run(program, &[], column(2, 2 + width)).code(0).stdout(column(8 + width, 80));
    }
}

#[test]
fn version_is_the_crate_version() {
    for program in PROGRAMS {
        for option in ["-V", "--version"] {
            run(program, &[option], "").code(0).stdout(format!(
                "{} {}\n",
                program,
                env!("CARGO_PKG_VERSION")
            ));
        }
    }
}

#[test]
fn bad_arguments_are_status_2() {
    let refuse = |program: &str, args: &str, words: &str| {
        let args: Vec<_> = args.split(' ').collect();
        let message = starts_with(format!("{}: ", program)).and(contains(words));
        run(program, &args, "").code(2).stdout("").stderr(message);
    };
    for program in PROGRAMS {
        refuse(program, "--fast", "unknown option '--fast'");
        refuse(program, "a.txt b.txt", "'b.txt' is a second FILE");
    }
    refuse(FIND, "--\x1b[2J\n", "unknown option '--\\u{1b}[2J\\n'; see");
    refuse(MIRROR, "- é\r\u{202e}\\a", "'é\\r\\u{202e}\\a' is a second");
    refuse(SHORTEST, "--draw --stack", "unknown option '--stack'");
    refuse(FIND, "--stack --unmark", "only one of --stack and --unmark");
    refuse(FIND, "--stack=yes", "unknown option '--stack=yes'");
    refuse(FIND, "--goal 0,1 --goal 0,2", "only one --goal");
    for position in ["", " 1", " 1,", " 1,2,3", " -1,0", "=a,b"] {
        refuse(FIND, &format!("--start{}", position), "--start takes ROW,COLUMN");
    }
}

#[test]
fn an_option_may_take_an_equals_sign_and_be_repeated() {
    let args = ["--stack", "--start=0,1", "--goal", "0, 2", "--stack"];
    run(FIND, &args, "...\n").code(0).stdout("FOUND\n+SG\n");
}

#[test]
fn a_file_may_be_named_and_a_dash_is_standard_input() {
    for program in PROGRAMS {
        let case = &common::cases::in_folder(program)[0];
        run(program, &[case.path.to_str().unwrap()], "").code(0).stdout(case.required("out"));
        run(program, &["-"], case.input()).code(0).stdout(case.required("out"));
        let message = common::refusal(program, run(program, &["no\x1bmaze"], case.input()));
        assert!(message.contains("cannot read no\\u{1b}maze: "), "{}", message);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_file_may_stand_among_the_options_and_have_any_name() {
    use std::os::unix::ffi::OsStrExt;
    let name = std::ffi::OsStr::from_bytes(b"caf\xe9=1.txt");
    let path = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    std::fs::write(&path, "..G\n").unwrap();
    let mut command = assert_cmd::Command::new(common::binary(FIND));
    command.args(["--start", "0,0"]).arg(path).arg("--unmark");
    command.assert().code(0).stdout("FOUND\nS+G\n");
}

/// On a socket of datagrams, each write arrives by itself.
#[test]
#[cfg(unix)]
fn a_message_is_written_in_one_piece() {
    use std::os::unix::{io::OwnedFd, net::UnixDatagram};
    for program in PROGRAMS {
        let (ours, theirs) = UnixDatagram::pair().unwrap();
        let mut command = Command::new(common::binary(program));
        command.stdin(Stdio::null()).stderr(OwnedFd::from(theirs)).status().unwrap();
        let mut piece = [0; 1000];
        let length = ours.recv(&mut piece).unwrap();
        let piece = String::from_utf8_lossy(&piece[..length]);
        assert!(piece.starts_with(program) && piece.ends_with("input\n"), "{:?}", piece);
    }
}

/// A maze whose answer is larger than any buffer on the way.
fn large_maze(program: &str) -> String {
    match program {
        MIRROR => "#.#\n".repeat(100_000),
        FIND => format!("S{}G\n", ".".repeat(300_000)),
        _ => format!("1 300000\ns{}f\n", " ".repeat(299_998)),
    }
}

fn run_into(program: &str, maze: &str, stdout: Stdio) -> Output {
    let mut command = Command::new(common::binary(program));
    command.stdin(Stdio::piped()).stdout(stdout).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(maze.as_bytes()).unwrap();
    child.wait_with_output().unwrap()
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for program in PROGRAMS {
        let output = run_into(program, &large_maze(program), Stdio::piped());
        assert_cmd::assert::Assert::new(output).code(0).stderr("");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_status_1() {
    for program in PROGRAMS {
        for maze in [common::cases::in_folder(program)[0].text(), large_maze(program)] {
            let full = std::fs::OpenOptions::new().write(true).open("/dev/full").unwrap();
            let result = assert_cmd::assert::Assert::new(run_into(program, &maze, full.into()));
            assert!(common::refusal(program, result).contains("cannot write the answer"));
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_folder_as_input_is_status_1() {
    use assert_cmd::assert::OutputAssertExt;
    for program in PROGRAMS {
        let folder = std::fs::File::open("/").unwrap();
        let result = Command::new(common::binary(program)).stdin(folder).assert();
        assert!(common::refusal(program, result).contains("cannot read the input"));
    }
}
