create function payment.request(
    kind text, shop_id bigint, path text, body jsonb default null, payment_id bigint default null,
    subject_id bigint default null, due_at timestamptz default now(), query jsonb default null,
    key uuid default gen_random_uuid()
)
returns void
language plpgsql
as $$
#variable_conflict use_column
declare
    stored payment.call;
begin
    insert into payment.call as c (kind, shop_id, path, body, payment_id, subject_id, begins_at, query, key)
    values (
        request.kind, request.shop_id, request.path, jsonb_strip_nulls(request.body), request.payment_id,
        request.subject_id, due_at, request.query, request.key
    )
    on conflict (payment_id, shop_id, kind, subject_id, path) do update
    set begins_at = least(c.begins_at, excluded.begins_at)
    returning * into stored;
    -- One that is failing keeps its pace.
    perform payment.queue_call(stored, due_at) where stored.attempts = 0;
end;
$$;

comment on function payment.request is
'Stores a call, with its key and body. If it is stored already, only brings it forward.';
