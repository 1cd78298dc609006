create type pricing.context as (
    restaurant_id bigint,
    customer_id bigint,
    service text,
    address jsonb,
    moment timestamptz,
    is_partial boolean,
    is_preview boolean,
    due_at timestamptz,
    promo_code text
);

comment on type pricing.context is
'For whom, how and when a cart is priced. A partial cart will get more lines, and a preview sells drafts.';

create function pricing.make_context(
    restaurant_id bigint, customer_id bigint default null, service text default null,
    address jsonb default null, moment timestamptz default now(),
    is_partial boolean default false, is_preview boolean default false,
    due_at timestamptz default null, promo_code text default null
)
returns pricing.context
language plpgsql immutable
as $$
begin
    -- Not plain SQL, which is planned anew for each request where it cannot be inlined.
    return (
        restaurant_id, customer_id, nullif(upper(btrim(service)), ''), address, coalesce(due_at, moment),
        is_partial, is_preview, due_at, promo_code
    )::pricing.context;
end;
$$;

comment on function pricing.make_context is
'A context, by default that of an unknown guest who orders now. A cart for later is judged when it is due.';
