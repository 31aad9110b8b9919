//! The source files as a contestant uses them: copied out alone, and adapted.

mod common;
use assert_cmd::Command;
use common::{cases, compile, source, FIND, MIRROR, PROGRAMS, SHORTEST};

#[test]
fn the_shared_text_is_the_same_in_all_three() {
    let module = |program| source(program).split_once("\n// The rest of").unwrap().1.to_owned();
    for program in [MIRROR, SHORTEST] {
        assert!(
            module(program) == module(FIND),
            "the shared text differs in {} and {}",
            program,
            FIND
        );
    }
}

/// 64 KiB is half of Kattis's limit.
#[test]
fn each_file_is_small_enough_for_a_judge_and_safe() {
    for program in PROGRAMS {
        let source = source(program);
        assert!(source.len() <= 64 << 10, "{} has {} bytes", program, source.len());
        assert!(source.is_ascii() && !source.contains("unsafe"), "{}", program);
    }
}

/// Changes the cell constants as `tr FROM TO` would, and checks every golden maze in the new cells.
fn assert_adapts(program: &str, from: &str, to: &str) {
    let swap = |cell| from.find(cell).map_or(cell, |index| to.as_bytes()[index] as char);
    let tr = |text: &str| text.chars().map(swap).collect::<String>();
    let adapt = |line: &str| match line.trim_start().starts_with("pub const ") {
        true => line
            .split('\'')
            .enumerate()
            .map(|(i, part)| if i % 2 == 1 { tr(part) } else { part.into() })
            .collect::<Vec<_>>()
            .join("'"),
        false => line.into(),
    };
    let adapted: Vec<_> = source(program).lines().map(adapt).collect();
    let binary = compile(&format!("{}-{}", program, to.as_bytes()[0]), &adapted.join("\n"));
    for case in cases::in_folder(program) {
        let answer = case.required("out");
        let verdict = if program == MIRROR { 0 } else { answer.find('\n').unwrap() };
        let answer = answer[..verdict].to_owned() + &tr(&answer[verdict..]);
        Command::new(&binary).write_stdin(tr(&case.text())).assert().code(0).stdout(answer);
    }
}

#[test]
fn cells_may_be_digits() {
    assert_adapts(MIRROR, "#./`", "1023");
    assert_adapts(FIND, "#.SG", "1023");
    assert_adapts(SHORTEST, "* sf", "1023");
}

#[test]
fn cells_may_be_spaces_or_differ_only_in_case() {
    assert_adapts(MIRROR, "#./`", "X aA");
    assert_adapts(FIND, "#.SG", ", aA");
    assert_adapts(SHORTEST, "* sf", "#.aA");
}

#[test]
fn a_spare_spelling_of_a_cell_may_repeat_the_first() {
    for (program, spare, first) in [(MIRROR, r"b'\\']", "b'`']"), (FIND, "b'X',", "b'#',")] {
        let adapted = source(program).replacen(spare, first, 1);
        assert!(adapted != source(program));
        let binary = compile(&format!("{}-repeated", program), &adapted);
        for case in cases::in_folder(program) {
            let result = Command::new(&binary).write_stdin(case.input()).assert();
            result.code(0).stdout(case.required("out"));
        }
    }
}

#[test]
fn one_constant_chooses_the_default_search() {
    let adapted = source(FIND).replace("Search = Search::Recursive;", "Search = Search::Stack;");
    let maze = "S.\n.G\n";
    let mut command = Command::new(compile("find-path-stack", &adapted));
    command.write_stdin(maze).assert().code(0).stdout(common::expected(FIND, &["--stack"], maze));
}

#[test]
#[cfg(unix)]
fn unoptimised_and_on_a_1_mb_stack_find_path_follows_a_million_cells() {
    let binary = compile(FIND, &source(FIND));
    for (first, gap, last) in [("S", "", "G"), ("G", "", "S"), ("S", "\n", "G"), ("G", "\n", "S")] {
        let cells = if gap.is_empty() { 1_000_000 } else { 100_000 };
        let corridor =
            |cell| [first, gap, &[cell, gap].concat().repeat(cells), last, "\n"].concat();
        let mut command = Command::new("sh");
        command.args(["-c", "ulimit -s 1024 && exec \"$0\""]).arg(&binary);
        let result = command.write_stdin(corridor(".")).assert();
        result.code(0).stdout(format!("FOUND\n{}", corridor("+")));
    }
}
