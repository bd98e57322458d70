// `masume solve` alone, as the jigsaw's accepted example.
import { solve } from "../../commands/solve.ts";

void solve();
