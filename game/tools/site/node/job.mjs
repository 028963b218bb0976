// What the scripts in this folder share. They run beside the cached node_modules, not in the project.
import { createRequire } from "node:module";
import { json } from "node:stream/consumers";
import { pathToFileURL } from "node:url";

export const job = await json(process.stdin);
export const { resolve } = createRequire(`${process.cwd()}/`);
export const load = (name) => import(pathToFileURL(resolve(name)));
export const answer = (value) => process.stdout.write(JSON.stringify(value ?? null));
