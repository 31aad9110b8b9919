//! A program that answers thousands of mazes in one run. A process for each would take minutes.

use super::{compile, source, MIRROR};
use std::path::PathBuf;

/// Takes the place of the solver's `main`. Zero bytes part the mazes, and `!` starts a refusal.
const MAIN: &str = r#"
fn main() {
    use std::io::{Read, Write};
    let (mut mazes, mut answers, _keep) = (String::new(), Vec::new(), solver_main);
    std::io::stdin().read_to_string(&mut mazes).unwrap();
    let _arguments: Vec<_> = std::env::args_os().skip(1).collect();
    for maze in mazes.split('\0') {
        match cli::answer(maze.into(), OPTIONS) {
            Ok(pieces) => answers.extend(pieces.flatten()),
            Err(message) => answers.extend(format!("!{}", message).bytes()),
        }
        answers.push(0);
    }
    std::io::stdout().write_all(&answers).unwrap();
}
"#;

pub struct Batch(PathBuf);

impl Batch {
    pub fn compile(name: &str, program: &str) -> Batch {
        let options = if program == MIRROR { "" } else { "cli::options(&_arguments).unwrap()" };
        let solver = source(program).replace("fn main()", "fn solver_main()");
        Batch(compile(name, &(solver + &MAIN.replace("OPTIONS", options))))
    }

    /// For each maze, its answer or the message that refuses it.
    pub fn run(&self, args: &[&str], mazes: &[String]) -> Vec<Result<String, String>> {
        let mut command = assert_cmd::Command::new(&self.0);
        let run = command.args(args).write_stdin(mazes.join("\0")).assert().code(0);
        let output = std::str::from_utf8(&run.get_output().stdout).unwrap();
        let result = |text: &str| match text.strip_prefix('!') {
            Some(message) => Err(message.into()),
            None => Ok(text.into()),
        };
        let results: Vec<_> = output.split_terminator('\0').map(result).collect();
        assert_eq!(results.len(), mazes.len());
        results
    }
}
