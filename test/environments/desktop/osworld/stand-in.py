"""Answers the documented routes of OSWorld's guest server, on the Unix socket that its argument names."""

import email.policy
import http.server
import io
import json
import os
import shlex
import socketserver
import subprocess
import sys
import time
import urllib.parse
import xml.etree.ElementTree as xml

import gi
from PIL import ImageGrab
from Xlib import X, display

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, GLib

NAMESPACES = {"xmlns:st": "state", "xmlns:cp": "component"}
screen = display.Display()
root = screen.screen().root


def node_of(widget):
    states = [state.value_nick.replace("-", "_") for state in widget.get_state_set().get_states()]
    node = xml.Element(widget.get_role_name().replace(" ", "-") or "unknown", name=widget.get_name() or "")
    node.attrib.update({f"st:{state}": "true" for state in states})
    interfaces = widget.get_interfaces()
    if "showing" in states and "visible" in states and "Component" in interfaces:
        box = widget.get_extents(Atspi.CoordType.SCREEN)
        node.attrib.update({"cp:screencoord": str((box.x, box.y)), "cp:size": str((box.width, box.height))})
    if "Text" in interfaces:
        node.text = Atspi.Text.get_text(widget, 0, -1)
    for index in range(widget.get_child_count()):
        try:
            node.append(node_of(widget.get_child_at_index(index)))
        except (GLib.Error, AttributeError):
            continue  # It has closed meanwhile.
    return node


def tree():
    node = node_of(Atspi.get_desktop(0))
    node.attrib.update({name: f"https://accessibility.ubuntu.example.org/ns/{end}" for name, end in NAMESPACES.items()})
    return node


def terminal(_):
    # There is no GNOME Terminal here, so any focused widget with that role will do.
    texts = [node.text or "" for node in tree().iter("terminal") if node.get("st:focused")]
    return {"status": "success", "output": texts[0].rstrip() if len(texts) == 1 else None}


def screenshot(_):
    image = ImageGrab.grab(xdisplay=":0")
    pointer = root.query_pointer()
    image.paste("red", (pointer.root_x, pointer.root_y, pointer.root_x + 4, pointer.root_y + 4))
    png = io.BytesIO()
    image.save(png, "PNG", compress_level=1)
    return png.getvalue()


def program_of(fields):
    command, shell = fields["command"], fields.get("shell", False)
    if isinstance(command, str):
        return {"args": command if shell else shlex.split(command), "shell": shell}
    return {"args": [os.path.expanduser(word) if word.startswith("~/") else word for word in command], "shell": shell}


def execute(fields):
    done = subprocess.run(**program_of(fields), capture_output=True, text=True, timeout=120)
    return {"status": "success", "output": done.stdout, "error": done.stderr, "returncode": done.returncode}


def launch(fields):
    subprocess.Popen(**program_of(fields))
    return "launched"


def file(fields):
    path = os.path.expandvars(os.path.expanduser(fields["file_path"]))
    if not os.path.exists(path):
        return 404, {"error": "no such file"}
    with open(path, "rb") as source:
        return source.read()


def upload(fields):
    with open(os.path.expanduser(fields["file_path"].decode()), "wb") as target:
        return f"{target.write(fields['file_data'])} bytes"


def open_file(fields):
    """Its only application is a script that opens itself."""
    if not os.path.exists(fields["path"]):
        return 404, "no such file"
    subprocess.Popen(["python3", fields["path"]])
    title = os.path.splitext(os.path.basename(fields["path"]))[0]
    while title not in subprocess.run(["wmctrl", "-l"], capture_output=True, text=True).stdout:
        time.sleep(0.05)
    return "opened"


def on_window(verb):
    def act(fields):
        flags = [flag for flag, name in (("-x", "by_class"), ("-F", "strict")) if fields.get(name)]
        subprocess.run(["wmctrl", *flags, verb, fields["window_name"]])
        return "done"

    return act


ROUTES = {
    "GET /screenshot": screenshot,
    "GET /accessibility": lambda _: {"AT": xml.tostring(tree(), encoding="unicode")},
    "GET /terminal": terminal,
    "POST /execute": execute,
    "POST /file": file,
    "POST /setup/launch": launch,
    "POST /setup/upload": upload,
    "POST /setup/open_file": open_file,
    "POST /setup/activate_window": on_window("-a"),
    "POST /setup/close_window": on_window("-c"),
}
FORMS = {"/file", "/setup/upload"}


class Handler(http.server.BaseHTTPRequestHandler):
    def fields(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        kind = self.headers.get("Content-Type", "")
        if self.path not in FORMS:
            return json.loads(body) if kind == "application/json" else {}
        if not kind.startswith("multipart/"):
            return dict(urllib.parse.parse_qsl(body.decode()))
        form = email.message_from_bytes(f"Content-Type: {kind}\r\n\r\n".encode() + body, policy=email.policy.HTTP)
        parts = form.iter_parts()
        return {part.get_param("name", header="content-disposition"): part.get_payload(decode=True) for part in parts}

    def answer(self):
        try:
            reply = ROUTES.get(f"{self.command} {self.path}", lambda _: (404, "no such route"))(self.fields())
        except Exception as fault:
            reply = 500, {"status": "error", "message": str(fault)}
        status, body = reply if isinstance(reply, tuple) else (200, reply)
        body = json.dumps(body) if isinstance(body, dict) else body
        body = body.encode() if isinstance(body, str) else body
        self.send_response(status)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    do_GET = do_POST = answer

    def log_message(self, *_):
        pass


# Like GNOME's, it holds each click back to give the window focus. It has no shortcuts, which are slow to load.
with open("/tmp/openbox.xml", "w") as settings:
    settings.write(
        '<openbox_config xmlns="http://openbox.org/3.4/rc"><keyboard><rebindOnMappingNotify>no</rebindOnMappingNotify>'
        '</keyboard><mouse><context name="Client"><mousebind button="Left" action="Press"><action name="Focus"/>'
        '<action name="Raise"/></mousebind></context></mouse></openbox_config>'
    )
subprocess.Popen(["openbox", "--config-file", "/tmp/openbox.xml"])
while not root.get_full_property(screen.intern_atom("_NET_CLIENT_LIST"), X.AnyPropertyType):
    time.sleep(0.02)
tree()
# One thread, which is all that libatspi allows.
server = socketserver.UnixStreamServer(sys.argv[1], Handler)
print("ready", flush=True)
server.serve_forever()
