import shutil
import subprocess
import sys

from harness import FIND, MIRROR, PROGRAMS, ROOT, SHORTEST, ScriptTest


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

    def test_it_overwrites_only_its_own_unchanged_files(self):
        package = self.folder / "mirrorpath"
        self.write("mirrorpath/problem.yaml", "mine")
        self.assert_mistake("not written by this script", "package", ".")
        self.assertEqual([path.name for path in self.folder.rglob("*.*")], ["problem.yaml"])
        shutil.rmtree(package)

        self.script("package", ".", MIRROR)
        first = (package / "problem.yaml").read_text()
        self.write("mirrorpath/data/secret/mine.in", "mine")
        self.script("package", ".", MIRROR)
        self.assertEqual((package / "problem.yaml").read_text(), first)
        self.assertEqual((package / "data/secret/mine.in").read_text(), "mine")

        self.write("mirrorpath/problem.yaml", first.replace("unknown", "cc0"))
        self.assert_mistake("problem.yaml is not as this script wrote it", "package", ".", MIRROR)
        (package / "problem.yaml").unlink()
        (package / "problem.yaml").symlink_to(self.folder / "elsewhere")
        self.assert_mistake("problem.yaml is not as this script wrote it", "package", ".", MIRROR)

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

    def test_mistakes(self):
        self.assert_mistake("none of", "package", ".", "maze")
        self.assert_mistake("required", "package")
