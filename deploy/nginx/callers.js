// Tells known callers from anonymous ones, to choose a lane. It lets nobody in: PostgREST and the
// database check every token again.

import crypto from "crypto";

function hash(text) {
    return crypto.createHash("sha256").update(text).digest("hex");
}

function isSigned(r) {
    const token = /^Bearer +([\w-]+\.[\w-]+)\.([\w-]+)$/i.exec(r.variables.api_authorization);
    const secret = Buffer.from(r.variables.jwt_secret_base64, "base64");
    if (!token || !secret.length) {
        return "0";
    }
    const signature = crypto.createHmac("sha256", secret).update(token[1]).digest("base64url");
    // Comparing hashes, the time that it takes tells nothing of the signature.
    return hash(signature) === hash(token[2]) ? "1" : "0";
}

// A cache's keys are written to disk.
function webhookTokenHash(r) {
    return hash(r.variables.http_authorization || "");
}

export default { isSigned, webhookTokenHash };
