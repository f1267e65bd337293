import type { Graveyard } from "./graveyard.ts";
import type { History } from "./history.ts";
import type { SceneLimits } from "./limits.ts";
import type { Physics } from "./physics.ts";
import type { Stage } from "./stage.ts";

/** What all the parts of one scene share. */
export interface Host {
  readonly stage: Stage;
  readonly limits: SceneLimits;
  readonly history: History;
  readonly graveyard: Graveyard;
  readonly physics: Physics;
  nameFor(wanted: string): string;
}
