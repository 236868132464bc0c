/** A PNG of one pixel, and a WAV file with no samples. */
export const PNG =
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNkYPhfDwAChwGA60e6kgAAAABJRU5ErkJggg==";
const WAV = "UklGRiQAAABXQVZFZm10IBAAAAABAAEAQB8AAEAfAAABAAgAZGF0YQAAAAA=";

export const text = (text) => ({ type: "text", text });
export const image = { type: "image", mimeType: "image/png", data: PNG };
export const audio = { type: "audio", mimeType: "audio/wav", data: WAV };
export const embedded = (uri) => ({
  type: "resource",
  resource: { uri, mimeType: "text/plain", text: `The text of ${uri}.` },
});

export const form = (message, properties) => ({
  message,
  requestedSchema: { type: "object", properties },
});
export const STRING = { type: "string" };
