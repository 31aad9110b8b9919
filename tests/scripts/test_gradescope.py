import json
import re
import subprocess

from harness import FIND, ROOT, SHORTEST, CaseTest

METHODS = ROOT / "tests/scripts/methods"


class Results(CaseTest):
    def setUp(self):
        super().setUp()
        for name in "pqrst":
            self.write(f"{name}.in", "SG\n")
        self.arguments = FIND, "--cases", ".", "--json", "results.json"

    def read(self):
        return json.loads((self.folder / "results.json").read_text())

    def results(self, *arguments, status=1):
        self.script("regress", *self.arguments, *arguments, status=status)
        return self.read()

    def test_each_case_is_a_test_and_each_failure_is_explained_in_full(self):
        results = self.results("--", "cat", "one.out")
        self.assertEqual((results["score"], results["output"]), (1, "1 passed, 5 failed"))
        passed, *failed = results["tests"]
        self.assertEqual(
            passed, {"name": "one", "score": 1, "max_score": 1, "status": "passed", "output": "AC"}
        )
        self.assertEqual([test["name"] for test in failed], list("pqrst"))
        for test in failed:
            self.assertEqual((test["score"], test["max_score"], test["status"]), (0, 1, "failed"))
            self.assertRegex(test["output"], r"(?s)^WA: row 0, column 1: .*\[SG\] +\[S\+G\]")

    def test_a_terminal_s_colours_stay_out(self):
        self.assertIn("48;5;", self.on_terminal("regress", *self.arguments, "--", "cat", "one.out"))
        self.assertRegex(self.read()["tests"][1]["output"], r"\[SG\] +\[S\+G\]")

    def test_a_compile_error_fails_every_case(self):
        tests = self.results("--large", "--source", self.write("mine.py", "print("))["tests"]
        self.assertEqual(len(tests), 6 + 9)
        for test in tests:
            self.assertEqual((test["score"], test["status"]), (0, "failed"))
            self.assertRegex(test["output"], "(?s)^CE: .*SyntaxError")

    def test_cases_that_are_not_run_still_count(self):
        tests = self.results("--fail-fast", "--", "cat", "one.out")["tests"]
        self.assertEqual(
            [test["output"][:7] for test in tests], ["AC", "WA: row", *["not run"] * 4]
        )

    def test_a_mistake_replaces_earlier_results(self):
        self.results("--", "cat", "one.out")
        results = self.results("--source", "absent", status=2)
        self.assertEqual((results["score"], results["tests"]), (0, []))
        self.assertIn("absent", results["output"])

    def test_a_file_that_cannot_be_written_is_refused_first(self):
        self.assert_mistake("absent/results", "regress", FIND, "--json", "absent/results")

    def test_the_autograder_in_the_docs(self):
        page = (ROOT / "scripts/testing.md").read_text()
        script = re.search(r"(?s)```sh\n(#!/bin/sh\n# run_autograder.*?)```", page)[1]
        self.write("submission/Solver.java", (METHODS / "hw5/Solver.java").read_text())
        self.write("results/results.json", "")
        (self.folder / "source").symlink_to(ROOT)
        script = script.replace("/autograder", str(self.folder))
        subprocess.run(["sh", "-c", script], capture_output=True, check=True)
        results = json.loads((self.folder / "results/results.json").read_text())
        self.assertEqual(results["score"], len(list((ROOT / "testdata" / SHORTEST).glob("*.in"))))
