// A worker that times SheetJS alone, on a heap that holds nothing else.
import { readFileSync } from 'node:fs';
import { parentPort, workerData } from 'node:worker_threads';
import { read } from '@e965/xlsx';

// The options of the server's own call, in spreadsheets/readWorkbook.ts.
const OPTIONS = { dense: true, sheetStubs: true, cellNF: true, cellText: false, cellHTML: false };

parentPort.on('message', () => {
  const bytes = readFileSync(workerData);
  const start = performance.now();
  read(bytes, { type: 'buffer', ...OPTIONS });
  parentPort.postMessage(performance.now() - start);
});
