//! The programs against the files in `testdata/`.

mod common;
use common::cases::{self, Case};
use common::{reference, PROGRAMS};
use std::panic::{catch_unwind, AssertUnwindSafe};

/// Every folder whose cases have answers, with its program.
fn answer_folders() -> Vec<(&'static str, String)> {
    let mut folders = Vec::new();
    for program in PROGRAMS {
        folders.push((program, program.into()));
        folders.push((program, format!("extended/{}", program)));
        if program != common::MIRROR {
            folders.push((program, format!("options/{}", program)));
        }
    }
    folders
}

fn run(program: &str, case: &Case) -> assert_cmd::assert::Assert {
    let args = case.file("args").unwrap_or_default();
    let args: Vec<_> = args.split_whitespace().collect();
    common::run(program, &args, case.input())
        .append_context("case", case.path.display().to_string())
}

fn reference_answer(program: &str, case: &Case) -> Option<String> {
    let args = case.file("args").unwrap_or_default();
    reference::answer(program, &args.split_whitespace().collect::<Vec<_>>(), &case.text())
}

/// Runs `check` on every case of `folders`, even after one has failed, and then lists the failures.
fn check_every_case(folders: &[(&str, String)], mut check: impl FnMut(&str, &Case)) {
    let mut total = 0;
    let mut failed = Vec::new();
    for (program, folder) in folders {
        for case in cases::in_folder(folder) {
            total += 1;
            // A failed assertion prints what differs as it unwinds.
            if catch_unwind(AssertUnwindSafe(|| check(program, &case))).is_err() {
                failed.push(format!("  {}", case.path.display()));
            }
        }
    }
    assert!(
        failed.is_empty(),
        "{} of {} cases failed:\n{}",
        failed.len(),
        total,
        failed.join("\n")
    );
}

#[test]
fn answers_match() {
    check_every_case(&answer_folders(), |program, case| {
        run(program, case).code(0).stdout(case.required("out")).stderr("");
    });
}

#[test]
fn refusals_match() {
    let folders = PROGRAMS.map(|program| (program, format!("errors/{}", program)));
    check_every_case(&folders, |program, case| {
        common::refusal(program, run(program, case).stderr(case.required("err")));
    });
}

#[test]
fn saved_answers_are_those_of_the_references() {
    let mut compared = 0;
    check_every_case(&answer_folders(), |program, case| {
        if let Some(answer) = reference_answer(program, case) {
            assert_eq!(case.required("out"), answer, "{}", case.path.display());
            compared += 1;
        }
    });
    assert!(compared > 0);
}

#[test]
#[ignore = "writes files: cargo test --test golden -- --ignored"]
fn write_missing_answers() {
    for (program, folder) in answer_folders() {
        for case in cases::in_folder(&folder).iter().filter(|case| case.file("out").is_none()) {
            let path = case.path.with_extension("out");
            let answer = reference_answer(program, case).unwrap_or_else(|| {
                panic!("the references solve only plain, valid rows; write {}", path.display())
            });
            std::fs::write(path, answer).unwrap();
        }
    }
}
