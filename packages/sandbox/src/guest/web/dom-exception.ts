import { defineHidden } from "../../values/decode.ts";

export class DOMException extends Error {
  constructor(message = "", name = "Error") {
    super(message);
    defineHidden(this, "name", name);
  }
}
