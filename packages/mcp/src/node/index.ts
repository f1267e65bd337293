export { type HttpServer, serveHttp } from "./http.ts";
export type { ListenOptions } from "./listen.ts";
export { overStdio, type StdioServer, serveStdio } from "./stdio.ts";
export { acceptTab, type TabService } from "./tab.ts";
