export const stack = process.env.VITRINA_URL ?? "http://127.0.0.1:8080";

/** What both apps' builds share. The development server passes the API through to a running stack. */
export const app = (name) => ({
  resolve: { tsconfigPaths: true },
  build: {
    outDir: `../deploy/nginx/apps/${name}`,
    emptyOutDir: true,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1500,
    // The content security policy allows no data: fonts.
    assetsInlineLimit: 0,
    // "use client" means nothing without server rendering.
    rolldownOptions: { onLog: (level, log, show) => log.code === "MODULE_LEVEL_DIRECTIVE" || show(level, log) },
  },
  server: { proxy: { "/api": stack, "/media/": stack, "/static/": stack, "/demo/": stack } },
});
