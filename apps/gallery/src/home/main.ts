import { showHeader } from "../shell/header.ts";

showHeader();
