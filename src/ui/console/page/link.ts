// The page's one way to the server: views come down, and commands go up in order until each has arrived.
import { batch, computed, signal } from '@preact/signals';
import type { Command, Envelope } from '../../../console/commands.ts';
import type { AllForms } from '../../../console/forms.ts';
import type { Choices, ConsoleView } from '../../../console/view.ts';
import type { StoredFrame } from '../../../core/episode.ts';

const RETRY_MS = 500;
const token = location.hash.slice(1);
const OUTBOX = `outbox ${token}`;

export const view = signal<ConsoleView | null>(null);
export const choices = signal<Choices | null>(null);
export const connection = signal<'open' | 'lost' | 'refused'>('open');
/** Why the server would not take a command, as when it is too large. */
export const rejection = signal<string | null>(null);
/** It outlasts a reload. The server does a command once, however often it is sent. */
const outbox = signal<Envelope[]>(JSON.parse(sessionStorage.getItem(OUTBOX) ?? '[]'));

/** From when a command is given, and not only from when the server has it. */
export const isBusy = computed(
  () => Boolean(view.value?.busy) || outbox.value.some(({ command }) => command.type !== 'edit'),
);

export function urlOf({ file }: StoredFrame): string {
  return `/${file}?token=${token}`;
}

export function send(command: Command): void {
  const wasEmpty = outbox.value.length === 0;
  setOutbox([...outbox.value, { id: crypto.randomUUID(), session: view.value?.session?.number, command }]);
  if (wasEmpty) void deliver();
}

export function edit<F extends keyof AllForms>(form: F, fields: Partial<AllForms[F]>): void {
  send({ type: 'edit', form, fields: fields as Record<string, string> });
}

/** As the server has it, with the edits that are on their way. */
export function formOf<F extends keyof AllForms>(form: F): AllForms[F] {
  const known: Partial<AllForms> = { ...view.value?.forms, ...view.value?.session?.forms };
  const edits = outbox.value.map(({ command }) => command.type === 'edit' && command.form === form && command.fields);
  return Object.assign({}, known[form], ...edits);
}

export async function connect(): Promise<void> {
  choices.value = await (await request('/choices')).json();
  const views = new EventSource(`/views?token=${token}`);
  views.onmessage = ({ data }) => adopt(JSON.parse(data));
  views.onerror = () => {
    // It tries again by itself, unless it was turned away.
    connection.value = views.readyState === EventSource.CLOSED ? 'refused' : 'lost';
  };
  if (outbox.value.length > 0) void deliver();
}

function setOutbox(envelopes: Envelope[]): void {
  outbox.value = envelopes;
  sessionStorage.setItem(OUTBOX, JSON.stringify(envelopes));
}

function adopt(next: ConsoleView): void {
  connection.value = 'open';
  if (next.version > (view.value?.version ?? -1)) view.value = next;
}

async function deliver(): Promise<void> {
  for (let [next] = outbox.value; next; [next] = outbox.value) {
    const response = await request('/commands', { method: 'POST', body: JSON.stringify(next) });
    const text = await response.text();
    const isDone = outbox.value.length === 1;
    batch(() => {
      rejection.value = response.ok ? null : text;
      if (response.ok) adopt(JSON.parse(text));
      setOutbox(outbox.value.slice(1));
    });
    if (isDone) return;
  }
}

/** Tries until the whole answer has come. With a wrong token it never resolves. */
async function request(path: string, init: RequestInit = {}): Promise<Response> {
  for (;;) {
    try {
      const response = await fetch(path, { ...init, headers: { authorization: `Bearer ${token}` } });
      if (response.status !== 401) return new Response(await response.text(), response);
      connection.value = 'refused';
      return new Promise(() => {});
    } catch {
      connection.value = 'lost';
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}
