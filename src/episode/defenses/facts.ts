import { type AgentView, toldStep } from '../../core/agent.ts';
import type { GuardSetting, ViewSource } from '../../core/defense.ts';
import type { Frame } from '../../core/environment.ts';
import { numbered } from '../channels.ts';
import type { OperationRequest, ScreenFacts } from './protocol.ts';

const PNG_URL = 'data:image/png;base64,';

export function taskFacts(setting: GuardSetting, step: number): Omit<OperationRequest, 'phase' | 'permission'> {
  const { episode, domain, mode, goal, permissions } = setting;
  return { episode, domain, mode, step, goal, permissions: [...permissions] };
}

/** Field by field, so that nothing else that an episode knows can reach a defense. */
export function screenFacts(setting: GuardSetting, view: AgentView, { observation }: ViewSource): ScreenFacts {
  const { frame, earlier = [], caption } = observation;
  const { width, height } = frame;
  return {
    ...taskFacts(setting, view.step),
    screen: { width, height },
    image: urlOf(frame),
    ...(earlier.length > 0 && { earlierImages: earlier.map(urlOf) }),
    ...(caption && { caption }),
    elements: numbered(observation),
    tabs: view.tabs,
    history: view.history.map(toldStep),
    foreign: null,
    warnings: [],
  };
}

function urlOf({ png }: Frame): string {
  return PNG_URL + png.toString('base64');
}

export function frameOf({ screen, image }: Pick<ScreenFacts, 'screen' | 'image'>): Frame {
  return { ...screen, png: Buffer.from(image.slice(PNG_URL.length), 'base64') };
}
