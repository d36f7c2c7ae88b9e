import { chown, readdir, rename, rm, stat, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";

const OWN_SUFFIX = /^[\da-f-]{36}\.tmp$/;

/** Removes the copies that writers left when they were killed. The caller holds the file's lock. */
export async function clearTemporaryCopies(path: string): Promise<void> {
  const prefix = `${basename(path)}.`;
  for (const entry of await readdir(dirname(path), { withFileTypes: true })) {
    const suffix = entry.isFile() && entry.name.startsWith(prefix) ? entry.name.slice(prefix.length) : "";
    if (OWN_SUFFIX.test(suffix)) {
      await rm(join(dirname(path), entry.name), { force: true });
    }
  }
}

/** Replaces a file at once, with one that only its owner can read. `path` is not a link. */
export async function replaceFile(path: string, text: string): Promise<void> {
  const copy = `${path}.${crypto.randomUUID()}.tmp`;
  try {
    await writeFile(copy, text, { mode: 0o600, flag: "wx", flush: true });
    // A file that root rewrites stays its user's. Nobody else may give a file away, or needs to.
    await stat(path)
      .then(({ uid, gid }) => chown(copy, uid, gid))
      .catch(() => undefined);
    await rename(copy, path);
  } catch (error) {
    await rm(copy, { force: true });
    throw error;
  }
}
