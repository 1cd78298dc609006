// Gives PostgREST's errors the API's one shape, {code, message, field}, without SQL internals.
// The database raises its own as SQLSTATE PTnnn, with the body to answer for a hint.

// What PostgREST and PostgreSQL raise themselves, by "CODE STATUS message". Their words tell of internals.
const FOREIGN = [
    [/^PGRST30\d \d+ JWT expired/, "TOKEN_EXPIRED", "The access token has expired."],
    [/^PGRST30/, "INVALID_TOKEN", "The bearer token is not valid."],
    [/^(42703|PGRST(108|200|204))/, "UNKNOWN_FIELD", "There is no such field."],
    [/^PGRST102/, "INVALID_JSON", "The body is not valid JSON."],
    [/^PGRST103/, "OUT_OF_RANGE", "The offset is past the last row, or the limit is negative."],
    [/^PGRST116/, "NOT_ONE_ROW", "One object was asked for, and there is not exactly one."],
    [/^(PGRST1|42883|42804|42601)/, "INVALID_QUERY", "The query's filters, select or order cannot be read."],
    // The database explains the constraints that staff can break. These come of two changes at once.
    [/^23505/, "ALREADY_EXISTS", "Somebody has just added the same thing. Reload to see it."],
    [/^23503/, "INVALID_VALUE.just_deleted", "Something that this refers to has just been deleted. Reload and try again."],
    [/^(23|22004)/, "INVALID_VALUE", "A required value is null, or a value is not allowed."],
    [/^220(03|15)/, "INVALID_VALUE.number_too_large", "A number is too large for its field."],
    [/^22(P05|021)/, "INVALID_VALUE.not_utf8", "Text must be UTF-8, without the character U+0000."],
    [/^220(1B|25)/, "INVALID_VALUE", "The pattern of a filter cannot be read."],
    [/^22P02 .* type json$/, "INVALID_VALUE", "The body is empty, or a value is not valid JSON."],
    [/^22/, "INVALID_VALUE", "A value is of the wrong type. The API's OpenAPI document gives the types."],
    [/^(40|55P03|57014)/, "BUSY", "The request met other work, and changed nothing. Try again."],
    [/^\w+ 400/, "BAD_REQUEST", "The request is malformed."],
    [/^\w+ 401/, "UNAUTHORIZED", "Sign in, and send the access token as a bearer token."],
    [/^\w+ 403/, "FORBIDDEN", "This account may not use this API."],
    [/^\w+ 404/, "NOT_FOUND", "There is nothing at this address."],
    [/^\w+ 413/, "BODY_TOO_LARGE", "The body is too large or too deeply nested."],
    [/^\w+ 503/, "UNAVAILABLE", "The service is unavailable. Try again shortly."],
    [/^/, "INTERNAL_ERROR", "Something went wrong. The log has the request's id."],
];

function parsed(text) {
    try {
        return JSON.parse(text) || {};
    } catch (notJson) { // eslint-disable-line no-unused-vars
        return {};
    }
}

// PostgreSQL names the column that is unknown, but of a filter's bad value only the value.
function fieldOf(r, message) {
    const named = /^column (?:\w+\.)?(.+) does not exist$|"(.*)"/.exec(message);
    return named && (named[1] || Object.keys(r.args).find((key) => String(r.args[key]).endsWith("." + named[2])));
}

function shape(r, error) {
    if (error.field !== undefined) {
        return error;
    }
    if (/^PT\d/.test(error.code)) {
        return Object.assign({ code: error.message, message: error.details, field: null }, parsed(error.hint));
    }
    const row = FOREIGN.find((known) => known[0].test(`${error.code} ${r.status} ${error.message}`));
    const code = row[1].split(".")[0];
    const field = (/FIELD|VALUE/.test(code) && fieldOf(r, error.message)) || null;
    return { code, message: row[2], field, reason: code === row[1] ? undefined : row[1] };
}

// The site's 404 is a page.
const isError = (r) => r.status >= 400 && !/^text\/html/.test(r.headersOut["Content-Type"]);

function head(r) {
    // PostgREST 12.0 answers 413 to a body or query too complex for PostgreSQL, and later ones 500.
    if (/error=54/.test(r.headersOut["Proxy-Status"])) {
        r.status = 413;
    }
    if (isError(r)) {
        delete r.headersOut["Content-Length"];
        // nginx appends the charset that PostgREST gave.
        r.headersOut["Content-Type"] = "application/json";
    }
}

// nginx gives each request its own copy of this module.
const chunks = [];

function body(r, chunk, flags) {
    if (!isError(r)) {
        r.sendBuffer(chunk, flags);
        return;
    }
    chunks.push(Buffer.from(chunk));
    if (flags.last) {
        const error = parsed(Buffer.concat(chunks).toString());
        // PostgREST answers 400 with no code when its connection dies.
        // It is too late to change the status, so hang up rather than tell of a refusal.
        if (error.code === "") {
            throw new Error("PostgREST lost its connection to PostgreSQL");
        }
        r.sendBuffer(JSON.stringify(shape(r, error)), flags);
    }
}

export default { parsed, head, body };
