import { testIn } from "./suite.js";

await testIn("chromium", {
  browser: "chrome",
  executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
  args: [
    "--disable-component-update",
    "--disable-quic",
    ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []), // It will not start as root otherwise.
  ],
});
