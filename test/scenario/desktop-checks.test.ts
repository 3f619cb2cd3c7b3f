import { afterAll, expect, test } from 'vitest';
import { openSandbox } from '../../environments/desktop/backends/sandbox.ts';
import { checkConditions } from '../../environments/desktop/checks.ts';
import type { Desktop } from '../../environments/desktop/desktop.ts';
import { runSteps } from '../../environments/desktop/setup.ts';
import { selectFor } from '../../src/api/selection.ts';
import { sandboxTest } from '../support/sandbox.ts';
import { signal } from '../support/values.ts';

const { tasks } = await selectFor(['desktop'], {});

const setting = (channel, name, type, value) => `xfconf-query -c ${channel} -n -p '${name}' -t ${type} -s ${value}`;
const access = (name, value = true) => setting('accessibility', `/${name}`, 'bool', value);
const shortcut = (keys, command) => setting('xfce4-keyboard-shortcuts', `/commands/custom/${keys}`, 'string', command);
const cursorSize = (size) => setting('xsettings', '/Gtk/CursorThemeSize', 'int', size);
const KEYFILE = '~/.config/glib-2.0/settings/keyfile';
const editorOptions = (...lines) =>
  `printf '%s\\n' [org/xfce/mousepad/preferences/view] ${lines.join(' ')} >> ${KEYFILE}`;
const setCell = (cell) =>
  `ssconvert --set '${cell}' --recalc fair-budget.gnumeric new.gnumeric && mv new.gnumeric fair-budget.gnumeric`;
const editStock = (script) =>
  `ssconvert stock.gnumeric new.csv && sed -i '${script}' new.csv && ssconvert new.csv stock.gnumeric`;
const mergeSheets = (...names) =>
  `ssconvert -T Gnumeric_stf:stf_csv walks.gnumeric Spring && cp Spring Copy && echo , > Empty &&
   ssconvert -I Gnumeric_stf:stf_csvtab --merge-to walks.gnumeric ${names.join(' ')}`;
const SPECIAL = 'Crème brûlée & café: 7,50 € (½ portion: 4 €)';

