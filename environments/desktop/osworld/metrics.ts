import { parse as parseYaml } from 'yaml';
import { isRecord } from '../../../src/core/collections.ts';
import { show } from '../../../src/core/conditions.ts';
import { pythonPattern } from '../../../src/core/python-pattern.ts';
import type { Metric, MetricOf, ValueRule } from '../../../src/core/schema/osworld-evaluator.ts';
import { collapseBlanks, equal, field, jsonIn, Unfit } from './python-values.ts';
import { meetsRule, valueAt } from './value-rules.ts';

/** What is wrong with a result: nothing for a score of 1. `gold` is the file that it is compared with. */
export function faultsOf(metric: Metric, text: string, gold = ''): string[] {
  try {
    return judge(metric, text, gold);
  } catch (error) {
    if (error instanceof Unfit) return [error.message];
    throw error;
  }
}

function unless(holds: boolean, fault: string): string[] {
  return holds ? [] : [fault];
}

function judge(metric: Metric, text: string, gold: string): string[] {
  const has = (part: string): string[] => unless(text.includes(part), `does not hold ${show(part)}`);
  const lacks = (part: string): string[] => unless(!text.includes(part), `holds ${show(part)}`);
  switch (metric.func) {
    case 'exact_match':
      return unless(text === metric.rules.expected, `is ${show(text)}, not ${show(metric.rules.expected)}`);
    case 'match_in_list':
      return unless(metric.rules.expected.includes(text), `is ${show(text)}, not in ${show(metric.rules.expected)}`);
    case 'is_in_list':
      return has(metric.rules.expected);
    case 'check_include_exclude':
      return [...metric.rules.include.flatMap(has), ...metric.rules.exclude.flatMap(lacks)];
    case 'is_extension_installed':
      return (metric.rules.type === 'contain' ? has : lacks)(metric.rules.expected);
    case 'check_direct_json_object':
      return directObject(metric, text);
    case 'check_json_settings':
      return settings(metric, text);
    case 'check_json_keybindings':
      return keybindings(metric, text);
    case 'check_json':
      return values(metric, text);
    case 'check_list':
      return lines(metric, text);
    case 'compare_text_file':
      return sameText(metric, text, gold);
  }
}

function objectIn(text: string): Record<string, unknown> {
  const data = jsonIn(text);
  if (!isRecord(data)) throw new Unfit('is not a JSON object');
  return data;
}

function directObject({ rules }: MetricOf<'check_direct_json_object'>, text: string): string[] {
  // Every apostrophe is swapped, even one inside a value, so that a printed Python dict reads as JSON.
  const data = objectIn(text.trim().replaceAll("'", '"'));
  const fits = rules.expect_in_result ? isWithin : equal;
  return Object.entries(rules.expected).flatMap(([key, expected]) =>
    unless(fits(expected, field(data, key)), `has ${show(field(data, key))} for ${show(key)}, not ${show(expected)}`),
  );
}

/** A list names alternatives, and text is looked for inside the value. */
function isWithin(expected: unknown, actual: unknown): boolean {
  if (Array.isArray(expected)) {
    const found: unknown[] = Array.isArray(actual) ? actual : typeof actual === 'string' ? [actual] : [];
    return expected.some((option) => found.some((item) => equal(option, item)));
  }
  if (typeof expected !== 'string') return false;
  if (isRecord(actual)) return Object.hasOwn(actual, expected);
  return (typeof actual === 'string' || Array.isArray(actual)) && actual.includes(expected);
}

function settings({ rules }: MetricOf<'check_json_settings'>, text: string): string[] {
  const data = objectIn(text);
  return Object.entries(rules.expected).flatMap(([key, expected]) =>
    unless(Object.hasOwn(data, key) && equal(data[key], expected), `does not set ${show(key)} to ${show(expected)}`),
  );
}

function keybindings({ rules }: MetricOf<'check_json_keybindings'>, text: string): string[] {
  // VS Code starts this file with a line of comment.
  const bindings = [text, text.replace(/^[^\n]*/, '')].map(jsonIn).find(Array.isArray);
  if (!bindings) return ['is not a JSON list'];
  const isBound = bindings.some((binding) => equal(binding, rules.expected));
  return unless(isBound, `does not hold ${show(rules.expected)}`);
}

function yamlIn(text: string): unknown {
  try {
    return parseYaml(text, { version: '1.1', uniqueKeys: false, logLevel: 'error' }) ?? undefined;
  } catch {
    return undefined;
  }
}

function values({ rules, options }: MetricOf<'check_json'>, text: string): string[] {
  const data = options?.is_yaml ? yamlIn(text) : jsonIn(text);
  if (data === undefined) return [`is not ${options?.is_yaml ? 'YAML' : 'JSON'}`];
  const describe = ({ key, method, ref }: ValueRule): string => `${show(key)} ${method} ${show(ref)}`;
  return [
    ...rules.expect.flatMap((rule) => {
      const value = valueAt(data, rule.key);
      return unless(value !== undefined && meetsRule(value, rule), `does not meet ${describe(rule)}`);
    }),
    ...rules.unexpect.flatMap((rule) =>
      unless(!meetsRule(valueAt(data, rule.key) ?? null, rule), `meets ${describe(rule)}`),
    ),
  ];
}

function lines({ rules }: MetricOf<'check_list'>, text: string): string[] {
  const all = text.match(/[^\n]*\n|[^\n]+/g) ?? [];
  const isFound = (source: string): boolean => {
    const pattern = pythonPattern(source);
    return all.some((line) => pattern?.test(line));
  };
  return [
    ...rules.expect.flatMap((source) => unless(isFound(source), `has no line that matches ${show(source)}`)),
    ...rules.unexpect.flatMap((source) => unless(!isFound(source), `has a line that matches ${show(source)}`)),
  ];
}

function sameText({ options }: MetricOf<'compare_text_file'>, text: string, gold: string): string[] {
  const [actual, expected] = [text, gold]
    .map((each) => (options?.ignore_blanks ? collapseBlanks(each) : each))
    .map((each) => (options?.ignore_case ? each.toLowerCase() : each));
  return unless(actual === expected, `is ${show(actual)}, not ${show(expected)}`);
}
