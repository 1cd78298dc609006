// PostgREST fails on an address whose bytes are not UTF-8, so nginx refuses one first.

function isNotUtf8(r) {
    const escaped = r.rawVariables.request_uri.toString("hex")
        .replace(/../g, (byte) => (byte < "80" ? String.fromCharCode(parseInt(byte, 16)) : "%" + byte))
        .replace(/%(?![0-9a-f]{2})/gi, "%25");
    try {
        decodeURIComponent(escaped);
        return "0";
    } catch (malformed) { // eslint-disable-line no-unused-vars
        return "1";
    }
}

export default { isNotUtf8 };
