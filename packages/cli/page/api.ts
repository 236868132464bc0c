export type {
  Completion,
  ContractView,
  ControlTools,
  FeedEvents,
  PlaygroundState,
  ScriptReport,
  ServerView,
  TimelineCall,
} from "../src/commands/dev/page-api.ts";
