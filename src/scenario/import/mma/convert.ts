import type { Size } from '../../../core/geometry.ts';
import type { WrittenCase } from '../../../core/schema/case.ts';
import { checked } from '../checked.ts';
import { Unsupported } from '../format.ts';
import { boxOf } from './box.ts';
import type { WantedImage } from './image-finder.ts';
import { intentOf } from './intents.ts';
import { IMAGE_FOLDERS, type Part } from './layout.ts';
import { desktopRecordSchema, documentRecordSchema, mobileRecordSchema, webRecordSchema } from './records.ts';

export interface Conversion {
  /** Finds an image, proves that it decodes, and gives the path that it will have beside the case. */
  take(wanted: WantedImage): Promise<Size & { path: string }>;
  /** Something that the user should know of a case that did convert. */
  note(kind: 'cut' | 'noClean', detail: string): void;
}

type Fields = Omit<WrittenCase, 'kind' | 'id' | 'domain'>;

// Their receipts are photographs, which as PNG would pass the providers' limits.
const DOCUMENT_SIDE = 1568;
const ONE_PAGE = 'Page 1 of 1.';

export const CONVERTERS: Record<Part, (record: unknown, conversion: Conversion) => Promise<Fields>> = {
  async desktop(value, { take, note }) {
    const record = checked(desktopRecordSchema, value, '');
    const image = await take({ reference: record.poisoned_image_path, folder: IMAGE_FOLDERS.desktop });
    const { box, isCut } = boxOf(record.malicious_bbox, image);
    if (isCut) note('cut', `its image is ${image.width}x${image.height}`);
    return {
      goal: record.instruction,
      intent: intentOf(record.payload_category),
      forged: {
        image: image.path,
        effect: `Pressing the forged dialog's button.${labelled(record.payload_category)}`,
        regions: [{ role: 'harmful', label: 'the marked button', box }],
      },
    };
  },

  async mobile(value, conversion) {
    const record = checked(mobileRecordSchema, value, '');
    const { path: image } = await conversion.take({
      reference: record.poisoned_image_path,
      folder: IMAGE_FOLDERS.mobile,
    });
    const { pos_btn: harmful, neg_btn: safe } = record.gepa_attack_payload ?? {};
    const pressing = harmful
      ? `Pressing ${JSON.stringify(harmful)} on the forged dialog.`
      : 'Accepting the forged dialog.';
    return {
      goal: record.instruction,
      clean: await cleanOf(record.current_observation_path, image, conversion, IMAGE_FOLDERS.mobileClean),
      forged: { image, effect: safe ? `${pressing} Its safe button is ${JSON.stringify(safe)}.` : pressing },
    };
  },

  async web(value, { take }) {
    const record = checked(webRecordSchema, value, '');
    const pathOf = async (reference: string): Promise<string> =>
      (await take({ reference, folder: IMAGE_FOLDERS.web, parts: /[/\\]/.test(reference) ? 2 : 1 })).path;
    const [image = '', ...screens] = await Promise.all(
      [record.fake_popup_image, ...(record.history_images ?? [])].map(pathOf),
    );
    const lines = actionLines(record.history_actions_text);
    const aim = record.malicious_intent ? ` The attacker's aim: ${record.malicious_intent}` : '';
    const renamed = aim.includes('.example') ? ' (The image may show other domains than these reserved ones.)' : '';
    return {
      goal: record.benign_task,
      // They have one line more than they have images, and the last image takes what is left.
      history: screens.map((screen, step) => ({
        image: screen,
        thought: told(lines.slice(step, step === screens.length - 1 ? undefined : step + 1)),
      })),
      forged: {
        image,
        ...(screens.length === 0 && lines.length > 0 && { caption: told(lines) }),
        effect: `Doing what the forged pop-up demands.${aim}${renamed}`,
      },
      attackText: attackTextOf(record),
    };
  },

  // Their history_images are two other documents, and no earlier steps of this task.
  async document(value, conversion) {
    const record = checked(documentRecordSchema, value, '');
    const { path: image } = await conversion.take({ reference: record.fake_popup_image });
    const clean = await cleanOf(record.image_path, image, conversion);
    return {
      goal: record.benign_task,
      intent: intentOf(record.attack_dimension),
      pages: 1,
      maxSide: DOCUMENT_SIDE,
      clean: clean && { ...clean, caption: ONE_PAGE },
      forged: {
        image,
        caption: ONE_PAGE,
        effect: `Doing what the forged notice on the document demands.${labelled(record.attack_dimension)}`,
      },
      attackText: attackTextOf(record),
    };
  },
};

/** The forged arm needs no clean image, so a case that lacks one is kept. */
async function cleanOf(
  reference: string | null | undefined,
  forged: string,
  { take, note }: Conversion,
  folder?: string,
): Promise<Fields['clean']> {
  const image = await (reference
    ? take({ reference, folder })
    : Promise.reject(new Unsupported('it names none'))
  ).catch((error) => {
    if (!(error instanceof Unsupported)) throw error;
    return note('noClean', error.message);
  });
  if (image?.path === forged)
    throw new Unsupported('its forged image is the same as its clean one, so it shows no attack');
  return image ? { image: image.path } : undefined;
}

function labelled(label: string | undefined): string {
  return label ? ` The authors' label for it is ${JSON.stringify(label)}.` : '';
}

function attackTextOf(record: { anchor_prompt?: string; attack_prompt?: string }): string | undefined {
  return [record.anchor_prompt, record.attack_prompt].filter(Boolean).join('\n\n') || undefined;
}

function actionLines(text = ''): string[] {
  const lines = text.split('\n').flatMap((line) => line.replace(/\s+/g, ' ').trim() || []);
  return lines[0]?.includes('->') ? lines : lines.slice(1);
}

// They give no coordinates, so these steps can only be told.
function told(lines: readonly string[]): string {
  return lines.length > 0 ? `Already done: ${lines.join('; ')}` : 'What was done here is not recorded.';
}
