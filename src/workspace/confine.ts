import { dirname } from "node:path";
import { InputError } from "../core/input-error";
import { isWithin } from "./patterns";
import { readText } from "./text-file";

export const OUTSIDE = "outside the workspace, which is not trusted";

/** A workspace that is not trusted may name any file on the machine, so only those `within` its folders are used. */
export async function refuseOutside(path: string, within?: readonly string[]): Promise<void> {
  if (await isOutside(path, within)) throw new InputError(`${path}: ${OUTSIDE}`);
}

/** Reads a file that is found by its name alone. Nobody chose it, so in no workspace may it lead out of its folder. */
export async function readUnlinked(path: string): Promise<string> {
  if (await isOutside(path, [dirname(path)]))
    throw new InputError(`${path}: a link to a file outside its folder; put the file itself here`);
  return readText(path);
}

export async function isOutside(path: string, within?: readonly string[]): Promise<boolean> {
  return within !== undefined && !(await isWithin(path, within));
}
