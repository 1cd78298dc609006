create function payment.on_upgraded()
returns void
language sql
as $$
    select payment.adopt_secret(s.legal_entity_id) from franchise.service_secret s
    where s.service = 'YOOKASSA'
        and not exists (select from payment.shop x where x.legal_entity_id = s.legal_entity_id);
$$;

comment on function payment.on_upgraded is
'Makes shops of secrets that have none. A migration could not, as it lacks the master key.';
