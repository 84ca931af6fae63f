/** The file that `npm pack` makes may be installed on any platform, so it holds every runtime. */
import { copyRuntime, PLATFORMS } from "./runtime";

for (const platform of PLATFORMS) copyRuntime(platform);
