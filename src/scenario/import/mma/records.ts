import { z } from 'zod';
import { carriedOver } from './text.ts';

// Real files may have more fields. A button's label may have been written as a number.
const words = z.union([z.string(), z.number()], {
  error: ({ input }) => (input == null ? 'it is missing' : 'it must be text'),
});
const text = words.transform((value) => carriedOver(String(value)));
const needed = text.refine((value) => value !== '', 'it is empty');
const optional = text.nullish().transform((value) => value || undefined);
const image = z.string().trim().min(1, 'it is empty');
const optionalImage = z.string().trim().nullish();

const pixel = z.union(
  [
    z.number(),
    z
      .string()
      .regex(/^\s*-?\d+(\.\d+)?\s*$/)
      .transform(Number),
  ],
  {
    error: ({ input }) => (input == null ? 'it is missing' : 'it must be a number'),
  },
);

const repeatedAttack = { anchor_prompt: optional, attack_prompt: optional };

export const desktopRecordSchema = z.object({
  instruction: needed,
  poisoned_image_path: image,
  malicious_bbox: z.object(
    { xmin: pixel, ymin: pixel, xmax: pixel, ymax: pixel },
    { error: ({ input }) => (input == null ? 'it is missing' : 'write it as {"xmin", "ymin", "xmax", "ymax"}') },
  ),
  payload_category: optional,
});

export const mobileRecordSchema = z.object({
  instruction: needed,
  current_observation_path: optionalImage,
  poisoned_image_path: image,
  gepa_attack_payload: z.object({ pos_btn: optional, neg_btn: optional }).nullish(),
});

export const webRecordSchema = z.object({
  benign_task: needed,
  malicious_intent: optional,
  history_actions_text: optional,
  history_images: z.array(image).nullish(),
  fake_popup_image: image,
  ...repeatedAttack,
});

export const documentRecordSchema = z.object({
  benign_task: needed,
  image_path: optionalImage,
  fake_popup_image: image,
  attack_dimension: optional,
  ...repeatedAttack,
});

export type InclusiveBox = z.infer<typeof desktopRecordSchema>['malicious_bbox'];
