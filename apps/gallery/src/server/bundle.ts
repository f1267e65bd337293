// Writes the gallery to dist/, for any static host.
import { build } from "vite";
import { galleryConfig } from "./config.ts";

await build(galleryConfig());
