import "./shell/paper.css";
import "./ui/controls.css";
import "./ui/layout.css";
import "./ui/older-browsers.ts";
// It erases a class's links once they are out of date, which must not wait for a contest's view.
import "./contest/passes.ts";
import { render } from "preact";
import { App } from "./shell/app.tsx";

render(<App />, document.body);
