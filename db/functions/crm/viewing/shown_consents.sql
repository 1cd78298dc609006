create function crm.shown_consents(guest_id bigint)
returns jsonb[]
language sql stable
as $$
    select array(
        select jsonb_build_object(
            'kind', h.kind, 'version', h.version, 'is_given', h.is_given, 'recorded_at', h.recorded_at,
            -- It could tell a franchisee of an order elsewhere.
            'occasion', case when platform.is_in_scope(null) then h.occasion end
        )
        from customer.consent_history h where h.customer_id = guest_id order by h.id desc
    );
$$;

comment on function crm.shown_consents is 'Each consent that a guest has given or withdrawn, newest first.';
