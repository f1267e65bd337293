export {
  analyzer,
  assistant,
  creator,
  mechanic,
  merchant,
  npc,
  programmer,
  type RoleOptions,
} from "./roles.ts";
export { type AgentToolOptions, agentTool } from "./team/agent-tool.ts";
export { createTrigger, type Trigger, type TriggerOptions } from "./team/trigger.ts";
export {
  type Compatibility,
  type CompatibilityRule,
  createCompatibility,
  type Verdict,
} from "./tools/compatibility.ts";
export { type ConfigOptions, configTools } from "./tools/config.ts";
export { createEvents, type GameEvent, type GameEvents } from "./tools/events.ts";
export {
  createInventory,
  type Holder,
  type Inventory,
  type InventoryOptions,
  type Stack,
  type Transfer,
} from "./tools/inventory.ts";
export { createJobs, type Job, type Jobs, type JobsOptions } from "./tools/jobs.ts";
export { inventoryTools, type TradeOptions, tradeTools } from "./tools/trade.ts";
export { type WaitOptions, waitTool } from "./tools/wait.ts";
