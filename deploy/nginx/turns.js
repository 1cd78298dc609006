// A document is fetched by one request at a time, or a slow reply could replace a newer one in the cache.
// The others pause here, and then look in the cache again.

/* global setTimeout */

const PATIENCE_MS = 1500;

function wait(r) {
    const waited = 1000 * r.headersIn["X-Waited"];
    if (waited >= PATIENCE_MS) {
        r.internalRedirect("@hang_up");
        return;
    }
    // The pauses grow, because nginx redirects a request at most ten times.
    const pause = Math.min(Math.max(5, 2 * waited), PATIENCE_MS + 10 - waited);
    setTimeout(() => {
        r.headersOut["X-Accel-Redirect"] = r.uri === "/rpc/site_file"
            ? r.args.path
            : r.uri.replace("/rpc/", "/api/v1/") + "?" + r.variables.args;
        r.return(204);
    }, Math.ceil(pause));
}

export default { wait };
