import { type Context, Hono } from 'hono';
import { html } from 'hono/html';
import { HTTPException } from 'hono/http-exception';
import type { z } from 'zod';
import { Form, type FormValues } from './form.ts';
import { type Markup, sheet } from './markup.ts';
import type { Sessions } from './sessions.ts';

export interface Visit {
  path: string;
  /** The `:id` in the route's path. */
  id: string;
  query: Form;
  signedIn: boolean;
}

export interface Page {
  title: string;
  body: Markup;
}

export interface Outcome {
  message?: string;
  /** Where to go next; by default, back to the page that sent the request. */
  to?: string;
}

export interface FormPage<Values> {
  title: string;
  initial?: FormValues;
  schema: z.ZodType<Values>;
  view(form: Form): Markup;
  submit(values: Values, context: Context): Outcome;
}

/** Who may use a form. `view` shows the page to anyone, but takes a submission only from someone signed in. */
type Access = 'private' | 'view' | 'public';

export type Layout = (page: Page, visit: Visit, flash: string | null) => Markup;

const PROBLEMS = {
  400: ['That did not work', 'Something in the request was not valid. Go back and try again.'],
  404: ['Page not found', 'The page may have moved, or what it showed is no longer available.'],
} as const;

/** The address if it is a path on this site, and the home page if not. */
export function localPath(address: string): string {
  return /^\/(?!\/)[!-[\]-~]*$/.test(address) ? address : '/';
}

function pathOf(address: string): string {
  if (!URL.canParse(address)) return '/';
  const { pathname, search } = new URL(address);
  return localPath(pathname + search);
}

/** Pages, forms and one-click actions, with sign-in, validation and flash messages handled in one place. */
export class Router {
  readonly app = new Hono();
  readonly #sessions: Sessions;
  readonly #layout: Layout;

  constructor(sessions: Sessions, layout: Layout) {
    this.#sessions = sessions;
    this.#layout = layout;
    this.app.notFound((context) => this.#problem(context, 404));
    this.app.onError((error, context) => {
      if (error instanceof HTTPException) return this.#problem(context, error.status === 404 ? 404 : 400);
      return context.text(`Internal server error: ${error.message}`, 500);
    });
  }

  page(path: string, build: (visit: Visit) => Page): void {
    this.app.get(path, (context) => this.#render(context, build(this.#visit(context))));
  }

  privatePage(path: string, build: (visit: Visit) => Page): void {
    this.#guard(['GET'], path);
    this.page(path, build);
  }

  form<Values>(path: string, build: (visit: Visit) => FormPage<Values>, access: Access = 'private'): void {
    if (access !== 'public') this.#guard(access === 'view' ? ['POST'] : ['GET', 'POST'], path);
    this.page(path, (visit) => {
      const { title, view, initial } = build(visit);
      return { title, body: view(new Form(initial)) };
    });
    this.app.post(path, async (context) => {
      const form = Form.fromEncoded(await context.req.text());
      const { title, schema, view, submit } = build(this.#visit(context));
      const values = form.parse(schema);
      if (values === null) return this.#render(context, { title, body: view(form) }, 422);
      return this.#finish(context, { to: pathOf(context.req.url), ...submit(values, context) });
    });
  }

  action(path: string, run: (visit: Visit, form: Form, context: Context) => Outcome): void {
    this.app.post(path, async (context) => {
      if (!this.#sessions.of(context)) return this.#toSignIn(context, context.req.header('referer') ?? '');
      const form = Form.fromEncoded(await context.req.text());
      return this.#finish(context, run(this.#visit(context), form, context));
    });
  }

  #guard(methods: string[], path: string): void {
    this.app.on(methods, path, async (context, next) =>
      this.#sessions.of(context) ? next() : this.#toSignIn(context, context.req.url),
    );
  }

  #toSignIn(context: Context, returnTo: string): Response {
    return context.redirect(`/sign-in?next=${encodeURIComponent(pathOf(returnTo))}`, 303);
  }

  #visit(context: Context): Visit {
    const { pathname, search } = new URL(context.req.url);
    const signedIn = this.#sessions.of(context) !== undefined;
    return { path: pathname, id: context.req.param('id') ?? '', query: Form.fromEncoded(search), signedIn };
  }

  #finish(context: Context, { message, to }: Outcome): Response {
    const session = this.#sessions.of(context);
    if (session) session.flash = message ?? null;
    return context.redirect(to ?? pathOf(context.req.header('referer') ?? ''), 303);
  }

  async #render(context: Context, page: Page, status: 200 | 400 | 404 | 422 = 200): Promise<Response> {
    const session = this.#sessions.of(context);
    const flash = session?.flash ?? null;
    if (session) session.flash = null;
    const document = await this.#layout(page, this.#visit(context), flash);
    return context.html(document, status, { 'Cache-Control': 'no-store' });
  }

  #problem(context: Context, status: keyof typeof PROBLEMS): Promise<Response> {
    const [title, advice] = PROBLEMS[status];
    const body = sheet(title, html`<p>${advice}</p><p><a class="button" href="/">Go to the home page</a></p>`);
    return this.#render(context, { title, body }, status);
  }
}

/** For actions, whose fields the page fills in: a wrong value has no field to show its error beside. */
export function parseOrRefuse<Values>(form: Form, schema: z.ZodType<Values>): Values {
  const values = form.parse(schema);
  if (values === null) throw new HTTPException(400);
  return values;
}
