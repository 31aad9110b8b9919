//! Mazes at the limits are solved, and mazes just past them refused.

mod common;
use common::{run, FIND, MIRROR, SHORTEST};

const MAX_SIDE: usize = 4_000_000;

fn assert_past_limit(program: &str, input: String, limit: &str) {
    let message = common::refusal(program, run(program, &[], input));
    assert!(message.contains("limit") && message.contains(limit), "{}", message);
}

#[test]
fn columns() {
    let row = |open: &str, count| format!("S{}G\n", open.repeat(count - 2));
    run(FIND, &[], row(".", MAX_SIDE)).code(0).stdout(format!("FOUND\n{}", row("+", MAX_SIDE)));
    assert_past_limit(FIND, row(".", MAX_SIDE + 1), "4000000 rows or columns");
    assert_past_limit(MIRROR, "#".repeat(MAX_SIDE + 1), "4000000 rows or columns");
    assert_past_limit(SHORTEST, "*".repeat(MAX_SIDE + 1), "4000000 rows or columns");
}

#[test]
fn lines() {
    let maze = |lines| format!("SG{}", "\n".repeat(lines));
    run(FIND, &[], maze(MAX_SIDE)).code(0).stdout("FOUND\nSG\n");
    assert_past_limit(FIND, maze(MAX_SIDE + 1), "4000000 lines");
}

/// Short rows count as long as the longest, and a stripped maze as its square.
#[test]
fn cells() {
    let ragged = |columns: usize| format!("SG{}\n{}", "#".repeat(columns - 2), "#\n".repeat(8191));
    assert_past_limit(FIND, ragged(16385), "134217728 cells");
    assert_past_limit(SHORTEST, format!("sf\n{}", "*\n".repeat(11585)), "134217728 cells");
    // A size line of exactly 2^27 cells passes the limit, and is then held against the rows.
    let message = common::refusal(FIND, run(FIND, &[], "8192 16384\nSG\n"));
    assert!(message.contains("the size line gives"), "{}", message);
}

#[test]
fn bytes() {
    let mut input = "#".repeat(1 << 20) + "\n";
    input = input.repeat(127) + &input[..(1 << 20) - 126];
    assert_eq!(input.len(), (128 << 20) + 1);
    for program in common::PROGRAMS {
        let input = if program == SHORTEST { input.replace('#', "*") } else { input.clone() };
        assert_past_limit(program, input, "128 MiB");
    }
}
