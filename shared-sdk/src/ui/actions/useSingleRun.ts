import { useRef } from 'react';

/**
 * Ignores calls while the action runs, so that a double click saves once. A button's `loading`
 * alone comes a render too late. The action reports its own failure.
 */
export function useSingleRun<Args extends unknown[]>(
  action: (...args: Args) => Promise<unknown>,
): (...args: Args) => void {
  const isRunning = useRef(false);
  const release = (): void => {
    isRunning.current = false;
  };
  return (...args) => {
    if (isRunning.current) return;
    isRunning.current = true;
    action(...args).then(release, release);
  };
}
