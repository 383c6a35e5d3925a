import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';

/**
 * Gives a file new content all at once, and keeps its mode, its owner and the links to it.
 * The usual packages for this ignore a short write, and so cut a file when the disk is full.
 */
export function replaceFile(path: string, content: Uint8Array | string): void {
  const old = fs.statSync(path, { throwIfNoEntry: false });
  // Such as /dev/stdout, which must not be replaced.
  if (old && !old.isFile()) return fs.writeFileSync(path, content);
  const target = old ? fs.realpathSync(path) : path;
  if (old) fs.accessSync(target, fs.constants.W_OK);
  const draft = join(dirname(target), `.keylight-${randomUUID()}`);
  try {
    fs.writeFileSync(draft, content, { flag: 'wx', mode: old?.mode, flush: true });
    if (old && old.nlink > 1) {
      // A rename would part it from its other names. The draft has shown that there is room.
      fs.writeFileSync(target, content, { flag: 'r+', flush: true });
      return fs.truncateSync(target, Buffer.byteLength(content));
    }
    if (old) {
      const { uid, gid } = fs.statSync(draft);
      if (uid !== old.uid || gid !== old.gid) fs.chownSync(draft, old.uid, old.gid);
      fs.chmodSync(draft, old.mode);
    }
    fs.renameSync(draft, target);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}
