import { config } from "zod/v4/core";

// Before the SDK builds its schemas. Zod would try `new Function`, which the content policy forbids.
config({ jitless: true });
