import { dirname, join } from 'node:path';
import { execa } from 'execa';
import which from 'which';
import { aptInstallCommand } from '../../src/host/system-packages.ts';

export interface Ffmpeg {
  ffmpeg: string;
  ffprobe: string;
  version: string;
}

export interface FfmpegProblem {
  detail: string;
  fix: string;
  /** Installing these would mend it. */
  packages?: string[];
}

// Containers that hold their own pictures. Playlists and scripts (hls, dash, concat, image2) name other files.
const CONTAINERS = 'mov,matroska,avi,mpegts,mpeg,flv,asf,ogg,mxf,gif,ivf,nut,dv,rm';
const START_TIMEOUT_MS = 60_000;

/** Opens that one file, whatever its name or its content says. `path` is absolute. */
export function inputOf(path: string): string[] {
  return ['-protocol_whitelist', 'file', '-format_whitelist', CONTAINERS, '-i', `file:${path}`];
}

export async function findFfmpeg(): Promise<Ffmpeg | FfmpegProblem> {
  const chosen = process.env.TROMPE_FFMPEG;
  const ffmpeg = await which(chosen || 'ffmpeg', { nothrow: true });
  if (!ffmpeg) return problem(chosen ? `TROMPE_FFMPEG is ${chosen}, which is no program.` : 'No ffmpeg is on PATH.');
  const ffprobe =
    (await which(join(dirname(ffmpeg), 'ffprobe'), { nothrow: true })) ?? (await which('ffprobe', { nothrow: true }));
  if (!ffprobe) return problem(`No ffprobe is beside ${ffmpeg} or on PATH.`);
  const { stdout } = await execa(ffmpeg, ['-version'], { reject: false, stdin: 'ignore', timeout: START_TIMEOUT_MS });
  const version = /^ffmpeg version (\S+)/.exec(stdout ?? '')?.[1];
  return version ? { ffmpeg, ffprobe, version } : problem(`${ffmpeg} does not run as ffmpeg.`);
}

async function problem(detail: string): Promise<FfmpegProblem> {
  // One that the user chose is theirs to mend; installing another would not be used.
  if (process.env.TROMPE_FFMPEG) return { detail, fix: 'Point TROMPE_FFMPEG at ffmpeg, or unset it.' };
  const apt = await aptInstallCommand(['ffmpeg']);
  if (apt) return { detail, fix: apt, packages: ['ffmpeg'] };
  const get = process.platform === 'darwin' ? 'Run "brew install ffmpeg"' : 'Install ffmpeg 5.1 or later';
  return { detail, fix: `${get}, or set TROMPE_FFMPEG to it.` };
}

/** ffmpeg's first complaint, without the address of the part that made it. */
export function complaintOf({ stderr, shortMessage }: { stderr?: unknown; shortMessage?: string }): string {
  const said = stderr instanceof Uint8Array ? Buffer.from(stderr).toString() : String(stderr ?? '');
  const line = said.trim().split('\n', 1)[0] || shortMessage?.split(':', 1)[0] || 'it gave no reason';
  return line.replace(/^(\[[^\]]* @ \w+\] )+|^file:.*: /, '').trim();
}
