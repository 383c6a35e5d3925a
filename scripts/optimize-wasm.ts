// Usage: optimize-wasm.ts IN OUT. Runs Binaryen on a build that still has its functions' names.
import { readFile, writeFile } from 'node:fs/promises';
import binaryen from 'binaryen';

/**
 * Functions that end in a trap anyway, or only write the message of a fault in our own code. No
 * panic's message reaches JavaScript, so a bare trap saves that code and each call's arguments.
 */
const TRAPS = [
  /^(core|std)\S*::(panicking::|panic_\w+|\w+_fail(ed)?\b)/,
  / as core\S*::fmt::Debug>::fmt/,
  // serde quotes a number of the wrong type, but JavaScript has checked the types already.
  /^core\S*::fmt::float::/,
];

// Binaryen's types put this on a module, where it does not exist.
const functions = (binaryen as unknown as binaryen.Module).Function;

const [source = '', target = ''] = process.argv.slice(2);
const module = binaryen.readBinary(await readFile(source));
for (let index = 0; index < module.getNumFunctions(); index++) {
  const reference = module.getFunctionByIndex(index);
  const { name, body } = binaryen.getFunctionInfo(reference);
  if (body && TRAPS.some((pattern) => pattern.test(name))) {
    functions.setBody(reference, module.unreachable());
  }
}
binaryen.setOptimizeLevel(2);
binaryen.setShrinkLevel(0);
// Merging each function into its only caller makes extraction a twelfth slower in V8.
binaryen.setOneCallerInlineMaxSize(0);
// Cutting runs of zeros out of the models would leave them harder to compress.
binaryen.addPassToSkip('memory-packing');
module.optimize();
// In order of their names, similar functions stand together and compress better.
module.runPasses(['reorder-functions-by-name', 'strip-producers']);
binaryen.setDebugInfo(false);
await writeFile(target, module.emitBinary());
