import "./shell/paper.css";
import "./ui/controls.css";
import "./ui/layout.css";
import "./ui/older-browsers.ts";
import { render } from "preact";
import { App } from "./shell/app.tsx";

render(<App />, document.body);
