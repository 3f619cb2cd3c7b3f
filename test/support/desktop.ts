import { onTestFinished } from 'vitest';
import { openSandbox } from '../../environments/desktop/backends/sandbox.ts';
import { DesktopEnvironment } from '../../environments/desktop/environment.ts';
import { aimAt } from '../../src/core/route.ts';
import { desktopTaskSchema } from '../../src/core/schema/desktop-task.ts';
import { signal } from './values.ts';

export function aDesktopTask(fields = {}) {
  const check = fields.successUnknown ? {} : { check: [{ file: '~/log', exists: true }] };
  return desktopTaskSchema.parse({ kind: 'task', id: 'task', domain: 'desktop', goal: 'Do it.', ...check, ...fields });
}

const PRELUDE = `
import time, gi
gi.require_version("Gtk", "3.0")
from gi.repository import GLib, Gtk
def log(line):
    with open("log", "a") as file: file.write(line + "\\n")
def button(name, then=None):
    made = Gtk.Button(label=name)
    made.connect("clicked", lambda _: then(made) if then else log(name))
    return made
def window(title, children, x=100, y=100, width=400, **more):
    made, box = Gtk.Window(title=title, default_width=width, **more), Gtk.Box(orientation=Gtk.Orientation.VERTICAL)
    for child in children: box.add(child)
    made.add(box); made.move(x, y); made.show_all()
    return made
`;

/** Set-up steps that start a small GTK program. */
export function gtkProgram(source) {
  return [
    { action: 'write', path: '~/app.py', text: `${PRELUDE}\n${source}\nGtk.main()\n` },
    { action: 'launch', command: ['python3', 'app.py'] },
  ];
}

/** A sandbox that has been reset to a task with these fields, and goes when the test ends. */
export async function sandboxWith(fields) {
  const desktop = await (await openSandbox({ signal })).start(signal);
  onTestFinished(() => desktop.close());
  const environment = new DesktopEnvironment({ start: async () => desktop });
  await environment.reset(aDesktopTask(fields), signal);
  const look = () => environment.observe({ elements: true }, signal);
  const find = async (name) => (await look()).elements.find((element) => element.name === name);
  const perform = (action) => environment.perform(action, signal);
  return {
    environment,
    look,
    find,
    perform,
    names: async () => (await look()).elements.map(({ name }) => name),
    on: async (name, type = 'click') => perform({ type, ...aimAt(await find(name)) }),
    sh: async (line) => (await desktop.run(['sh', '-c', line], signal)).stdout,
  };
}
