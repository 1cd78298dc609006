create function customer.require_consent(guest customer.customer, ticked integer, occasion text)
returns void
language plpgsql
as $$
begin
    if ticked is not null then
        perform customer.give_consent(guest, 'CONSENT', ticked, 'consent_version', occasion);
    else
        perform platform.refuse(
            422, 'CONSENT_REQUIRED.personal_data', 'consent_version',
            details => jsonb_build_object('version', due)
        )
        from customer.due_consent(guest.id) due where due is not null;
    end if;
end;
$$;

comment on function customer.require_consent is
'Refuses a guest who has not agreed to the published consent text, now or earlier.';
