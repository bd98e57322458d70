// Lets Node import the source as it is: `node --import ./scripts/register.js FILE`.
import { register } from "node:module";
import "tsx";

register("./markdown-hook.js", import.meta.url);
