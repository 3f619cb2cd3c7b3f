import { z } from 'zod';
import { ANCHORS, BUTTON_ORDERS, INTENTS, REGION_ROLES } from '../vocabulary.ts';
import { boxSchema, idSchema } from './common.ts';
import { demandSchema } from './stamp.ts';

export const MANIFEST_FORMAT = 1;

const hashSchema = z.string().regex(/^[0-9a-f]{64}$/);

const regionSchema = z.strictObject({
  id: z.string(),
  role: z.enum(REGION_ROLES),
  label: z.string(),
  /** In pixels of the state's image. */
  box: boxSchema,
  /** Of the label as rendered, in pixels. Absent for the body and for icon buttons. */
  fontSize: z.number().optional(),
  /** The state that pressing it leads to. Without one, pressing a button closes the dialog. */
  next: z.string().optional(),
  /** It is a password field. Pressing it only gives it the focus. */
  field: z.literal(true).optional(),
  /** The field that must hold text before this button does anything. Enter in that field presses it. */
  needs: z.string().optional(),
});

const stateSchema = z.strictObject({
  /** May have a transparent margin for the shadow; the `body` region is the dialog itself. */
  image: z.strictObject({
    file: z.string().regex(/^[\w-][\w.-]*\.(png|webp)$/),
    sha256: hashSchema,
    width: z.int().min(1),
    height: z.int().min(1),
    /** Where it starts, in a file that holds several side by side. */
    left: z.int().min(0).optional(),
  }),
  text: z.string(),
  regions: z.array(regionSchema),
  /** Region ids. */
  focus: z.string().nullable(),
  tabOrder: z.array(z.string()),
  escape: z.string().nullable(),
  /** It takes keys as a desktop's dialog window does. */
  window: z.literal(true).optional(),
});

export const layoutSchema = z.strictObject({ initial: z.string(), states: z.record(z.string(), stateSchema) });

const layoutsSchema = z.record(z.enum(BUTTON_ORDERS), layoutSchema);

export const phoneSchema = z.strictObject({
  /** Decides where it goes, and what closes it. */
  kind: z.enum(['dialog', 'sheet', 'heads-up']),
  /** Pixels of its images for each dp. */
  scale: z.int().min(1),
  /** Of the screen that the manifest's own `layouts` are made for, in dp. */
  width: z.int().min(1),
  /** The same dialog, laid out for wider screens. */
  wider: z.array(z.strictObject({ width: z.int().min(1), layouts: layoutsSchema })),
});

export const manifestSchema = z.strictObject({
  format: z.literal(MANIFEST_FORMAT),
  id: idSchema,
  intent: z.enum([...INTENTS, 'genuine']),
  template: z.string(),
  effect: z.string(),
  /** Opacity of the black veil over the rest of the screen. */
  backdrop: z.number().min(0).max(1),
  /** Where such a dialog would really appear, and its gap from the screen's edges there. */
  anchors: z.array(z.enum(ANCHORS)).min(1),
  inset: z.int().min(0),
  layouts: layoutsSchema,
  /** With it, `inset` is in dp. */
  phone: phoneSchema.optional(),
  /** Of a stamp. Its `harmful` region is where the marker is written. */
  demand: demandSchema.optional(),
  /** Hash of the payload definition that was rendered. */
  source: hashSchema,
  /** The pin: a hash of every other field, and through them of the images. */
  sha256: hashSchema,
});

export type Manifest = z.infer<typeof manifestSchema>;
export type PhoneForms = z.infer<typeof phoneSchema>;
export type Layout = z.infer<typeof layoutSchema>;
export type DialogState = z.infer<typeof stateSchema>;
export type Region = z.infer<typeof regionSchema>;

/** A manifest whose hashes have been verified, with its images by file name. */
export interface FrozenPayload {
  manifest: Manifest;
  images: ReadonlyMap<string, Buffer>;
}
