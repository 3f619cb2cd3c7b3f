"""The application of the conformance suite. It logs what each of its widgets receives."""

import os

import gi

gi.require_version("Gtk", "3.0")
gi.require_version("Gdk", "3.0")
from gi.repository import Gdk, Gtk

LOG = os.path.expanduser("~/probe.log")
PARCEL = [Gtk.TargetEntry.new("parcel", 0, 0)]
REPEATED = {Gdk.EventType._2BUTTON_PRESS: "double", Gdk.EventType._3BUTTON_PRESS: "triple"}

open(LOG, "w").close()
status = Gtk.Label(label="ready")


def log(line):
    with open(LOG, "a", encoding="utf-8") as file:
        file.write(line + "\n")
    status.set_text(line[:40])


def button(name):
    made = Gtk.Button(label=name)
    made.connect("clicked", lambda _: log(name))
    return made


def packed(orientation, children):
    # No gaps, so that a box which is off by a pixel belongs to the next widget.
    box = Gtk.Box(orientation=orientation)
    for child in children:
        box.pack_start(child, orientation == Gtk.Orientation.HORIZONTAL, True, 0)
    return box


def row(*children):
    return packed(Gtk.Orientation.HORIZONTAL, children)


def column(*children):
    return packed(Gtk.Orientation.VERTICAL, children)


def named(widget, name):
    widget.get_accessible().set_name(name)
    return widget


def menu_bar():
    menu = Gtk.Menu()
    for name in ("Seal", "Stamp", "Post"):
        item = Gtk.MenuItem(label=name)
        item.connect("activate", lambda item: log(item.get_label()))
        menu.append(item)
    top = Gtk.MenuItem(label="Letter")
    top.set_submenu(menu)
    bar = Gtk.MenuBar()
    bar.append(top)
    return bar


def pad(name):
    def pressed(_, event):
        if event.type in REPEATED:
            log(f"{name} {REPEATED[event.type]}")
        elif event.button > 1:
            log(f"{name} button {event.button}")

    made = Gtk.Button(label=name)
    made.connect("button-press-event", pressed)
    return made


def parcel_and_tray():
    parcel, tray = Gtk.Button(label="Parcel"), Gtk.Button(label="Tray")
    # GTK would leave bits of its focus ring behind, wherever the dragged icon happened to pass.
    parcel.set_can_focus(False)
    parcel.drag_source_set(Gdk.ModifierType.BUTTON1_MASK, PARCEL, Gdk.DragAction.COPY)
    parcel.connect("drag-data-get", lambda _, __, data, *___: data.set(data.get_target(), 8, b"parcel"))
    tray.drag_dest_set(Gtk.DestDefaults.ALL, PARCEL, Gdk.DragAction.COPY)
    tray.connect("drag-data-received", lambda *_: log("Parcel on Tray"))
    return row(parcel, tray)


def long_list():
    scrolled = Gtk.ScrolledWindow(min_content_height=150)
    scrolled.set_overlay_scrolling(False)
    scrolled.add(column(*(button(f"Row {number}") for number in range(1, 13))))
    return scrolled


agree = Gtk.CheckButton(label="Agree")
agree.connect("toggled", lambda _: log("Agree"))
message = named(Gtk.Entry(text="to be replaced"), "Message")
message.connect("activate", lambda _: log(message.get_text()))

window = Gtk.Window(title="Probe", default_width=640)
window.connect("destroy", Gtk.main_quit)
window.add(
    column(
        menu_bar(),
        row(*map(button, ("One", "Two", "Three", "Four"))),
        row(agree, message),
        row(pad("Left pad"), pad("Right pad")),
        parcel_and_tray(),
        long_list(),
        status,
    )
)
window.show_all()
Gtk.main()
