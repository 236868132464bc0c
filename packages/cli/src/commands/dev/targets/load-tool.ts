/** The one tool of a process that is standing by. No function can have this name. */
export const LOAD_TOOL = "mcpkit/load";
