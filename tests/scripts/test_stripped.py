"""Every script reads a maze of shortest-path as the program does, however it was saved."""

import subprocess
from random import Random

from harness import SHORTEST, ScriptTest, run_here

# isort: split
import check_path
import regress
import watch
from support.base.errors import Mistake
from support.draw import picture
from support.maze.problems import PROBLEMS
from support.maze.programs import binary


def saved_maze(random):
    height = random.randint(2, 5)
    width = random.choice([height, random.randint(1, 6)])
    rows = list(PROBLEMS[SHORTEST].generate("random", height, width, random.getrandbits(32)).rows)
    if random.random() < 0.8:
        rows = [row.rstrip() for row in rows]
    if random.random() < 0.2:
        rows[random.randrange(height)] += " "
    above = random.choice(["", "", "", "\n", f"{height}\n", f"{height} {width}\n"])
    text = "\n".join(rows)
    return above + random.choice([text, text.rstrip("\n")]) + random.choice(["", "\n", "\n\n"])


class Stripped(ScriptTest):
    def mazes(self, count):
        """Each file, and the answer and rows that the program gives, if it gives any."""
        random, refused = Random(1), 0
        for _ in range(count):
            path = self.folder / self.write("maze", saved_maze(random))
            command = [binary(SHORTEST), "--draw", path]
            done = subprocess.run(command, capture_output=True, text=True, check=False)
            lines = done.stdout.replace("+", " ").splitlines()
            refused += not lines
            yield path, lines
        self.assertTrue(count // 30 < refused < count // 2, refused)

    def test_the_checker_watch_and_render(self):
        for path, lines in self.mazes(1000):
            data = path.read_bytes()
            if not lines:
                self.assertRaises(check_path.Trouble, check_path.read_maze, data)
                self.assertRaises(Mistake, picture.read, data)
                self.assertRaises(Mistake, run_here, watch.main, SHORTEST, path)
                continue
            self.assertEqual(check_path.read_maze(data).rows, lines[1:], data)
            self.assertEqual(list(picture.read(data).maze.rows), lines[1:], data)
            shown = run_here(watch.main, SHORTEST, path)[1]
            self.assertTrue(shown.endswith(f"Answer:\n{lines[0]}\n"), data)

    def test_the_cases_of_regress(self):
        for path, lines in self.mazes(200):
            arguments = regress.main, SHORTEST, "--cases", path, "--", "echo"
            if lines:
                self.assertEqual(run_here(*arguments, lines[0])[0], 0, path.read_text())
            else:
                self.assertRaises(Mistake, run_here, *arguments, "NO PATH")
