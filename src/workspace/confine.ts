import { InputError } from "../core/input-error";
import { isWithin } from "./patterns";

export const OUTSIDE = "outside the workspace, which is not trusted";

/** A workspace that is not trusted may name any file on the machine, so only those `within` its folders are used. */
export async function refuseOutside(path: string, within?: readonly string[]): Promise<void> {
  if (await isOutside(path, within)) throw new InputError(`${path}: ${OUTSIDE}`);
}

export async function isOutside(path: string, within?: readonly string[]): Promise<boolean> {
  return within !== undefined && !(await isWithin(path, within));
}
