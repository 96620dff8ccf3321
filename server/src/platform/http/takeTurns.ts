type Start = () => void;

/**
 * Starts one waiting call in each turn of the event loop. Node accepts one connection in a turn,
 * so a turn that answers every busy user first would keep newcomers waiting until they give up.
 */
export function takeTurns(): (start: Start) => void {
  const waiting: Start[] = [];
  const startNext = (): void => {
    const start = waiting.shift();
    if (waiting.length > 0) setImmediate(startNext);
    start?.();
  };
  return (start) => {
    if (waiting.push(start) === 1) setImmediate(startNext);
  };
}
