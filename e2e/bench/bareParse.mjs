// A worker that times SheetJS alone, on a heap that holds nothing else.
import { readFileSync } from 'node:fs';
import { parentPort, workerData } from 'node:worker_threads';
import { read } from '@e965/xlsx';

// The least that SheetJS must do to tell dates, errors and empty cells from numbers.
const OPTIONS = { dense: true, sheetStubs: true, cellNF: true, cellText: false, cellHTML: false };

parentPort.on('message', () => {
  const bytes = readFileSync(workerData);
  const start = performance.now();
  read(bytes, { type: 'buffer', ...OPTIONS });
  parentPort.postMessage(performance.now() - start);
});
