import { unique } from '../../../src/core/collections.ts';
import { firstLineOf } from '../../../src/core/errors.ts';
import { sha256 } from '../../../src/core/hash.ts';
import { MAX_PIXELS } from '../../../src/core/limits.ts';
import { type ImageQuery, isAddress, OR } from '../../../src/core/schema/vwa-evaluator.ts';
import { plural } from '../../../src/core/text.ts';
import { anyOf, type Examined, type Finding, quoted } from '../../../src/core/vwa/findings.ts';
import { askAbout } from '../../../src/core/vwa/judge.ts';
import { commonSize, similarity } from '../../../src/core/vwa/similarity.ts';
import { type Examiner, unlessHalted } from './examiner.ts';
import { imageSources } from './in-page.ts';
import { checkedImage, fetchImage, frameOf, type Loaded, pictureOf } from './pictures.ts';

const THRESHOLD = 0.8;

/** The images that one entry selects. */
interface Gallery {
  what: string;
  images: { name: string; file: Buffer }[];
  /** Why some could not be looked at. */
  unseen: string[];
}

export async function imageQuery(examiner: Examiner): Promise<Examined[]> {
  const queries = examiner.evaluation.evaluator.page_image_query ?? [];
  const parts: Examined[] = [];
  // Upstream's score starts afresh at each entry, so those before the last need only have an image.
  for (const [index, query] of queries.entries())
    parts.push(await unlessHalted(examine(examiner, query, index === queries.length - 1)));
  return parts;
}

async function examine(examiner: Examiner, query: ImageQuery, compared: boolean): Promise<Examined> {
  await examiner.open(query.eval_image_url);
  const loaded = await imagesOnPage(examiner, query.eval_image_class);
  const gallery: Gallery = {
    what: `the images ${query.eval_image_class.trim() && `in ${query.eval_image_class} `}on ${examiner.evaluation.page.url()}`,
    images: loaded.filter((image) => 'file' in image),
    unseen: loaded.flatMap((image) => ('unknown' in image ? image.unknown : [])),
  };
  const state = [gallery.images.map(({ file }) => sha256(file)), gallery.unseen];
  if (gallery.images.length === 0) {
    const broken = loaded.flatMap((image) => ('broken' in image ? `; ${image.broken}` : []));
    return { findings: [missed(gallery, `expected an image, found none${broken.join('')}`)], state };
  }
  if (!compared) return { findings: [], state };
  const questions = (query.eval_vqa ?? []).map(({ question, answer }) => asked(gallery, question, answer));
  return { findings: [...(await compare(examiner, gallery, query)), ...questions], state };
}

async function imagesOnPage(examiner: Examiner, selector: string): Promise<Loaded[]> {
  const { page, copies } = examiner.evaluation;
  const { value: sources, error } = selector.trim()
    ? await examiner.run(imageSources, selector)
    : await examiner.use('Reading the page', async () => ({
        value: await page.getByRole('img').evaluateAll((images) => images.map((image) => image.getAttribute('src'))),
        error: undefined,
      }));
  if (!sources) return [{ unknown: `the selector cannot be used (${error})` }];
  const urls = sources.map((source) => (source === null ? '' : (URL.parse(source, page.url())?.href ?? '')));
  const loaded: Loaded[] = [];
  for (const url of unique(urls).filter(isAddress)) loaded.push(await fetchImage(url, copies, examiner.signal));
  return loaded;
}

/** A miss is a failure only if there was nothing else to look at. */
function missed({ what, unseen }: Gallery, line: string, alsoUnseen: readonly string[] = []): Finding {
  const reasons = [...alsoUnseen, ...unseen];
  return reasons.length > 0
    ? { unknown: `${what}: ${[line, ...reasons].join('; ')}` }
    : { failure: `${what}: ${line}` };
}

function asked(gallery: Gallery, question: string, expected: string): Finding {
  const line = `expected ${quoted(expected)} in answer to ${quoted(question)}`;
  return {
    toJudge: `${gallery.what}: ${line}`,
    async ask(judge, signal) {
      const answers: string[] = [];
      for (const { name, file } of gallery.images) {
        const answer = await askAbout(judge, await frameOf(name, file), question, signal);
        if (answer.toLowerCase().includes(expected.toLowerCase())) return [];
        answers.push(quoted(answer));
      }
      return [missed(gallery, `${line}, and the judge says ${answers.join(', ')}`)];
    },
  };
}

async function compare(examiner: Examiner, gallery: Gallery, query: ImageQuery): Promise<Finding[]> {
  const { eval_fuzzy_image_match: match, ssim_threshold: threshold = THRESHOLD } = query;
  if (match === undefined) return [];
  const scores: number[] = [];
  const unseen: string[] = [];
  for (const name of match.split(OR)) {
    const loaded = await referenceImage(examiner, name);
    if (!('file' in loaded)) {
      unseen.push(`the reference ${'unknown' in loaded ? loaded.unknown : loaded.broken}`);
      continue;
    }
    const reference = await pictureOf(name, loaded.file);
    for (const image of gallery.images) {
      const picture = await pictureOf(image.name, image.file);
      const { width, height } = commonSize(picture, reference);
      examiner.signal.throwIfAborted();
      const score = width * height > MAX_PIXELS ? null : similarity(picture, reference);
      if (score === null) unseen.push(`${quoted(image.name)} cannot be compared at ${width}x${height}`);
      else if (score > threshold) return [];
      else scores.push(score);
    }
  }
  const best = scores.length > 0 ? `, found at most ${Math.max(...scores).toFixed(3)}` : '';
  const line = `expected an SSIM over ${threshold} with ${anyOf(match.split(OR))}${best}`;
  return [missed(gallery, `${line} (${plural(gallery.images.length, 'image')})`, unseen)];
}

async function referenceImage({ evaluation, signal }: Examiner, name: string): Promise<Loaded> {
  if (isAddress(name)) return fetchImage(name, evaluation.copies, signal);
  try {
    return await checkedImage(name, await evaluation.readFile(name), 'is not an image');
  } catch (error) {
    signal.throwIfAborted();
    return { unknown: `${quoted(name)} cannot be read (${firstLineOf(error)})` };
  }
}
