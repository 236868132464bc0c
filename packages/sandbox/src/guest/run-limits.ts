import { DEFAULT_LIMITS } from "../limits.ts";
import type { GuestSetup } from "../protocol.ts";

/** The limits of the run that this realm serves, so that work past one stops early. */
export const limits: GuestSetup["limits"] = { ...DEFAULT_LIMITS };
