// Gives PostgREST's errors the API's one shape, {code, message, field}, without SQL internals.
// The database raises its own as SQLSTATE PTnnn, with "CODE field" for a message.

const BY_CODE = [
    [/^PGRST30/, "INVALID_TOKEN", "The bearer token is not valid."],
    [/^(42703|PGRST204|PGRST200|PGRST108)$/, "UNKNOWN_FIELD", "There is no such field."],
    [/^(42883|42804|42601)$/, "INVALID_QUERY", "A filter does not fit its field."],
    [/^PGRST102$/, "INVALID_JSON", "The body is not valid JSON."],
    [/^PGRST103$/, "OUT_OF_RANGE", "The offset is past the last row, or the limit is negative."],
    [/^PGRST116$/, "NOT_ONE_ROW", "One object was asked for, and there is not exactly one."],
    [/^PGRST1/, "INVALID_QUERY", "The query's filters, select or order cannot be read."],
    // The database explains the constraints that staff can break. These come of two changes at once.
    [/^23505$/, "ALREADY_EXISTS", "Somebody has just added the same thing. Reload to see it."],
    [/^23503$/, "INVALID_VALUE", "Something that this refers to has just been deleted. Reload and try again."],
    [/^(23502|22004)$/, "INVALID_VALUE", "A required value is null."],
    [/^(22003|22015)$/, "INVALID_VALUE", "A number is too large for its field."],
    [/^2200[789]$/, "INVALID_VALUE", "Write a date or time in ISO 8601, such as 2030-01-31T18:00:00+03:00."],
    [/^(22P05|22021)$/, "INVALID_VALUE", "Text must be UTF-8, without the character U+0000."],
    [/^(2201B|22025)$/, "INVALID_VALUE", "The pattern of a filter cannot be read."],
    [/^2[23]/, "INVALID_VALUE", "A value is not of its field's type. The API's OpenAPI document gives the types."],
    [/^(40|55P03|57014)/, "BUSY", "The request met other work, and changed nothing. Try again."],
];
// PostgreSQL has one code for all text that it cannot read, and names the type in its message.
const BY_TYPE = [
    [/^invalid input syntax for type (smallint|integer|bigint):/, "“%s” is not a whole number."],
    [/^invalid input syntax for type numeric:/, "“%s” is not a number."],
    [/^invalid input syntax for type boolean:/, "“%s” is neither true nor false."],
    [/^invalid input syntax for type uuid:/, "“%s” is not a UUID."],
    [/^invalid input syntax for type json/, "The body is empty, or a value in it is not valid JSON."],
    [/^invalid input value for enum/, "“%s” is not one of this field's values."],
    [/^expected JSON array/, "The field “%s” takes a list."],
    [/^malformed array literal/, "“%s” is not a list."],
];
const BY_STATUS = {
    400: ["BAD_REQUEST", "The request is malformed."],
    401: ["UNAUTHORIZED", "Sign in, and send the access token as a bearer token."],
    403: ["FORBIDDEN", "This account may not use this API."],
    404: ["NOT_FOUND", "There is nothing at this address."],
    405: ["METHOD_NOT_ALLOWED", "This address does not take this method."],
    413: ["BODY_TOO_LARGE", "The body is too large or too deeply nested."],
    503: ["UNAVAILABLE", "The service is unavailable. Try again shortly."],
};
const UNEXPECTED = ["INTERNAL_ERROR", "Something went wrong. The log has the request's id."];

function parsed(text) {
    try {
        return JSON.parse(text) || {};
    } catch (notJson) { // eslint-disable-line no-unused-vars
        return {};
    }
}

function raisedByVitrina(error) {
    const words = error.message.split(" ");
    const shaped = { code: words[0], message: error.details || words[0], field: null };
    if (words.length > 1) {
        shaped.field = words.slice(1).join(" ");
    }
    const details = parsed(error.details);
    if (typeof details === "object" && Object.keys(details).length) {
        shaped.message = error.hint || words[0];
        shaped.details = details;
    } else if (error.hint && !/`vitrina | --/.test(error.hint)) {
        // Other hints are for the command line.
        shaped.message += " " + error.hint;
    }
    return shaped;
}

// PostgreSQL names the column that is unknown, but of a bad value only the value.
function fieldOf(r, message) {
    const column = /^column (?:\w+\.)?(.+) does not exist$/.exec(message);
    const value = /"(.*)"/.exec(message);
    if (column || !value) {
        return column && column[1];
    }
    const body = r.method === "POST" ? parsed(r.variables.request_body) : {};
    return Object.keys(body).find((key) => typeof body[key] !== "object" && String(body[key]) === value[1])
        || Object.keys(r.args).find((key) => String(r.args[key]).endsWith("." + value[1]))
        || null;
}

function describeMisfit(error) {
    const known = BY_TYPE.find((row) => row[0].test(error.message));
    const value = /"([\s\S]*)"/.exec(error.message + error.hint) || ["", ""];
    return known && known[1].split("%s").join(value[1].slice(0, 100));
}

function shape(r, error) {
    if (error.field !== undefined) {
        return error;
    }
    if (/^PT\d/.test(error.code)) {
        return raisedByVitrina(error);
    }
    if (/JWT expired/.test(error.message)) {
        return { code: "TOKEN_EXPIRED", message: "The access token has expired.", field: null };
    }
    const known = BY_CODE.find((row) => row[0].test(error.code));
    const words = known ? known.slice(1) : BY_STATUS[r.status] || UNEXPECTED;
    const field = /FIELD|VALUE/.test(words[0]) ? fieldOf(r, error.message) : null;
    return { code: words[0], message: describeMisfit(error) || words[1], field };
}

function head(r) {
    // PostgREST 12.0 answers 413 to a body or query too complex for PostgreSQL, and later ones 500.
    if (/error=54/.test(r.headersOut["Proxy-Status"])) {
        r.status = 413;
    }
    if (r.status >= 400) {
        delete r.headersOut["Content-Length"];
        // nginx appends the charset that PostgREST gave.
        r.headersOut["Content-Type"] = "application/json";
    }
}

// nginx gives each request its own copy of this module.
const chunks = [];

function body(r, chunk, flags) {
    if (r.status < 400) {
        r.sendBuffer(chunk, flags);
        return;
    }
    chunks.push(Buffer.from(chunk));
    if (flags.last) {
        const error = parsed(Buffer.concat(chunks).toString());
        // PostgREST answers 400 with no code when its connection dies, perhaps after a commit.
        // It is too late to change the status, so hang up rather than tell of a refusal.
        if (error.code === "") {
            throw new Error("PostgREST lost its connection to PostgreSQL");
        }
        r.sendBuffer(JSON.stringify(shape(r, error)), flags);
    }
}

export default { head, body };
