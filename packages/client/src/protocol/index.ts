export * from "./messages.ts";
export { fault, requestEvent, serverMessage } from "./replies.ts";
export { hello, name, type RequestKind, requests } from "./requests.ts";
