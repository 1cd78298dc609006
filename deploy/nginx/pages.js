// PostgreSQL makes every column of each row that an offset skips. So a later page of a long list is
// read in two steps: which ids are on it, and then those rows.

const isAbout = (names, term) => names.includes(term.split("=")[0]);

function answer(r, reply, page) {
    const range = page.headersOut["Content-Range"];
    if (range) {
        r.headersOut["Content-Range"] = range;
    }
    r.headersOut["Content-Type"] = "application/json; charset=utf-8";
    r.return(page.status, reply.responseBuffer);
}

async function read(r) {
    const terms = r.variables.args.split("&").filter(Boolean);
    const ask = (query) => r.subrequest("/api/page/step", { args: query.join("&") });

    const page = await ask(["select=id"].concat(terms.filter((term) => !isAbout(["select"], term))));
    const ids = page.status < 300 ? JSON.parse(page.responseText).map((row) => row.id) : [];
    if (!ids.length) {
        answer(r, page, page);
        return;
    }
    r.variables.page_is_found = "1";
    const kept = terms.filter((term) => isAbout(["select", "order"], term));
    const rows = await ask(kept.concat(`id=in.(${ids.join(",")})`));
    answer(r, rows, rows.status < 300 ? page : rows);
}

export default { read };
