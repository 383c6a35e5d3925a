#!/usr/bin/env node
import { KeylightError, messageOf } from '../error.js';
import { extractCommand } from './extract/command.js';
import { UsageError } from './flags.js';
import { warn } from './terminal.js';

/** Takes the arguments after its name and gives the exit code. */
type Command = (args: string[]) => Promise<number>;

const COMMANDS = new Map<string | undefined, Command>([
  ['extract', extractCommand],
  ['themes', async (args) => (await import('./themes/command.js')).themesCommand(args)],
  ['site', async (args) => (await import('./site/command.js')).siteCommand(args)],
  ['train', async (args) => (await import('./train/train.js')).trainCommand(args)],
  ['evaluate', async (args) => (await import('./train/evaluate.js')).evaluateCommand(args)],
]);

// A reader such as `head` may stop listening, which is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit();
  warn(`Cannot write the output: ${error.message}`);
  process.exit(1);
});

const args = process.argv.slice(2);
const command = COMMANDS.get(args[0]);
try {
  process.exitCode = await (command ? command(args.slice(1)) : extractCommand(args));
} catch (error) {
  const isMisuse = error instanceof UsageError;
  warn(messageOf(error) + (isMisuse ? ` See keylight ${command ? `${args[0]} ` : ''}--help.` : ''));
  process.exitCode = isMisuse || error instanceof KeylightError ? 2 : 1;
}
