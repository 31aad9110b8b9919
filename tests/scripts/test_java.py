import subprocess

from harness import FIND, MIRROR, ROOT, SHORTEST, SOLVERS, ScriptTest


class Drivers(ScriptTest):
    def test_each_driver_turns_a_right_method_into_a_right_solver(self):
        sources = [*(ROOT / "scripts/java").glob("*.java"), *SOLVERS.rglob("*.java")]
        subprocess.run(["javac", "-d", self.folder, *sources], check=True)
        for arguments, main in [
            ([MIRROR], ["MirrorPathMain"]),
            ([FIND], ["FindPathMain"]),
            ([FIND, "--search", "stack"], ["FindPathMain", "MazeSolverWithStack"]),
            ([SHORTEST], ["ShortestPathMain"]),
        ]:
            command = ["--timeout", 30, "--", "java", "-cp", self.folder, *main]
            self.assertIn(" 0 failed", self.script("regress", *arguments, *command).stdout)
            self.script("stress", *arguments, "--count", 15, *command)
