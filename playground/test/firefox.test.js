import { testIn } from "./suite.js";

await testIn("firefox", {
  browser: "firefox",
  executablePath: process.env.FIREFOX ?? "/usr/bin/firefox-esr",
  // It would optimise the compiler anew for each visit, which ends before that pays.
  extraPrefsFirefox: { "javascript.options.wasm_optimizingjit": false },
});
