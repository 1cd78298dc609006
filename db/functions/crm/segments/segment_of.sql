create function crm.segment_of(sold_orders bigint, active_at timestamptz)
returns text
language sql stable
as $$
    select case
        when active_at < now() - make_interval(days => r.lapsed_days) then 'LAPSED'
        when sold_orders >= r.regular_orders then 'REGULAR'
        else 'NEW'
    end
    from crm.segment_rule r;
$$;

comment on function crm.segment_of is
'A guest''s segment. They were last active at their last sold order or, with none, on joining.';
