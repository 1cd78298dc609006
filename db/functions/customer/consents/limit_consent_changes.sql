create function customer.limit_consent_changes(guest_id bigint)
returns void
language sql
as $$
    select platform.refuse(429, 'TOO_MANY_ATTEMPTS.consents')
    from customer.consent c where c.customer_id = guest_id and c.recorded_at > now() - interval '24 hours'
    having count(*) >= 40;
$$;

comment on function customer.limit_consent_changes is
'Keeps one guest from filling a record that is kept for years.';
