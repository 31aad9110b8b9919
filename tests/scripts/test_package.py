"""What a package holds."""

import subprocess
import sys

from harness import FIND, MIRROR, PROGRAMS, ROOT, SHORTEST, SOLVERS, ScriptTest

DEFAULT = "validation: default\nvalidator_flags: case_sensitive\n"
CUSTOM = "validation: custom\nvalidator_flags: case_sensitive space_change_sensitive\n"


def files_in(folder, pattern="**/*"):
    paths = [path for path in folder.glob(pattern) if path.is_file()]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


class Package(ScriptTest):
    def test_the_data_are_the_cases_of_regress(self):
        self.script("package", "out")
        for program in PROGRAMS:
            folder = self.folder / "out" / program.replace("-", "")
            stored = [path.stem for path in (ROOT / "testdata" / program).glob("*.in")]
            lines = self.script("regress", program, "--large").stdout.splitlines()
            large = [line.split("/")[-1] for line in lines if " large/" in line]
            packed = [path.stem.split("-", 1)[1] for path in folder.glob("data/*/*.in")]
            self.assertEqual(sorted(packed), sorted(stored + large))
            self.assertGreater(len(list(folder.glob("data/sample/*.ans"))), 1)
            done = self.script("regress", program, "--cases", folder / "data")
            self.assertIn(f"\n{len(packed)} passed", done.stdout)

    def test_the_settings(self):
        """A judge knows a problem by its uuid, so that must never change."""
        self.script("package", ".")
        for name, seconds, title, uuid, validation in [
            ("mirrorpath", 3, "Mirror Path", "3ee39630-b3a8-4a21-898e-105c67ae2aa8", DEFAULT),
            ("findpath", 6, "Find Path", "d450bfe8-1995-4bbe-b859-7eb659d2d7c6", DEFAULT),
            ("shortestpath", 4, "Shortest Path", "0a3cf16e-0ffe-468c-93dc-834ec7f5a233", CUSTOM),
        ]:
            self.assertRegex(
                (self.folder / name / "problem.yaml").read_text(),
                f"^name: {title}\nuuid: {uuid}\nsource: .+\nlicense: unknown\n{validation}"
                "limits:\n  time_multiplier: 3\n$",
            )
            self.assertEqual((self.folder / name / ".timelimit").read_text(), f"{seconds}\n")
            self.assertIn(
                f"| `{name}` | {seconds} s |", (ROOT / "scripts/docs/packages.md").read_text()
            )

    def test_the_samples_are_small_and_the_large_cases_come_last(self):
        self.script("package", ".")
        for package in self.folder.iterdir():
            for sample in package.glob("data/sample/*"):
                self.assertLess(sample.stat().st_size, 200, sample)
            mazes = sorted(package.glob("data/secret/*.in"))
            is_large = [maze.stat().st_size > 50 * 51 for maze in mazes]
            self.assertEqual(is_large, sorted(is_large))

    def test_the_submissions_are_our_source_and_the_whole_collection(self):
        self.script("package", ".")
        for program in PROGRAMS:
            packed = files_in(self.folder / program.replace("-", "") / "submissions")
            ours = packed.pop(f"accepted/{program.replace('-', '_')}.rs")
            self.assertEqual(ours, (ROOT / "src/bin" / f"{program}.rs").read_bytes())
            self.assertEqual(packed, files_in(SOLVERS / program, "*/*.*"))

    def test_the_manifest_is_one_for_sha256sum(self):
        self.script("package", ".", MIRROR, "--license", "cc0")
        done = self.shell("cd mirrorpath && sha256sum --check --strict generated.sha256")
        checked = [line.removesuffix(": OK") for line in done.stdout.splitlines()]
        self.assertCountEqual([*checked, "generated.sha256"], files_in(self.folder / "mirrorpath"))

    def test_the_checker_tells_a_team_why_but_not_the_answer(self):
        self.script("package", ".", SHORTEST)
        package = self.folder / "shortestpath"
        (maze,) = package.glob("data/sample/*-walled-room.in")
        checker = package / "output_validators/check_path/check_path.py"
        command = [sys.executable, "-I", checker, maze, maze.with_suffix(".ans"), self.folder]

        def status(output):
            return subprocess.run(
                command, input=output, capture_output=True, check=False
            ).returncode

        self.assertEqual(status(b"RRDD\n"), 42)
        self.assertEqual(status(b"DR\n"), 43)
        self.assertIn("wall", (self.folder / "teammessage.txt").read_text())
        self.assertEqual(status(b"DUDDRR\n"), 43)
        self.assertIn("4", (self.folder / "judgemessage.txt").read_text())
        self.assertNotRegex((self.folder / "teammessage.txt").read_text(), "4|DDRR")

    def test_the_validator_takes_the_statement_s_form_alone(self):
        self.script("package", ".")
        right = {MIRROR: "#.#\n#.#\n#.#\n", FIND: "S.\n#G\n", SHORTEST: "s \n*f\n"}
        wrong = {
            MIRROR: [
                "#.#\n" * 51,
                "#.#\n#.#\n",
                "..#\n#.#\n###\n",
                "#.#\n/.#\n#.#\n",
                "#/#\n#.#\n#.#\n",
                "#.#\n###\n#.#\n",
                "#.#\n..#\n#.#\n",
                "###\n.\\#\n#.#\n",
            ],
            FIND: [
                "S\n" + ".\n" * 999 + "G\n",
                "SGG\n",
                "S.\n",
                "SXG\n",
                "sg\n",
                "S.\nG\n",
                "S G\n",
            ],
            SHORTEST: [
                "sf\n",
                "s\n*f\n",
                "SF\n  \n",
                "sf\n f\n",
                "sf" + " " * 999 + ("\n" + " " * 1001) * 1000 + "\n",
            ],
        }
        for program, maze in right.items():
            validator = self.folder / program.replace("-", "") / "input_validators/validate.py"
            saved = [
                "",
                maze[:-1],
                maze + "\n",
                "\ufeff" + maze,
                maze.replace("\n", "\r\n"),
                "2\n" + maze,
            ]
            for text in [maze, *saved, *wrong[program]]:
                command = [sys.executable, validator]
                done = subprocess.run(
                    command, input=text.encode(), capture_output=True, check=False
                )
                self.assertEqual(done.returncode, 42 if text == maze else 43, text[:50])

    def test_a_folder_may_start_with_a_dash(self):
        self.assertEqual(self.script("package", "--", "-x", MIRROR).stdout, "-x/mirrorpath\n")

    def test_mistakes(self):
        self.assert_mistake("none of", "package", ".", "maze")
        self.assert_mistake("required", "package")
        self.assert_mistake("none of unknown, public domain", "package", ".", "--license", "MIT")
        self.assert_mistake("one line", "package", ".", "--rights-owner", "a\nlimits: 1")
        public = ["--license", "public domain", "--rights-owner", "A School"]
        self.assert_mistake("cannot have both", "package", ".", *public)
        self.assertEqual(files_in(self.folder), {})
