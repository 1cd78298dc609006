// nginx cuts off a reply that it fails to cache, so on a full disk it must not try.

/* global process */
import fs from "fs";

// More than any compressed menu.
const PROBE_BYTES = 256 * 1024;

function isDiskFull() {
    const probe = `proxy/probe-${process.pid}`;
    try {
        fs.writeFileSync(probe, Buffer.alloc(PROBE_BYTES));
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
