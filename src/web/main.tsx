import "./shell/paper.css";
import "./kit/controls.css";
import "./kit/layout.css";
import { render } from "preact";
import { App } from "./shell/app.tsx";

render(<App />, document.body);
