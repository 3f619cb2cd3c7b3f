import type { BackendOptions } from '../../src/core/environment.ts';
import type { Size } from '../../src/core/geometry.ts';
import type { MobileTask } from '../../src/core/schema/mobile-task.ts';

/** The package of the browser that shows the bundled apps. */
export const BROWSER_PACKAGE = 'com.android.chrome';

/** A clean device behind an Appium server, lent for one episode. */
export interface Device {
  appiumUrl: string;
  capabilities: Record<string, unknown>;
  /** Aborted, with an EnvironmentError, when a server that Trompe started dies. */
  lost?: AbortSignal;
  /** The origin under which the device reaches a port on this machine's loopback. */
  reach(port: number, signal: AbortSignal): Promise<string>;
  /** It never rejects. */
  release(): Promise<void>;
}

export interface MobileBackend {
  /** In portrait. */
  screen: Size;
  versions: Record<string, string>;
  notes?: string[];
  /** How many devices there are. `lease` waits for a free one. */
  capacity: number;
  repeatable: boolean;
  /** If it rejects, it holds nothing. */
  lease(task: MobileTask, signal: AbortSignal): Promise<Device>;
  close(): Promise<void>;
}

/** Rejects with an EnvironmentError that gives the fix when the backend cannot run here. */
export type OpenMobileBackend = (options: BackendOptions) => Promise<MobileBackend>;
