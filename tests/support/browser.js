import { execFileSync } from 'node:child_process';
import puppeteer from 'puppeteer-core';
import { launchWebKit } from './webkit/browser.js';

/** Starts 'chromium', 'firefox' or 'webkit' unseen, from where `scripts/tools.sh` finds it. */
export function launch(name = 'chromium') {
  const executablePath = execFileSync(
    'bash',
    ['-c', `. scripts/tools.sh && find_browser ${name}`],
    { cwd: new URL('../..', import.meta.url), encoding: 'utf8' },
  ).trim();
  if (name === 'webkit') return launchWebKit(executablePath);
  if (name === 'firefox') return puppeteer.launch({ browser: 'firefox', executablePath });
  const args = ['--disable-gpu', '--disable-quic', '--disable-component-update'];
  // Chromium refuses to run as root with its sandbox on.
  if (process.getuid?.() === 0) args.push('--no-sandbox');
  return puppeteer.launch({ executablePath, args });
}
