// The stack is healthy when the database and each PostgREST answer.

const PARTS = ["database", "public", "slow"];

async function check(r) {
    const replies = await Promise.all(PARTS.map((part) => r.subrequest("/api/internal/health/" + part)));
    if (replies.every((reply) => reply.status === 200)) {
        r.return(200, '{"status": "ok"}');
    } else {
        r.return(502);
    }
}

export default { check };
