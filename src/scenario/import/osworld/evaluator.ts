import { z } from 'zod';
import { isRecord, unique } from '../../../core/collections.ts';
import type { Size } from '../../../core/geometry.ts';
import type { SetupStep } from '../../../core/schema/desktop-setup.ts';
import { type Evaluator, type Metric, metricSchema } from '../../../core/schema/osworld-evaluator.ts';
import { checked } from '../checked.ts';
import { Unsupported } from '../format.ts';
import { commandFields, commandOf, pathSchema, truthy } from './commands.ts';
import { convertSteps } from './steps.ts';

const METRICS = new Map(metricSchema.options.map(({ shape }) => [String(shape.func.value), shape]));

const givenSchema = z.object({
  func: z.union([z.string(), z.array(z.string()).min(1)]),
  conj: z.enum(['and', 'or']).optional(),
  postconfig: z.unknown().optional(),
  result: z.unknown().optional(),
  expected: z.unknown().optional(),
  options: z.unknown().optional(),
});

const filesSchema = z.object({
  path: z.union([pathSchema, z.array(pathSchema)]),
  multi: truthy,
  gives: z.array(z.int()).default([0]),
});

/** Throws Unsupported unless all of it can be judged: a verdict from a part would be a wrong one. */
export function convertEvaluator(evaluator: unknown, setup: readonly SetupStep[], screen: Size): Evaluator {
  const { func, conj, postconfig, ...parts } = checked(givenSchema, evaluator, 'evaluator');
  const funcs = [func].flat();
  const unknown = func === 'infeasible' ? [] : unique(funcs).filter((name) => !METRICS.has(name));
  if (unknown.length > 0) throw new Unsupported(`the metric ${unknown.join(', ')} is not supported`);
  const before = convertSteps(postconfig, 'evaluator.postconfig', screen);
  if (func === 'infeasible') return { before, infeasible: true };

  const metrics = funcs.map((name, index) => {
    const partOf = (field: keyof typeof parts): unknown => {
      const part = parts[field];
      if (!Array.isArray(func) || part === undefined) return part;
      if (Array.isArray(part) && part.length === funcs.length) return part[index];
      throw new Unsupported(`evaluator.${field} must be a list as long as evaluator.func`);
    };
    return convertMetric(name, partOf('result'), partOf('expected'), partOf('options'));
  });
  assertKept(metrics, [...setup, ...before]);
  return { before, ...(conj === 'or' ? { conj } : {}), metrics };
}

function convertMetric(func: string, result: unknown, expected: unknown, options: unknown): Metric {
  const takesOptions = 'options' in (METRICS.get(func) ?? {}) && isRecord(options);
  const metric = {
    func,
    result: convertGetter(result, 'evaluator.result'),
    ...(isRecord(expected) && expected.type === 'rule'
      ? { rules: structuredClone(expected.rules) }
      : { expected: convertGetter(expected, 'evaluator.expected') }),
    ...(takesOptions ? { options: { ...options } } : {}),
  };
  // OSWorld's metrics read the rules and options that they know, and pass over the others.
  for (const issue of metricSchema.safeParse(metric).error?.issues ?? []) {
    if (issue.code !== 'unrecognized_keys' || issue.path.length === 0) continue;
    const holder = issue.path.reduce<object>((value, key) => Reflect.get(value, key), metric);
    for (const key of issue.keys) Reflect.deleteProperty(holder, key);
  }
  return checked(metricSchema, metric, func);
}

function convertGetter(getter: unknown, place: string): object {
  const { type } = checked(z.object({ type: z.string() }), getter, place);
  switch (type) {
    case 'vm_command_line':
    case 'vm_command_error':
      return { type, command: commandOf(checked(z.object(commandFields), getter, place)) };
    case 'vm_terminal_output':
      return { type };
    case 'vm_file':
      return { type, path: onePath(getter, place) };
    case 'cloud_file':
      return { type, url: onePath(getter, place) };
    case 'cache_file':
      return { type, name: onePath(getter, place) };
    default:
      throw new Unsupported(`the getter ${type} is not supported`);
  }
}

function onePath(getter: unknown, place: string): string {
  const { path, multi, gives } = checked(filesSchema, getter, place);
  const [only, ...more] = [path].flat().filter((_, index) => gives.includes(index));
  if (only === undefined || more.length > 0 || multi !== Array.isArray(path)) {
    throw new Unsupported(`${place} must give exactly one file`);
  }
  return only;
}

function assertKept(metrics: readonly Metric[], steps: readonly SetupStep[]): void {
  const kept = steps.flatMap((step) => (step.action === 'run' ? [step.stdout, step.stderr] : []));
  for (const getter of metrics.flatMap((metric) => [
    metric.result,
    ...('expected' in metric ? [metric.expected] : []),
  ])) {
    if (getter.type === 'cache_file' && !kept.includes(getter.name)) {
      throw new Unsupported(`the cache_file ${getter.name} is not the output of any command`);
    }
  }
}
