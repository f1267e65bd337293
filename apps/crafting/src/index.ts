export { type Fighter, fighter } from "./combat.ts";
export { createForge, type Forge, type ForgeOptions, type Weapon } from "./forge.ts";
export { essences, materials } from "./ingredients.ts";
export { openSmithy } from "./smithy.ts";
