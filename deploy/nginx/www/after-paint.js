// Loads the storefront's script once the server's page is on the screen. On a slow network the script
// would take the place of the first pictures.

(async ({ modules }) => {
    const PATIENCE_MS = 2000;
    const pictures = [...document.querySelectorAll("img[fetchpriority=high]")];
    const nextFrame = () => new Promise(requestAnimationFrame);

    async function painted() {
        await Promise.allSettled(pictures.map((picture) => picture.decode()));
        await new Promise((resolve) => new PerformanceObserver(resolve).observe({ type: "paint", buffered: true }));
        await nextFrame();
        await nextFrame();
    }

    if (pictures.length > 0 && !document.hidden) {
        await Promise.race([painted(), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
    }
    for (const src of modules.split(" ")) {
        document.head.append(Object.assign(document.createElement("script"), { type: "module", src }));
    }
})(document.currentScript.dataset);
