import { unwrapped } from "../../text/spacing";
import { OPERATOR_CUES } from "../lexicon";

const LONGEST_VERDICT = 14;

/** The operator that a text conveys, by its cue words alone, whoever wrote it. */
export function operatorOf(text: string): (typeof OPERATOR_CUES)[number][0] | undefined {
  return OPERATOR_CUES.find(([, cue]) => cue.test(unwrapped(text)))?.[0];
}

/** Whether a person's sentence is too short to say more than its verdict. */
export function isBareVerdict(text: string): boolean {
  return text.trim().split(/\s+/).length <= LONGEST_VERDICT && !/\bthat\b|consistently/.test(text);
}
