import { screen } from '@nut-tree-fork/nut-js';

export async function grab(): Promise<Buffer> {
  return (await screen.grab()).data;
}
