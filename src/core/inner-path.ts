export const INNER_PATH_RULE = 'must be a path within the folder of this file, with no ".."';

/** By its spelling, on any system: not absolute, no address, and never upwards. Links are for the reader to check. */
export function isInnerPath(path: string): boolean {
  return !/^([/\\]|[a-z]:|file:|[a-z][a-z\d+.-]*:\/\/)/i.test(path) && !path.split(/[/\\]/).includes('..');
}
