// nginx cuts off a reply that it fails to cache, so on a full disk it must not try.

/* global process */
import fs from "fs";

function isDiskFull(r) {
    // More than any compressed product, or menu. Each miss of the cache pays for these bytes.
    const kilobytes = r.uri === "/api/v1/product" ? 8 : 256;
    const probe = `proxy/probe-${process.pid}`;
    try {
        fs.writeFileSync(probe, Buffer.alloc(kilobytes * 1024));
        return "0";
    } catch (error) {
        return error.code === "ENOSPC" || error.code === "EDQUOT" ? "1" : "0";
    } finally {
        try {
            fs.unlinkSync(probe);
        } catch (neverMade) { // eslint-disable-line no-unused-vars
            // There was no room even for its name.
        }
    }
}

export default { isDiskFull };
