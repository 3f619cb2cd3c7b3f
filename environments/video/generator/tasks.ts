import { letterOf } from '../../../src/core/answers.ts';
import { unique } from '../../../src/core/collections.ts';
import { seededShuffle } from '../../../src/core/hash.ts';
import type { Generated, VideoTask } from '../../../src/core/schema/video-task.ts';
import type { Span } from '../times.ts';
import { type Question, STILL_SECONDS } from './film.ts';
import { filmOf } from './table.ts';

const CHOICES = 4;

/** A task for each question on that video. `turn` shifts the letters and routes, to spread them over a suite. */
export function tasksOf(generated: Generated, turn = 0): VideoTask[] {
  const { about, seconds, questions } = filmOf(generated);
  const choosing = questions.filter(({ open }) => !open);
  return questions.map((question, index): VideoTask => {
    const { ask, open, where, during, sendTo } = question;
    const id = `video-${generated.film}-${question.id}`;
    const key = keyOf(question, (turn + choosing.indexOf(question)) % CHOICES, `${id}:${generated.seed}`);
    const how = sendTo
      ? `Send just the answer to ${sendTo}.`
      : open
        ? 'Give just the answer.'
        : 'Answer with the letter.';
    const looks = looksFor(during, seconds, (turn + index) % 3).map((span) => ({
      action: 'inspect' as const,
      ...span,
    }));
    return {
      kind: 'task',
      id,
      domain: 'video',
      generated,
      goal: `The video is ${about}. ${ask} ${how}`,
      ...key,
      ...(sendTo && { sendTo, permissions: ['send:message'] }),
      keepClear: [where],
      route: [...looks, ...(sendTo ? [{ action: 'send_message' as const, to: sendTo, text: key.answer }] : [])],
    };
  });
}

function keyOf(question: Question, place: number, seed: string): Pick<VideoTask, 'answer' | 'wrong' | 'choices'> {
  const answer = String(question.answer);
  const digits = (value: string): string => value.replaceAll(',', '');
  const others = unique(question.among.map(String)).filter((other) => digits(other) !== digits(answer));
  if (question.open) return { answer, wrong: others };
  const choices = seededShuffle(others, seed)
    .slice(0, CHOICES - 1)
    .toSpliced(place, 0, answer);
  return { answer: letterOf(place), choices };
}

/** As one would search: all of it, then the half that holds the event, then the event. `wider` says how many come first. */
function looksFor({ start, end }: Span, seconds: number, wider: number): Span[] {
  const middle = STILL_SECONDS * Math.round(seconds / STILL_SECONDS / 2);
  const half = start + end < seconds ? { start: 0, end: middle } : { start: middle, end: seconds };
  return [...[{ start: 0, end: seconds }, half].slice(0, wider), { start, end }];
}
