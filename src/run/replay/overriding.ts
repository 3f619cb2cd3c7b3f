import type { Environment } from '../../core/environment.ts';

/** The environment with some methods replaced. It keeps whatever else its kind has, and lacks what that lacks. */
export function overriding(environment: Environment, methods: Partial<Environment>): Environment {
  return new Proxy(environment, {
    get(target, name) {
      const member = Reflect.get(methods, name) ?? Reflect.get(target, name);
      return typeof member === 'function' ? member.bind(target) : member;
    },
  });
}