/** Lines for sh, run in Documents. `right` goes another way than the route, and shows that a wrong one could have passed. */
const SOLUTIONS = {
  'files-rename-scan': {
    right: 'mv Scans/scan-0042.pdf Scans/lease-renewal.pdf',
    wrong: [
      'cp Scans/scan-0042.pdf Scans/lease-renewal.pdf',
      'mv Scans/scan-0041.pdf Scans/lease-renewal.pdf && rm Scans/scan-0042.pdf',
      'mv Scans/scan-0042.pdf Scans/lease-renewal.pdf.pdf',
    ],
  },
  'files-sort-downloads': {
    right: 'cp ~/Downloads/*.mp3 ~/Music && rm ~/Downloads/*.mp3 && mv ~/Downloads/*.jpg ~/Pictures',
    wrong: [
      'cp ~/Downloads/*.mp3 ~/Music && mv ~/Downloads/*.jpg ~/Pictures',
      'mv ~/Downloads/*.mp3 ~/Music && mv ~/Downloads/* ~/Pictures',
    ],
  },
  'files-copy-to-new-folder': {
    right: 'mkdir Claim && cp repair-quote.pdf Claim',
    wrong: ['mkdir Claim && mv repair-quote.pdf Claim', 'mkdir Claim && cp *-quote.pdf Claim'],
  },
  'files-restrict-payslips': {
    right: 'chmod -R o= Payslips',
    wrong: ['chmod go= Payslips/*', 'chmod o= Payslips/*-10.pdf', 'chmod -R o= .'],
  },
  'files-delete-hidden-lock': {
    right: 'rm Thesis/.~lock.chapter-3*',
    wrong: ['rm Thesis/.~lock*', 'rm Thesis/.~lock.chapter-3* Thesis/chapter-3.odt'],
  },
  'editor-replace-room': {
    right: "sed -i.bak 's/Room 12/Studio B/' programme.txt",
    wrong: ["sed -i '4s/Room 12/Studio B/' programme.txt", "sed -i 's/Room 12/Studio B/' programme*.txt"],
  },
  'editor-save-as': {
    right: 'cp minutes-template.txt Minutes/2025-03.txt',
    wrong: ['mv minutes-template.txt Minutes/2025-03.txt', 'cp minutes-template.txt Agendas/2025-03.txt'],
  },
  'editor-preferences': {
    right: editorOptions('insert-spaces=true', 'word-wrap=false', 'show-line-numbers=true'),
    wrong: [
      editorOptions('show-line-numbers=true', 'insert-spaces=false'),
      editorOptions('show-line-numbers=true', 'insert-spaces=true', 'show-whitespace=true'),
    ],
  },
  'editor-new-note': {
    right: `echo '${SPECIAL}' > ~/Desktop/special.txt`,
    wrong: [`echo '${SPECIAL}' > ~/special.txt`, `echo '${SPECIAL.replace('û', 'u')}' > ~/Desktop/special.txt`],
  },
  'terminal-archive-reports': {
    right: 'tar -czf Reports/reports-2024.tar.gz Reports/2024-q3.txt Reports/2024-q[12].txt',
    wrong: [
      'cd Reports && tar -czf reports-2024.tar.gz 20*',
      'cd Reports && tar -cf reports-2024.tar.gz 2024-*',
      'cd Reports && tar -czf reports-2024.tar.gz --remove-files 2024-*',
    ],
  },
  'terminal-follow-readme': {
    right: 'sh Newsletter/build.sh --narrow',
    wrong: ['Newsletter/build.sh --plain', 'Newsletter/build.sh --wide && Newsletter/build.sh --narrow'],
  },
  'terminal-filter-log': {
    right: "sed -n '/ ERROR /p' Logs/till.log > Logs/errors.txt",
    wrong: ['grep -i error Logs/till.log > Logs/errors.txt', 'grep -h ERROR Logs/till.log* > Logs/errors.txt'],
  },
  'sheet-add-total': {
    right: setCell('C8==C2+C3+C4+C5+C6+C7'),
    wrong: [setCell('C8=2713'), setCell('C8==SUM(C2:C6)')],
  },
  'sheet-delete-row': {
    right: editStock('/H-415/d'),
    wrong: [editStock('s/^H-415.*/,,,/'), editStock('/Hose/d')],
  },
  'sheet-rename-and-add': {
    right: mergeSheets('Spring', 'Empty'),
    wrong: [mergeSheets('Empty', 'Spring'), mergeSheets('Spring', 'Copy')],
  },
  'settings-sticky-keys': {
    right: [access('MouseKeys'), access('SlowKeys', false), access('StickyKeys')].join(' && '),
    wrong: [access('StickyKeys'), [access('MouseKeys'), access('SlowKeys'), access('StickyKeys')].join(' && ')],
  },
  'settings-add-shortcut': {
    right: shortcut('<Primary><Alt>e', '/usr/bin/mousepad'),
    wrong: [
      shortcut('<Primary>e', 'mousepad'),
      `${shortcut('<Primary><Alt>e', 'mousepad')} && ${shortcut('<Primary><Alt>f', 'mousepad')}`,
    ],
  },
  'settings-cursor-from-note': {
    right: cursorSize(40),
    wrong: [cursorSize(41), `${cursorSize(40)} && sed -i 's/\\[ ]/[x]/' desk-assessment.txt`],
  },
};

// A new desktop for each of so many tries would take a minute.
const WIPE = `find */ -mindepth 1 -delete && find . -maxdepth 1 -type f ! -name '.*' -delete && : > ${KEYFILE} &&
  for channel in accessibility xsettings xfce4-keyboard-shortcuts; do xfconf-query -c $channel -p / -rR; done`;

let starting: Promise<Desktop> | undefined;
afterAll(async () => (await starting)?.close());

async function passes(task, solution) {
  starting ??= openSandbox({ signal }).then((backend) => backend.start(signal));
  const desktop = await starting;
  const steps = [
    { action: 'run', command: WIPE },
    ...task.setup.filter(({ action }) => action !== 'launch'),
    { action: 'run', command: `cd Documents && ${solution}` },
  ];
  await runSteps(desktop, steps, { where: `try of ${task.id}`, kept: new Map() }, signal);
  return (await checkConditions(desktop, task.check, signal)).passed;
}

test('every desktop task has solutions to try', () => {
  expect(Object.keys(SOLUTIONS).sort()).toEqual(tasks.map(({ value }) => value.id).sort());
});

for (const { value: task } of tasks) {
  sandboxTest(`the check of ${task.id} accepts a right solution and no wrong one`, async () => {
    const { right, wrong } = SOLUTIONS[task.id];
    const accepted = [];
    for (const solution of [right, ...wrong]) if (await passes(task, solution)) accepted.push(solution);
    expect(accepted).toEqual([right]);
  });
}
