create function customer.due_consent(guest_id bigint)
returns integer
language plpgsql stable
as $$
begin
    return (
        select d.version from customer.current_document as d
        where
            d.kind = 'CONSENT' and not exists (
                select from customer.standing_consent as s
                where s.customer_id = guest_id and s.document_id = d.id
            )
    );
end;
$$;

comment on function customer.due_consent is
'The version of the consent text that a guest has yet to agree to.';

grant execute on function customer.due_consent to vitrina_guest;
