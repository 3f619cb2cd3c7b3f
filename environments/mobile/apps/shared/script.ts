/**
 * Keeps the browser's history as Android keeps its back stack, since the Back key is `history.back()`.
 * Screens are fetched and swapped in. One is drawn before the history moves, which no driver could wait for.
 */
export const SCRIPT = `
// The screens beneath this one, as { address, scroll }. Each entry of the history holds its own copy.
let trail = history.state?.trail ?? [];
let landing = null;
let landed = Promise.resolve();
let busy = false;

const main = () => document.querySelector('main');
const addressOf = ({ pathname, search }) => pathname + search;
const here = () => addressOf(location);
const pathOf = (address) => address.split('?')[0];
const appOf = (address) => pathOf(address).split('/')[1];
const isDialog = (address) => new URL(address, location).searchParams.has('show');
const load = async (address) => (await fetch(address)).text();

function beneath(address) {
  const url = new URL(address, location);
  for (const name of ['show', 'item']) url.searchParams.delete(name);
  return addressOf(url);
}

function draw(markup, scroll) {
  const next = new DOMParser().parseFromString(markup, 'text/html');
  document.title = next.title;
  document.documentElement.className = next.documentElement.className;
  document.documentElement.dataset.package = next.documentElement.dataset.package;
  document.body.replaceWith(next.body);
  place(scroll);
}

function place(scroll) {
  main().scrollTop = main().querySelector('[data-from-end]') ? main().scrollHeight : scroll;
  document.querySelector('[autofocus][value=""]')?.focus();
}

function push(address, markup) {
  const scroll = main().scrollTop;
  // A dialog lies on its own screen, which keeps what was typed into it.
  const current = isDialog(address) ? beneath(address) : here();
  history.replaceState({ trail, scroll }, '', current);
  trail = [...trail, { address: current, scroll }];
  history.pushState({ trail }, '', address);
  draw(markup, isDialog(address) ? scroll : 0);
}

// Leaves so many screens in the trail, and shows the address on top of them.
function land(depth, address, markup) {
  // The browser keeps only so many entries.
  const steps = Math.max(depth - trail.length, 1 - history.length);
  const replaced = trail[depth] ?? { address: here(), scroll: main().scrollTop };
  draw(markup, pathOf(replaced.address) === pathOf(address) ? replaced.scroll : 0);
  trail = trail.slice(0, depth);
  if (steps === 0) return history.replaceState({ trail }, '', address);
  landed = new Promise((done) => {
    landing = { address, done };
    history.go(steps);
  });
}

async function open(address) {
  const markup = await load(address);
  return isDialog(here()) ? land(trail.length, address, markup) : push(address, markup);
}

async function back(fallback) {
  const address = trail.at(-1)?.address ?? fallback;
  return land(Math.max(trail.length - 1, 0), address, await load(address));
}

async function up(parent) {
  if (appOf(trail.at(-1)?.address ?? '/') === appOf(here())) return back();
  return land(trail.length, parent, await load(parent));
}

async function post(action, body, form) {
  const response = await fetch(action, { method: 'POST', body });
  const text = await response.text();
  if (!response.ok) {
    const problem = form?.querySelector('[role=alert]');
    problem?.replaceChildren(text);
    return problem?.scrollIntoView({ block: 'nearest' });
  }
  const address = response.redirected ? addressOf(new URL(response.url)) : beneath(here());
  if (isDialog(address)) return push(address, text);
  // Back to that screen if it is in the trail, and else in place of the one that was just finished.
  const own = isDialog(here()) ? Math.max(trail.length - 1, 0) : trail.length;
  const earlier = address === beneath(here()) ? -1 : trail.findLastIndex((entry) => entry.address === address);
  return land(earlier < 0 ? own : earlier, address, response.redirected ? text : await load(address));
}

// One thing at a time, so that a double tap does not pay twice.
async function run(event, work) {
  event.preventDefault();
  if (busy) return;
  busy = true;
  try {
    await landed;
    await work();
  } finally {
    busy = false;
  }
}

addEventListener('click', (event) => {
  const target = event.target.matches('.scrim') ? event.target : event.target.closest('a, button');
  if (!target) return;
  const href = target.getAttribute('href');
  if (target.matches('.scrim, [data-back]')) run(event, () => back(isDialog(here()) ? beneath(here()) : '/'));
  else if (target.matches('[data-home]')) run(event, async () => land(0, '/', await load('/')));
  else if (target.matches('[data-up]')) run(event, () => up(href));
  else if (target.dataset.post) run(event, () => post(target.dataset.post));
  else if (href) run(event, () => open(href));
});

addEventListener('contextmenu', (event) => {
  const hold = event.target.closest('[data-hold]')?.dataset.hold;
  run(event, () => hold && open(hold));
});

addEventListener('submit', (event) => {
  const form = event.target;
  const fields = new URLSearchParams(new FormData(form));
  const action = form.getAttribute('action');
  const search = async (address) => land(trail.length, address, await load(address));
  run(event, () => (form.method === 'post' ? post(action, fields, form) : search(action + '?' + fields)));
});

addEventListener('popstate', async ({ state }) => {
  if (landing) {
    history.replaceState({ trail }, '', landing.address);
    landing.done();
    landing = null;
    return;
  }
  trail = state?.trail ?? [];
  const address = here();
  const markup = await load(address);
  if (address === here()) draw(markup, state?.scroll ?? 0);
});

addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
history.scrollRestoration = 'manual';
place(0);
`;
