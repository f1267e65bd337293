import type { BackendRequest } from "@coreai/core";

/**
 * A request as a small model gets it. Each tool is one more way to go wrong, and it cannot look a skill
 * up. So optional tools and the catalogue go, and the likely deferred tools come in.
 */
export function narrow(request: BackendRequest): BackendRequest {
  const { system, deferred, toolChoice, maxTokens } = request;
  const likely = toolChoice === "none" ? [] : (deferred?.likely ?? []);
  const allowed = [...request.allowed.filter((tool) => !tool.optional), ...likely];
  if (toolChoice === "required" && allowed.length === 0 && !deferred) return request;
  const tools = [...request.tools.filter((tool) => !tool.optional), ...likely];
  const mayAct = maxTokens === 0 ? tools.length > 0 || deferred : allowed.length > 0;
  return {
    ...request,
    system: deferred ? system.map((text) => text.replace(deferred.catalogue, "").trim()) : system,
    tools,
    allowed,
    toolChoice: mayAct ? toolChoice : "none",
  };
}
