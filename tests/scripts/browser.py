"""Headless Chromium, driven over a pair of pipes by its DevTools protocol."""

import json
import os
import re
import select
import shutil
import subprocess
import tempfile
import time

FLAGS = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--remote-debugging-pipe",
]
PATIENCE = 60
"""Seconds to wait for any one message."""
FRAME = "new Promise(requestAnimationFrame)"
MODIFIERS = {"Ctrl": 2, "Shift": 8}
# Without these, the page hears of a key but the browser itself does nothing.
KEY_CODES = {
    "Tab": 9,
    "Enter": 13,
    "Escape": 27,
    " ": 32,
    "ArrowRight": 39,
    "ArrowDown": 40,
    "z": 90,
}
TYPED = {"Enter": "\r", " ": " "}


def chromium():
    names = ("chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


class Browser:
    """One tab. `complaints` gathers its console, and `requests` every address that it loads."""

    def __init__(self):
        self.profile = tempfile.TemporaryDirectory()
        flags = [*FLAGS, f"--user-data-dir={self.profile.name}"]
        if os.geteuid() == 0:
            flags.append("--no-sandbox")
        # Chromium reads descriptor 3 and writes descriptor 4.
        self.process = subprocess.Popen(
            ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null', "sh", chromium(), *flags],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        self.unread, self.sent, self.session = b"", 0, {}
        self.complaints, self.requests, self.is_loaded = [], [], False
        tab = self.call("Target.createTarget", url="about:blank")
        self.session = self.call("Target.attachToTarget", flatten=True, **tab)
        for domain in ("Page", "Runtime", "Log", "Network"):
            self.call(f"{domain}.enable")

    def close(self):
        self.session = {}
        self.call("Browser.close")
        self.process.communicate(timeout=PATIENCE)
        shutil.rmtree(self.profile.name, ignore_errors=True)  # Its children may still be writing.
        self.profile.cleanup()

    def call(self, method, **params):
        self.sent += 1
        request = {"id": self.sent, "method": method, "params": params, **self.session}
        self.process.stdin.write(json.dumps(request).encode() + b"\0")
        self.process.stdin.flush()
        while (reply := self.receive()).get("id") != self.sent:
            pass
        assert "error" not in reply, reply
        return reply["result"]

    def receive(self):
        while b"\0" not in self.unread:
            assert select.select([self.process.stdout], [], [], PATIENCE)[0], "Chromium hangs"
            chunk = os.read(self.process.stdout.fileno(), 1 << 20)
            assert chunk, "Chromium has stopped"
            self.unread += chunk
        text, _, self.unread = self.unread.partition(b"\0")
        message = json.loads(text)
        event = message.get("method")
        if event in ("Runtime.exceptionThrown", "Runtime.consoleAPICalled", "Log.entryAdded"):
            self.complaints.append(message["params"])
        elif event == "Network.requestWillBeSent":
            self.requests.append(message["params"]["request"]["url"])
        elif event == "Page.loadEventFired":
            self.is_loaded = True
        return message

    def open(self, address):
        self.load("Page.navigate", url=address)

    def reload(self):
        self.load("Runtime.evaluate", expression="location.reload()")

    def load(self, method, **params):
        self.is_loaded = False
        self.call(method, **params)
        while not self.is_loaded:
            self.receive()
        self.settle()

    def settle(self):
        """Waits until the page has been laid out and drawn."""
        self.evaluate(f"{FRAME}.then(() => {FRAME}).then(() => {FRAME})")

    def wait_for(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not self.evaluate(f"{FRAME}.then(() => {condition})"):
            assert time.monotonic() < deadline, f"still not so: {condition}"

    def resize(self, width, height, scale=1):
        """A small screen is a phone's: it is touched, and its scroll bars take no room."""
        is_phone = min(width, height) < 400
        size = {"width": width, "height": height, "deviceScaleFactor": scale, "mobile": is_phone}
        self.call("Emulation.setTouchEmulationEnabled", enabled=is_phone, maxTouchPoints=2)
        self.call("Emulation.setDeviceMetricsOverride", **size)

    def evaluate(self, script):
        reply = self.call(
            "Runtime.evaluate", expression=script, returnByValue=True, awaitPromise=True
        )
        assert "exceptionDetails" not in reply, reply
        return reply["result"].get("value")

    def text(self, selector):
        return self.evaluate(f"document.querySelector({selector!r}).textContent")

    def texts(self, selector):
        return self.evaluate(
            f"[...document.querySelectorAll({selector!r})].map((one) => one.textContent)"
        )

    def box(self, selector):
        return self.evaluate(
            f"document.querySelector({selector!r}).getBoundingClientRect().toJSON()"
        )

    def middle(self, selector):
        box = self.box(selector)
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def prefer(self, scheme):
        self.call(
            "Emulation.setEmulatedMedia",
            features=[{"name": "prefers-color-scheme", "value": scheme}],
        )

    def allow_clipboard(self):
        permissions = ["clipboardReadWrite", "clipboardSanitizedWrite"]
        self.call("Browser.grantPermissions", permissions=permissions)

    def look_away(self):
        """Brings another tab to the front, and closes it again."""
        other = self.call("Target.createTarget", url="about:blank")
        self.evaluate(
            "document.hidden || new Promise((done) => (document.onvisibilitychange = done))"
        )
        self.call("Target.closeTarget", **other)
        self.call("Page.bringToFront")

    def key(self, kind, name):
        """A key such as "ArrowLeft" or "Ctrl+z" goes down or up."""
        *held, key = re.split(r"\+(?=.)", name)
        event = {"key": key, "windowsVirtualKeyCode": KEY_CODES.get(key, 0)}
        if kind == "keyDown" and key in TYPED:
            event["text"] = TYPED[key]
        modifiers = sum(MODIFIERS[modifier] for modifier in held)
        self.call("Input.dispatchKeyEvent", type=kind, modifiers=modifiers, **event)

    def press(self, *names):
        for name in names:
            self.key("keyDown", name)
            self.key("keyUp", name)

    def type(self, text):
        self.call("Input.insertText", text=text)

    def click(self, selector):
        """In the middle of the element, with the mouse, once it is scrolled into sight."""
        self.evaluate(f"document.querySelector({selector!r}).scrollIntoView({{block: 'nearest'}})")
        self.drag(self.middle(selector))

    def tap(self, selector):
        """With a finger, and with no scrolling: the element must be in sight."""
        element = f"document.querySelector({selector!r})"
        point = self.middle(selector)
        on_top = f"document.elementFromPoint({point['x']}, {point['y']})"
        assert self.evaluate(f"{element}.contains({on_top})"), f"{selector} is not in sight"
        self.evaluate(f"void (window.tap = new Promise((done) => ({element}.onclick = done)))")
        self.touch([point])
        self.evaluate("tap.then(() => true)")

    def drag(self, *points):
        """With the mouse. One point makes a click."""
        mouse = {"button": "left", "clickCount": 1}
        self.call("Input.dispatchMouseEvent", type="mousePressed", **mouse, **points[0])
        for point in points[1:]:
            self.call("Input.dispatchMouseEvent", type="mouseMoved", **mouse, **point)
        self.call("Input.dispatchMouseEvent", type="mouseReleased", **mouse, **points[-1])

    def touch(self, *moments):
        """Each moment is a list of points, one for each finger."""
        down = 0
        for points in moments:
            self.fingers("touchStart" if len(points) > down else "touchMove", points)
            down = len(points)
        self.fingers("touchEnd", [])

    def fingers(self, kind, points):
        numbered = [{**point, "id": number} for number, point in enumerate(points)]
        self.call("Input.dispatchTouchEvent", type=kind, touchPoints=numbered)
        self.evaluate(FRAME)  # The page hears of a touch at its next frame.
