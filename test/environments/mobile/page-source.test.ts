import { expect, test } from 'vitest';
import { elementsOf, parsePageSource } from '../../../environments/mobile/client/page-source.ts';
import { sharedLines } from '../../support/shared-data.ts';

const SCREEN = { width: 1080, height: 2400 };
const elementsIn = (xml, screen = SCREEN) => elementsOf(parsePageSource(xml), screen);

const VIEWS = [
  [
    'android.widget.ScrollView',
    'scrollable="true" bounds="[0,100][1080,1000]"',
    [
      [
        'android.widget.LinearLayout',
        'clickable="true" bounds="[0,100][1080,300]"',
        [
          ['android.widget.TextView', 'text="Wi&#8209;Fi &amp; more" bounds="[0,100][800,200]"'],
          ['android.widget.TextView', 'text="007&#10;on" bounds="[0,200][800,300]"'],
          ['android.widget.Switch', 'clickable="true" content-desc="Wi-Fi" bounds="[900,150][1050,250]"'],
        ],
      ],
      ['android.widget.EditText', 'text="typed" hint="Name" bounds="[0,300][1080,400]"'],
      ['android.widget.Button', 'text="Off" enabled="false" bounds="[0,400][1080,500]"'],
      ['android.widget.Button', 'text="Hidden" displayed="false" bounds="[0,500][1080,600]"'],
      ['android.widget.Button', 'text="Empty" bounds="[0,0][0,0]"'],
      ['android.widget.Button', 'text="Cut" bounds="[0,900][1080,1100]"'],
      ['android.widget.Button', 'text="Beyond" bounds="[0,1100][1080,1200]"'],
    ],
  ],
  ['android.widget.ImageButton', 'clickable="true" resource-id="test.app:id/add" bounds="[500,900][600,1000]"'],
];

test.each([
  ['uiautomator', () => 'node'],
  ['Appium', (name) => name],
])("%s's dialect gives roles, names and the boxes that show", (_, tagOf) => {
  const write = (views = []) =>
    views
      .map(
        ([name, attributes, children]) =>
          `<${tagOf(name)} class="${name}" ${attributes}>${write(children)}</${tagOf(name)}>`,
      )
      .join('\n');
  expect(
    elementsIn(
      `<?xml version='1.0' encoding='UTF-8' standalone='yes' ?><hierarchy rotation="0">${write(VIEWS)}</hierarchy>`,
    ),
  ).toEqual([
    { role: 'button', name: 'Wi\u2011Fi & more 007 on', box: { x: 0, y: 100, width: 1080, height: 200 } },
    { role: 'switch', name: 'Wi-Fi', box: { x: 900, y: 150, width: 150, height: 100 } },
    { role: 'textbox', name: 'Name', box: { x: 0, y: 300, width: 1080, height: 100 } },
    { role: 'button', name: 'Cut', box: { x: 0, y: 900, width: 1080, height: 100 }, point: { x: 270, y: 950 } },
    { role: 'button', name: 'add', box: { x: 500, y: 900, width: 100, height: 100 } },
  ]);
});

test.each(['', 'ERROR: null root node', '<html></html>', '<hierarchy><node></hierarchy>'])(
  '%j is no empty screen',
  (xml) => {
    expect(() => parsePageSource(xml)).toThrow(expect.objectContaining({ name: 'EnvironmentError' }));
  },
);

test('dumps of real devices are read', (context) => {
  const read = (name) => sharedLines(`mobile/${name}.xml`, context).join('\n');
  const dump = (name) => elementsIn(read(name));
  const launcher = dump('uiautomator-launcher-api27');
  expect(launcher.map(({ name }) => name)).toEqual(
    expect.arrayContaining(['Phone', 'Messages', 'Play Store', 'Chrome', 'Search']),
  );
  expect(launcher.find(({ name }) => name === 'Chrome')).toEqual({
    role: 'button',
    name: 'Chrome',
    box: { x: 641, y: 1479, width: 202, height: 184 },
  });
  expect(dump('uiautomator-lockscreen-api17-zh').at(-1).name).toBe('ANDROID');
  expect(JSON.stringify(parsePageSource(read('uiautomator-lockscreen-api17-zh')))).toContain('"text":"语言"');
  expect(dump('appium-uiautomator2-minimal')).toEqual([]);
});
