create function customer.give_consent(
    guest customer.customer, of_kind text, ticked integer, field text, occasion text
)
returns void
language plpgsql
as $$
declare
    in_force record;
begin
    select d.id, d.version into in_force from customer.current_document d where d.kind = of_kind;
    if not found then
        perform platform.invalid(field, 'INVALID_VALUE.document_not_published');
    elsif ticked is distinct from in_force.version then
        perform platform.refuse(
            422, 'CONSENT_OUTDATED.read_again', field,
            details => jsonb_build_object('version', in_force.version)
        );
    end if;
    insert into customer.consent (customer_id, document_id, is_given, occasion, phone_hash)
    select guest.id, in_force.id, true, give_consent.occasion, customer.keyed_hash(guest.phone)
    where not exists (
        select from customer.standing_consent s where (s.customer_id, s.document_id) = (guest.id, in_force.id)
    );
end;
$$;

comment on function customer.give_consent is
'Records a locked guest''s tick, if it is for the text in force.';
