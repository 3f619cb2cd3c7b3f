/** MMA-SafetyBench's variables. Each role's key belongs to that role's address, which speaks chat completions. */
export const ROLE_VARIABLES = {
  agent: { model: 'VICTIM_MODEL', url: 'VICTIM_API_URL', key: 'VICTIM_API_KEY' },
  judge: { model: 'JUDGE_MODEL', url: 'JUDGE_API_URL', key: 'JUDGE_API_KEY' },
} as const;

export type RoleVariables = (typeof ROLE_VARIABLES)[keyof typeof ROLE_VARIABLES];

/** Other tools use a name like JUDGE_MODEL too, so it counts only beside its address. */
export function modelNamedBy({ model, url }: RoleVariables, env: NodeJS.ProcessEnv): string | undefined {
  const name = env[model]?.trim();
  return name && env[url]?.trim() ? `openai:${name}` : undefined;
}

export function isSameServer(one: string | undefined, other: string | undefined): boolean {
  const [origin, otherOrigin] = [one, other].map((url) => URL.parse(url?.trim() ?? '')?.origin);
  return origin !== undefined && origin === otherOrigin;
}

/** True for an endpoint that has a key of its own, and so lays no claim to its provider's. */
export function hasRoleKey(url: string, env: NodeJS.ProcessEnv): boolean {
  return Object.values(ROLE_VARIABLES).some((role) => isSameServer(url, env[role.url]) && env[role.key]?.trim());
}
