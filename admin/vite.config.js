import { mergeConfig } from "vite";

import { app, stack } from "../vite.base.js";

export default mergeConfig(app("admin"), {
  base: "/admin/",
  // The preview frames the stack's storefront.
  server: { proxy: { "/admin/storefront": stack, "/assets/": stack } },
});
