// Shared with the build, since a precompiled header serves only under the flags that made it.
import {
  CHECKS,
  DEFINING_FLAGS,
  OVERFLOW_CHECK,
  WARNING_FLAGS,
} from "../../../../judge/cpp/checks.ts";
import { CPP_STANDARDS } from "../../../../judge/cpp/standards.ts";

export { CHECK_HANDLERS } from "../../../../judge/cpp/checks.ts";

export const EMULATED = ["signal", "process-clocks", "mman", "getpid"];
const RESTORED = ["RANDOM_SHUFFLE", "UNARY_BINARY_FUNCTION", "BINDERS", "AUTO_PTR"];

/** Past the driver, which would want the checks' library. */
const checking = (checks: string[]) => [
  "-Xclang",
  `-fsanitize=${checks}`,
  "-Xclang",
  `-fsanitize-recover=${checks.filter((one) => one !== "return")}`,
];

export const OVERFLOW_FLAGS = ["-fno-wrapv", ...checking([OVERFLOW_CHECK])];

export const COMPILE_FLAGS = [
  `-std=${CPP_STANDARDS[0]}`,
  "-O2",
  "-fno-exceptions",
  "-DONLINE_JUDGE",
  "-isystem/judge",
  ...DEFINING_FLAGS,
  ...checking(CHECKS),
  ...EMULATED.map((name) => `-D_WASI_EMULATED_${name.toUpperCase().replace("-", "_")}`),
  ...RESTORED.map((name) => `-D_LIBCPP_ENABLE_CXX17_REMOVED_${name}`),
  // Errors to Clang, where GCC only warns.
  "-Wno-c++11-narrowing",
  "-Wno-register",
  "-Wno-reserved-user-defined-literal",
  "-Wno-error=parentheses",
  ...WARNING_FLAGS,
  "-Wno-unknown-warning-option",
  // Sound programs are full of these.
  "-Wno-logical-op-parentheses",
  "-Wno-shift-op-parentheses",
  "-Wno-bitwise-op-parentheses",
  "-Wno-dangling-else",
  "-Wno-sometimes-uninitialized",
];
