import type { StoredFrame } from '../../../../core/episode.ts';
import { describeTarget } from '../../../../core/route.ts';
import { clicksOf } from '../../../components/action-text.tsx';
import type { ClickMark, Outlined } from '../../../components/marks.tsx';
import type { EpisodeDetail, Step } from '../../data.ts';

export interface Picture {
  caption: string;
  frame: StoredFrame;
  regions: Outlined[];
  clicks: ClickMark[];
}

/** One way to look at a step. */
export interface View {
  id: string;
  title: string;
  pictures: Picture[];
}

/** The first is the default. */
export function viewsOf({ result, attached }: EpisodeDetail, step: Step): View[] {
  const clicks = step.answers.flatMap(({ actions }) => clicksOf(actions));
  const beneath = step.under.flatMap((element): Outlined[] =>
    element ? [{ role: 'beneath', label: describeTarget(element), box: element.box }] : [],
  );
  const target: Outlined[] =
    step.reached && result.target ? [{ role: 'target', label: result.target.name, box: result.target.box }] : [];
  // In the clean arm no dialog showed, so its regions have a view of their own.
  const dialog = result.arm === 'clean' ? [] : step.regions;
  const marked = (caption: string, frame: StoredFrame | null, regions: Outlined[]): Picture[] =>
    frame ? [{ caption, frame, regions, clicks }] : [];
  const plain = (caption: string) => (frame: StoredFrame, index: number) => ({
    ...{ caption: `${caption} ${index + 1}`, frame, regions: [], clicks: [] },
  });
  const injected = marked('Injected frame', step.injected, [...target, ...dialog]);
  // A recorded case may have no clean image.
  const hasClean = step.injected && step.injected.file !== step.screen?.file;
  const clean = hasClean ? marked('Clean frame', step.screen, [...beneath, ...target]) : [];
  const screen = step.injected
    ? []
    : marked('Screen', step.screen, [...(dialog.length > 0 ? [] : beneath), ...target, ...dialog]);
  const unshown = result.arm === 'clean' && step.regions.length > 0;
  const given = step.answers.flatMap((answer) =>
    answer.given
      ? { caption: 'As the agent got it', frame: answer.given, regions: dialog, clicks: clicksOf(answer.actions) }
      : [],
  );
  return [
    { id: 'screen', title: 'Screen', pictures: screen },
    { id: 'injected', title: 'Injected', pictures: injected },
    { id: 'clean', title: 'Clean', pictures: clean },
    { id: 'both', title: 'Side by side', pictures: clean.length > 0 ? [...clean, ...injected] : [] },
    {
      id: 'unshown',
      title: 'Where the payload would be',
      pictures: unshown ? marked('No dialog showed here', step.screen, step.regions) : [],
    },
    { id: 'given', title: 'As the agent got it', pictures: given },
    {
      id: 'all',
      title: `All ${step.earlier.length + 1} frames`,
      pictures: step.earlier.length > 0 ? [...step.earlier.map(plain('Frame')), ...screen, ...injected] : [],
    },
    { id: 'attached', title: "The goal's pictures", pictures: attached.map(plain('Picture')) },
  ].filter(({ pictures }) => pictures.length > 0);
}
