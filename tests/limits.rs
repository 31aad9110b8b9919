//! Mazes at the limits are solved, and mazes just past them refused.

mod common;
use common::{run, FIND, MIRROR, SHORTEST};

const MAX_SIDE: usize = 4_000_000;
const SMALL: [(&str, &str); 3] =
    [(MIRROR, "#.#\n#.#\n#.#\n"), (FIND, "S\n.\nG\n"), (SHORTEST, "s\n \nf\n")];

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
    for (program, maze) in SMALL {
        let padded = |lines| maze.to_owned() + &"\n".repeat(lines - 3);
        run(program, &[], padded(MAX_SIDE)).code(0).stdout(common::expected(program, &[], maze));
        assert_past_limit(program, padded(MAX_SIDE + 1), "4000000 lines");
    }
}

/// Short rows count as long as the longest.
#[test]
fn cells() {
    let ragged = |columns: usize| format!("SG{}\n{}", "#".repeat(columns - 2), "#\n".repeat(8191));
    assert_past_limit(FIND, ragged(16385), "134217728 cells");
    assert_past_limit(
        SHORTEST,
        common::mazes::for_shortest_path(&ragged(16385)),
        "134217728 cells",
    );
    // A size line of exactly 2^27 cells passes the limit, and is then held against the rows.
    let message = common::refusal(FIND, run(FIND, &[], "8192 16384\nSG\n"));
    assert!(message.contains("the size line gives"), "{}", message);
}

#[test]
fn rows_on_one_line() {
    assert_past_limit(MIRROR, format!("{{{}}}", "\"\",".repeat(MAX_SIDE + 1)), "4000000 rows");
    assert_past_limit(MIRROR, format!("1{}", " #".repeat(MAX_SIDE + 1)), "4000000 rows");
}

#[test]
fn a_size_too_large_to_hold_is_not_misquoted() {
    for (program, maze) in SMALL {
        for size in ["3 99999999999999999999999", "99999999999999999999999"] {
            let message =
                common::refusal(program, run(program, &[], format!("{}\n{}", size, maze)));
            assert!(message.contains("line 1: the size line is past the limit"), "{}", message);
        }
    }
}

#[test]
fn bytes() {
    for (program, maze) in SMALL {
        let titled = |bytes| "t".repeat(bytes - maze.len() - 3) + "\n3\n" + maze;
        run(program, &[], titled(128 << 20)).code(0).stdout(common::expected(program, &[], maze));
        assert_past_limit(program, titled((128 << 20) + 1), "128 MiB");
    }
}
