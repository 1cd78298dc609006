create function crm.shown_block(mobile text)
returns jsonb
language sql stable
as $$
    select jsonb_build_object(
        'blocked_at', b.blocked_at, 'reason', case when platform.is_in_scope(null) then b.reason end
    )
    from customer.find_block(mobile) b;
$$;

comment on function crm.shown_block is 'A phone''s block, or null. Its reason is for head office alone.';
