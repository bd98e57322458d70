// What a student does with the page, through WebDriver.
import { writeFileSync } from "node:fs";
import pRetry from "p-retry";
import { By, Key } from "selenium-webdriver";

const PATIENT = { retries: 1000, maxRetryTime: 240_000, factor: 1, minTimeout: 250 };

/** Tries until `check` stops throwing, since the page may be drawn anew at any moment. */
export const eventually = (check) => pRetry(check, PATIENT);

export class Student {
  constructor({ driver, origin }) {
    this.driver = driver;
    this.origin = origin;
  }

  visit(hash) {
    return this.driver.get(`${this.origin}/${hash}`);
  }

  reload() {
    return this.driver.navigate().refresh();
  }

  /** Waits until some element that the selector finds has text that matches. */
  sees(selector, pattern) {
    return eventually(async () => {
      const texts = await this.driver.executeScript(
        // biome-ignore lint/performance/useDomNodeTextContent: only what is shown counts
        (wanted) => Array.from(document.querySelectorAll(wanted), (one) => one.innerText),
        selector,
      );
      if (!texts.some((text) => pattern.test(text)))
        throw new Error(`No ${selector} matches ${pattern}: ${JSON.stringify(texts)}`);
    });
  }

  click(selector) {
    return this.#click(By.css(selector));
  }

  /** Presses the button, link or option that has this text. */
  press(text, within = "") {
    const control = "*[self::button or self::a or self::option][not(@disabled)]";
    return this.#click(By.xpath(`${within}//${control}[normalize-space()="${text}"]`));
  }

  async confirm(text) {
    await this.press(text);
    await this.press(text, "//dialog[@open]");
  }

  async type(selector, text) {
    await this.click(selector);
    await this.driver.actions().sendKeys(text).perform();
  }

  /** Replaces the editor's program by way of the clipboard, since typing would indent it. */
  async paste(source) {
    const box = await this.driver.executeScript((value) => {
      const added = Object.assign(document.createElement("textarea"), { value });
      document.body.append(added);
      added.focus();
      return added;
    }, source);
    await this.#withControl("ac");
    await this.driver.executeScript((added) => added.remove(), box);
    await this.click(".editor");
    await this.#withControl("av");
  }

  async photograph(path) {
    writeFileSync(path, await this.driver.takeScreenshot(), "base64");
  }

  #click(locator) {
    return eventually(async () => {
      const element = await this.driver.findElement(locator);
      // WebKit's driver does not always scroll to it.
      await this.driver.executeScript((one) => one.scrollIntoView({ block: "center" }), element);
      await element.click();
    });
  }

  #withControl(keys) {
    return this.driver.actions().keyDown(Key.CONTROL).sendKeys(keys).keyUp(Key.CONTROL).perform();
  }
}
