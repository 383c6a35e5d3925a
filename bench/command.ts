import { spawnSync } from 'node:child_process';

const REPORT = `data:text/javascript,import { writeSync } from 'node:fs';
  import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => writeSync(3, JSON.stringify(process.resourceUsage())));`;

/** The time and memory that one run of the built command line takes. */
export function costOf(args: string[]) {
  const start = performance.now();
  const { output, status } = spawnSync(
    process.execPath,
    ['--import', REPORT, 'dist/cli.js', ...args],
    { encoding: 'utf8', stdio: ['ignore', 'ignore', 'inherit', 'pipe'] },
  );
  if (status !== 0) throw new Error(`keylight ${args.join(' ')} failed.`);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(
    output[3] ?? '',
  ) as NodeJS.ResourceUsage;
  return {
    seconds: Math.round((performance.now() - start) / 100) / 10,
    'CPU seconds': Math.round((userCPUTime + systemCPUTime) / 1e5) / 10,
    'peak MB': Math.round(maxRSS / 1024),
  };
}
