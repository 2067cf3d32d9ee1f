// npm start
import "./build.mjs";
import { join } from "node:path";
import { serve } from "./serve.mjs";
import { root } from "./shell.mjs";

const dist = join(root, "dist");
const { url } = await serve(dist, Number(process.env.PORT ?? 8877)).catch(() => serve(dist));
console.log(`gamedp is at ${url}  (Ctrl+C stops it)`);
