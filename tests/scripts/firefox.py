"""Headless Firefox, driven by its Marionette protocol."""

import json
import shutil
import socket
import subprocess
import tempfile
import time
from pathlib import Path

PATIENCE = 90
"""Seconds to wait for the start, or for any one message."""
# Firefox picks a free port, and looks up no host of its own.
PREFERENCES = {"marionette.port": 0, "network.dns.disabled": True}


def firefox():
    return next(filter(None, map(shutil.which, ("firefox-esr", "firefox"))), None)


class Firefox:
    def __init__(self, add_cleanup):
        profile = Path(tempfile.mkdtemp())
        add_cleanup(shutil.rmtree, profile, ignore_errors=True)
        lines = [f"user_pref({json.dumps(pair)[1:-1]});\n" for pair in PREFERENCES.items()]
        (profile / "user.js").write_text("".join(lines))
        process = subprocess.Popen(
            [firefox(), "--headless", "--marionette", "--no-remote", "--profile", profile],
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        add_cleanup(process.wait)
        add_cleanup(process.terminate)

        port, deadline = profile / "MarionetteActivePort", time.monotonic() + PATIENCE
        while not (port.exists() and port.read_text()):
            assert process.poll() is None, "Firefox has stopped"
            assert time.monotonic() < deadline, "Firefox hangs"
            time.sleep(0.1)
        with socket.create_connection(("127.0.0.1", int(port.read_text())), PATIENCE) as line:
            self.stream = line.makefile("rwb")
        add_cleanup(self.stream.close)
        self.receive()  # Its greeting.
        self.call("NewSession")

    def receive(self):
        """A message is its length, a colon and JSON."""
        length = b""
        while (byte := self.stream.read(1)) != b":":
            assert byte, "Firefox has stopped"
            length += byte
        return json.loads(self.stream.read(int(length)))

    def call(self, command, **parameters):
        message = json.dumps([0, 1, f"WebDriver:{command}", parameters]).encode()
        self.stream.write(b"%d:%s" % (len(message), message))
        self.stream.flush()
        _, _, error, result = self.receive()
        assert not error, error
        return result

    def evaluate(self, script):
        return self.call("ExecuteScript", script=f"return {script}", args=[])["value"]

    def text(self, selector):
        return self.evaluate(f"document.querySelector({selector!r}).textContent")

    def click(self, selector):
        element = self.call("FindElement", using="css selector", value=selector)["value"]
        self.call("ElementClick", id=next(iter(element.values())))

    def press(self, key):
        actions = [{"type": kind, "value": key} for kind in ("keyDown", "keyUp")]
        self.call("PerformActions", actions=[{"type": "key", "id": "keys", "actions": actions}])
