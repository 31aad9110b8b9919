"""What all scripts do when a stream or the memory gives out."""

import contextlib
import io
from unittest import mock

from harness import CaseTest

# isort: split
from support.base import terminal


class Streams(CaseTest):
    def test_closed_and_full_streams(self):
        for line, status in {
            "regress.py find-path --cases . -- cat one.out <&- 2>&-": 0,
            "regress.py find-path --cases . -- cat one.out >&-": 2,
            "regress.py find-path --cases . -- cat one.out > /dev/full": 2,
            "stress.py find-path -- false 2> /dev/full": 1,
            "generate.py find-path --size 0x0 2> /dev/full": 2,
            "generate.py find-path --size 999x999 | true; exit $PIPESTATUS": 141,
            "render.py <&-": 2,
            "convert.py find-path <&-": 2,
        }.items():
            self.assertEqual(self.shell(line).returncode, status, line)

    def test_a_write_that_is_cut_short(self):
        self.write("maze", "SG" + "." * 5000)
        for tool in (
            "generate.py find-path --size 90x90",
            "render.py maze",
            "convert.py find-path maze",
            "regress.py --help",
        ):
            done = self.shell(f"ulimit -f 1; PYTHONUNBUFFERED=1 {tool} > cut")
            self.assertEqual((done.returncode, done.stderr.count("too large")), (2, 1), tool)

    def test_out_of_memory(self):
        done = self.shell("ulimit -v 100000; generate.py find-path --size 10000x10000")
        self.assertEqual((done.returncode, done.stdout), (2, ""))
        self.assertEqual(done.stderr, "generate.py: out of memory\n")

    def test_a_message_is_one_write(self):
        stream = mock.Mock(wraps=io.StringIO())
        with contextlib.redirect_stderr(stream), mock.patch("sys.argv", ["tool.py"]):
            terminal.note("no maze")
        stream.write.assert_called_once_with("tool.py: no maze\n")
