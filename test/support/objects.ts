// Looking into objects, and making time and the platform misbehave.
import { runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { onTestFinished, vi } from "vitest";

export const MINUTE = 60_000;
export const DAY = 24 * 60 * MINUTE;

/** Moves the clock on and stops it there, for the objects too, until the test ends. */
export function skipAhead(milliseconds) {
  vi.setSystemTime(Date.now() + milliseconds);
  onTestFinished(() => vi.useRealTimers());
}

export function sql(stub, statement) {
  return runInDurableObject(stub, (_, { storage }) => storage.sql.exec(statement).toArray());
}

export async function tablesIn(stub) {
  const tables = await sql(
    stub,
    "SELECT name FROM sqlite_master WHERE name NOT LIKE '\\_cf%' ESCAPE '\\'",
  );
  return tables.map(({ name }) => name);
}

/** The size of the object's database, without its free pages. */
export function storedBytes(stub) {
  return runInDurableObject(stub, (_, { storage }) => storage.sql.databaseSize);
}

export const sweeperStub = () => env.SWEEPER.getByName("sweeper");

/** Runs the sweeper's rounds until nothing is due. */
export async function sweepAll() {
  const isDue = async () =>
    (await sql(sweeperStub(), `SELECT 1 FROM due WHERE time <= ${Date.now()}`)).length > 0;
  while (await isDue()) await runDurableObjectAlarm(sweeperStub());
}

export function alarmOf(stub) {
  return runInDurableObject(stub, (_, { storage }) => storage.getAlarm());
}

/**
 * Makes an object's method throw: "before" it has done anything, or "after", as when its reply is
 * lost. Returns the spy; `mockRestore` mends it.
 */
export function breakMethod(objectClass, method, when, error = new Error("made to fail")) {
  const original = objectClass.prototype[method];
  const spy = vi.spyOn(objectClass.prototype, method).mockImplementation(async function (...args) {
    if (when === "after") await original.apply(this, args);
    throw error;
  });
  vi.stubGlobal("console", { ...console, error: vi.fn() });
  onTestFinished(() => {
    spy.mockRestore();
    vi.unstubAllGlobals();
  });
  return spy;
}

/** The rows that `act` reads and writes when it is given the object. */
export function rowsCounted(stub, act) {
  return runInDurableObject(stub, async (object, { storage }) => {
    const exec = vi.spyOn(storage.sql, "exec");
    await act(object);
    const sum = (field) => exec.mock.results.reduce((total, { value }) => total + value[field], 0);
    const rows = { read: sum("rowsRead"), written: sum("rowsWritten") };
    exec.mockRestore();
    return rows;
  });
}
