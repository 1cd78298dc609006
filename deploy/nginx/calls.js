// PostgREST answers 404 to a call with a wrong set of arguments, and names no argument of a wrong
// type. The database can say both. A filter cannot choose a status by a body, so calls are relayed.

import errors from "errors.js";

const HEADERS = ["Content-Type", "Content-Range", "Set-Cookie", "Preference-Applied", "WWW-Authenticate", "Proxy-Status"];

const hasCode = (reply, code) => reply.status >= 400 && code.test(errors.parsed(reply.responseText).code);

async function relay(r) {
    let reply = await r.subrequest("/api/internal/call", { method: "POST", args: r.variables.args });
    if (hasCode(reply, /^(PGRST202|22)/)) {
        const explained = await r.subrequest("/api/internal/explain_call", { method: "POST" });
        reply = explained.status >= 400 ? explained : reply;
    }
    // An empty code is PostgREST's word for a connection that died, perhaps after a commit.
    if (hasCode(reply, /^(|UNAVAILABLE)$/)) {
        r.return(503);
        return;
    }
    HEADERS.filter((name) => reply.headersOut[name]).forEach((name) => {
        r.headersOut[name] = reply.headersOut[name];
    });
    r.return(reply.status, reply.responseBuffer);
}

export default { relay };
