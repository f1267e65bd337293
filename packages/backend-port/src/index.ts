export { type PortBackendOptions, portBackend } from "./client.ts";
export type { Port } from "./port.ts";
export { serveBackend } from "./server.ts";
export { type Socket, socketPort } from "./socket.ts";
