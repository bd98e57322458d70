import { render } from "preact";

render(<h1>Masume</h1>, document.body);
