//! Damaged mazes end in an answer or in a one-line refusal, and never in a misreading.

mod common;
use common::mazes::Random;
use common::{cases, reference, run, PROGRAMS};

const LIKELY: &[u8] = b"#./`\\SGsf* \t\r\n\n,\"{}0123+|\0\xa0\xc2\xef\xfe\xff";

fn damage(random: &mut Random, input: &mut Vec<u8>) {
    let at = random.below(input.len() + 1);
    let end = input.len().min(at + 1 + random.below(4));
    let byte = if random.below(4) == 0 { random.below(256) as u8 } else { random.pick(LIKELY) };
    match random.below(6) {
        0 => input.truncate(at),
        1 => drop(input.drain(at..end)),
        2 | 3 if at < input.len() => input[at] = byte,
        _ => input.insert(at, byte),
    }
}

#[test]
fn damaged_mazes_are_answered_or_refused() {
    let mut random = Random(1);
    for program in PROGRAMS {
        let folders = [program.into(), format!("extended/{}", program)];
        let cases: Vec<_> = folders.iter().flat_map(|folder| cases::in_folder(folder)).collect();
        let (mut compared, mut refused) = (0, 0);
        for _ in 0..700 {
            let mut input = cases[random.below(cases.len())].input();
            (0..=random.below(3) / 2).for_each(|_| damage(&mut random, &mut input));
            let result = run(program, &[], input.clone());
            if result.get_output().status.code() != Some(0) {
                common::refusal(program, result);
                refused += 1;
            } else if let Some(answer) =
                reference::answer(program, &[], &String::from_utf8_lossy(&input))
            {
                result.stdout(answer);
                compared += 1;
            } else {
                result.stdout(predicates::str::ends_with("\n"));
            }
        }
        assert!(compared > 0 && refused > 0, "{}: {} and {}", program, compared, refused);
    }
}

/// Any character that is no cell is refused at its own line and column.
#[test]
fn a_stray_character_is_found_where_it_is() {
    let mut random = Random(2);
    for program in PROGRAMS {
        for case in cases::in_folder(program) {
            let mut rows: Vec<_> = case.text().lines().map(String::from).collect();
            let row = random.below(rows.len());
            let column = random.below(rows[row].len());
            let stray = random.pick(&["?", "o", "é", "█", "\u{200b}", "\x0c", "…"]);
            rows[row].replace_range(column..=column, stray);
            let message = common::refusal(program, run(program, &[], rows.join("\r\n")));
            let place = format!("line {}, column {}: ", row + 1, column + 1);
            assert!(message.contains(&place), "{} in {:?}", place, message);
        }
    }
}
